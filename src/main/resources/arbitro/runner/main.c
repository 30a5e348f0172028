/* runner namespaces|landlock FOLDER [READABLE]... -- [LINK TARGET]... */
#include "runner.h"

#include <malloc.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

Setup setup;

static void read_arguments(int count, char **arguments) {
  if (count < 3) fail("the runner is started by the judge, with a level and a folder");
  setup.namespaces = strcmp(arguments[1], "namespaces") == 0;
  setup.root = geteuid() == 0;
  setup.home = arguments[2];
  Strings *list = &setup.readable;
  for (int i = 3; i < count; i++) {
    if (strcmp(arguments[i], "--") == 0)
      list = &setup.links;
    else
      strings_add(list, arguments[i], strlen(arguments[i]));
  }
}

/* Nothing of how the judge was started reaches programs: its terminal, signals or umask. */
static void detach_from_judge(void) {
  setsid();
  umask(022);
  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGPIPE);
  sigprocmask(SIG_SETMASK, &blocked, NULL);
  /* When the machine runs out of memory, programs go before the judge does. */
  write_text("/proc/self/oom_score_adj", "1000");
}

static _Noreturn void keep(pid_t runner) {
  close(STDIN_FILENO);
  close(STDOUT_FILENO);
  waitpid(runner, NULL, 0);
  launch_kill_all();
  while (wait(NULL) > 0) continue;
  _exit(0);
}

static void end_with_keeper(int signal) {
  (void)signal;
  launch_kill_all();
  _exit(1);
}

static void prepare_runner(void) {
  if (setup.namespaces) {
    namespaces_build_root();
  } else {
    signal(SIGTERM, end_with_keeper);
    must(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    landlock_prepare();
  }
  identity_prepare(); /* it resets the next two */
  prctl(PR_SET_PDEATHSIG, setup.namespaces ? SIGKILL : SIGTERM);
  prctl(PR_SET_DUMPABLE, 0); /* no program may trace the runner or open its descriptors */
  launch_prepare();
  watch_prepare();
  seccomp_restrict_runner();
}

static void serve(Step *step) {
  int stdio[3], listener;
  request_read(step);
  streams_open(step, stdio);
  pid_t program = launch(step, stdio, &listener);
  close(stdio[1]);
  close(stdio[2]);
  if (step->streams != INPUT_FILE) wire_put(STARTED, "", 0);
  Outcome outcome = watch(step, program, listener);
  bool may_have_lost_writes = outcome.code != 0 || step->collect.count > 0;
  if (outcome.ending == EXITED && may_have_lost_writes && folder_disk_is_full()) {
    fail("the disk that holds %s is full", setup.home);
  }
  if (!folder_collect(step)) outcome.ending = OUTPUT_LIMIT;
  wire_put(ENDED, &outcome, sizeof outcome);
  wire_send_all();
  folder_remove(); /* while the judge reads the outcome */
}

int main(int count, char **arguments) {
#ifdef M_MMAP_THRESHOLD
  mallopt(M_MMAP_THRESHOLD, 256 * 1024); /* so that freeing a large buffer gives it back */
#endif
  read_arguments(count, arguments);
  detach_from_judge();
  wire_open();
  Shared *shared =
      mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) fail("out of memory");
  setup.shared = shared;
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  pid_t runner = setup.namespaces ? namespaces_fork() : must(fork(), "start the runner");
  if (runner != 0) keep(runner);
  prepare_runner();
  wire_put(READY, folder_path(), strlen(folder_path()));
  wire_send_all();
  for (Step step = {0};;) serve(&step);
}
