/* Starts a Step's program, confined and limited, and kills all that it started. */
#include "runner.h"

#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>

enum { CANNOT_EXECUTE = 127, BUILD_STACK = 64 << 20 };
enum { BUILD_OPEN_FILES = 1024, RUN_OPEN_FILES = 256 };

typedef union {
  struct cmsghdr header;
  char space[CMSG_SPACE(sizeof(int))];
} Rights;
typedef struct {
  const Step *step;
  const int *stdio;
  int socket;
} Birth;

static bool tasks_counted_apart;

static void limit(int resource, rlim_t value) {
  struct rlimit wanted = {value, value}, old;
  if (setrlimit(resource, &wanted) == 0) return;
  must(getrlimit(resource, &old), "read a resource limit");
  old.rlim_cur = old.rlim_max;
  must(setrlimit(resource, &old), "set a resource limit");
}

static bool kernel_at_least(int major, int minor) {
  struct utsname system;
  int have[2] = {0, 0};
  if (uname(&system) == 0) sscanf(system.release, "%d.%d", &have[0], &have[1]);
  return have[0] > major || (have[0] == major && have[1] >= minor);
}

/* Sets what every program inherits. */
void launch_prepare(void) {
  tasks_counted_apart = setup.namespaces && kernel_at_least(5, 14);
  limit(RLIMIT_CORE, 1); /* unlike 0, it also keeps dumps from a crash reporter */
  limit(RLIMIT_MEMLOCK, 0);
  /* The same addresses and the same resident size on every run, where the host allows it. */
  personality(ADDR_NO_RANDOMIZE);
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
}

static void set_limits(const Step *step) {
  struct sysinfo machine;
  must(sysinfo(&machine), "measure the machine");
  /* glibc gives each thread a stack this large too, and fails if one passes the machine's memory.
   */
  int64_t stack = step->profile == BUILD ? BUILD_STACK : step->memory;
  int64_t largest_stack = machine.totalram / 2 * machine.mem_unit;
  limit(RLIMIT_STACK, stack < largest_stack ? stack : largest_stack);
  limit(RLIMIT_CPU, step->cpu_us / 1000000 + 3); /* in case the runner is not there to see */
  limit(RLIMIT_FSIZE, step->disk);
  limit(RLIMIT_NOFILE, step->profile == BUILD ? BUILD_OPEN_FILES : RUN_OPEN_FILES);
  /* Where the count is the whole user's, it leaves room for others and watch.c keeps the quota. */
  limit(RLIMIT_NPROC, tasks_counted_apart ? step->tasks : machine.procs + 8 * step->tasks);
}

static void send_descriptor(int socket, int fd) {
  Rights rights = {.header = {CMSG_LEN(sizeof fd), SOL_SOCKET, SCM_RIGHTS}};
  memcpy(CMSG_DATA(&rights.header), &fd, sizeof fd);
  struct msghdr message = {.msg_iov = &(struct iovec){"", 1},
                           .msg_iovlen = 1,
                           .msg_control = &rights,
                           .msg_controllen = sizeof rights};
  must(sendmsg(socket, &message, 0), "pass a descriptor to the runner");
}

static int receive_descriptor(int socket) {
  Rights rights;
  struct msghdr message = {.msg_iov = &(struct iovec){&(char){0}, 1},
                           .msg_iovlen = 1,
                           .msg_control = &rights,
                           .msg_controllen = sizeof rights};
  int fd = -1;
  if (recvmsg(socket, &message, MSG_CMSG_CLOEXEC | MSG_DONTWAIT) > 0 && CMSG_FIRSTHDR(&message)) {
    memcpy(&fd, CMSG_DATA(&rights.header), sizeof fd);
  }
  return fd;
}

static void become_program(void *context) {
  const Birth *birth = context;
  const Step *step = birth->step;
  fail_to_shared_memory(true);
  must(setpgid(0, 0), "start a process group");
  for (int fd = 0; fd < 3; fd++) must(dup2(birth->stdio[fd], fd), "connect a standard stream");
  must(fchdir(folder_box()), "enter the working folder");
  if (!setup.namespaces) landlock_enter(step);
  identity_drop();
  prctl(PR_SET_PDEATHSIG, SIGKILL); /* after the change of user, which clears it */
  int listener = seccomp_restrict_program(step);
  if (listener >= 0) send_descriptor(birth->socket, listener);
  set_limits(step);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  const char *path = step->command.items[0];
  execve(path, step->command.items, step->environment.items);
  bool own_fault = errno == ENOENT || errno == ENOEXEC || errno == EACCES || errno == ENOTDIR ||
                   errno == ELIBBAD || errno == ELOOP;
  if (path[0] != '/' && own_fault) _exit(CANNOT_EXECUTE);
  fail("cannot run %s: %s", path, strerror(errno));
}

pid_t launch(const Step *step, const int stdio[3], int *listener) {
  int sockets[2] = {-1, -1};
  bool listens = seccomp_listens(step);
  if (listens) must(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets), "make sockets");
  pid_t program = spawn(become_program, &(Birth){step, stdio, sockets[1]});
  fail_to_shared_memory(false);
  setup.shared->program = program;
  *listener = listens ? receive_descriptor(sockets[0]) : -1;
  close_once(&sockets[0]);
  close_once(&sockets[1]);
  launch_check();
  return program;
}

/* Fails if a child did before it reached exec. */
void launch_check(void) {
  if (setup.shared->failure[0]) fail("%s", setup.shared->failure);
}

void launch_kill_all(void) {
  pid_t program = setup.shared ? setup.shared->program : 0;
  if (program <= 1) return;
  if (!setup.namespaces) {
    kill(program, SIGKILL); /* it may not have made its group yet */
    kill(-program, SIGKILL);
  } else if (getpid() == 1) {
    kill(-1, SIGKILL); /* from process 1 of a namespace, that is the rest of the namespace */
  }
}
