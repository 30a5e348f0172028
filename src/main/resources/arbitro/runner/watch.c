/* Watches a program until it ends or passes a limit, and says which. */
#include "runner.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

enum { TICK_US = 5000, SLOW_TICK_US = 20000, IDLE_US = 200000, DISK_TICK_US = 40000 };
enum { BATCH_BYTES = 32 * 1024, SMALL_WRITE = 1024, GATHER_US = 500 };
enum { STRIKES = 3, MOST_WALL_FACTOR = 10 };

typedef struct {
  const Step *step;
  pid_t program;
  int listener, status;
  bool exited, over_quota;
  enum Ending killed_for; /* EXITED while there is no reason to kill */
  int64_t reaped_us, cpu_us, peak, queued_us;
  int64_t started, next_tick, next_disk_tick, last_active;
  int strikes;    /* samples in a row with the processes together over the memory limit */
  bool gathering; /* small writes are left to pile up, since each wake-up costs the program time */
} Watch;

static int child_signals;

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

void watch_prepare(void) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, NULL);
  child_signals = must(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "watch for children");
}

/* Orphans come to the runner too. Returns whether any child is left. */
static bool reap(Watch *watch, int options) {
  int status;
  struct rusage used;
  pid_t child;
  while ((child = wait4(-1, &status, options | __WALL, &used)) > 0) {
    if (WIFSTOPPED(status)) continue;
    watch->reaped_us += (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 +
                        used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    watch->peak = larger(watch->peak, used.ru_maxrss * 1024);
    if (child == watch->program && !watch->exited) {
      watch->exited = true;
      watch->status = status;
    }
  }
  return child == 0;
}

/* Time spent queuing for a processor is the machine's load, not the program's slowness. */
static bool is_past_wall_limit(Watch *watch, int64_t now) {
  int64_t elapsed = now - watch->started, limit = watch->step->wall_us;
  if (elapsed - watch->queued_us <= limit) return elapsed / MOST_WALL_FACTOR > limit;
  watch->queued_us = larger(watch->queued_us, usage_queued_us(watch->step));
  return elapsed - watch->queued_us > limit;
}

static void tick(Watch *watch, int64_t now) {
  const Step *step = watch->step;
  Usage usage = usage_sample(step);
  if (watch->reaped_us + usage.cpu_us > watch->cpu_us) {
    watch->cpu_us = watch->reaped_us + usage.cpu_us;
    watch->last_active = now;
  }
  watch->strikes = usage.together > step->memory ? watch->strikes + 1 : 0;
  watch->peak = larger(watch->peak, watch->strikes >= STRIKES ? usage.together : usage.largest);
  if (now >= watch->next_disk_tick) {
    watch->over_quota = folder_over_quota(step);
    watch->next_disk_tick = now + DISK_TICK_US;
  }
  if (watch->peak > step->memory)
    watch->killed_for = MEMORY_LIMIT;
  else if (watch->over_quota)
    watch->killed_for = OUTPUT_LIMIT;
  else if (watch->cpu_us > step->cpu_us)
    watch->killed_for = CPU_LIMIT;
  else if (usage.tasks > step->tasks)
    watch->killed_for = SIGNALLED;
  else if (is_past_wall_limit(watch, now))
    watch->killed_for = WALL_LIMIT;
  dialogue_tick(step, now - watch->last_active);
  bool slow = step->profile == BUILD || now - watch->last_active > IDLE_US;
  watch->next_tick = now_us() + (slow ? SLOW_TICK_US : TICK_US);
}

static void obey_judge(Watch *watch) {
  for (Frame frame; wire_take(&frame);) {
    switch (frame.type) {
      case SEND: dialogue_send(watch->step, frame.bytes, frame.size); break;
      case CLOSE: dialogue_close(); break;
      case STOP: watch->killed_for = STOPPED; break;
      default: fail("a frame of type %d has no place in a run", frame.type);
    }
    watch->last_active = now_us();
  }
}

/* Sleeps until something happens or a tick is due, and deals with what happened. */
static void await_events(Watch *watch) {
  const Step *step = watch->step;
  bool talks = step->streams != INPUT_FILE;
  if (talks || wire_unsent() >= BATCH_BYTES) wire_send_some();
  bool must_send = wire_unsent() >= (talks ? 1 : BATCH_BYTES);
  enum { CHILDREN, FROM_JUDGE, PRINTED, COMPLAINED, CALLS };
  struct pollfd fds[] = {[CHILDREN] = {child_signals, POLLIN, 0},
                         [FROM_JUDGE] = {STDIN_FILENO, POLLIN, 0},
                         [PRINTED] = {watch->gathering ? -1 : channels.output, POLLIN, 0},
                         [COMPLAINED] = {watch->gathering ? -1 : channels.errors, POLLIN, 0},
                         [CALLS] = {watch->listener, POLLIN, 0},
                         {must_send ? STDOUT_FILENO : -1, POLLOUT, 0},
                         {dialogue_has_unwritten() ? channels.input : -1, POLLOUT, 0}};
  int64_t wait_us = watch->gathering ? GATHER_US : larger(0, watch->next_tick - now_us());
  ppoll(fds, COUNT(fds), &(struct timespec){0, wait_us * 1000}, NULL);

  size_t printed = fds[PRINTED].revents ? streams_read_output(step) : 0;
  if (fds[COMPLAINED].revents) printed += streams_read_errors();
  watch->gathering = !talks && printed > 0 && printed < SMALL_WRITE;
  if (fds[FROM_JUDGE].revents) wire_receive();
  if (fds[CALLS].revents & POLLIN)
    dialogue_answer(step, watch->listener);
  else if (fds[CALLS].revents)
    close_once(&watch->listener);
  if (fds[CHILDREN].revents) {
    struct signalfd_siginfo signal;
    if (read(child_signals, &signal, sizeof signal) > 0 && !reap(watch, WNOHANG)) {
      setup.shared->program = 0; /* nothing is left to kill */
    }
  }
}

/* A limit that was passed wins over the way the program ended. */
static enum Ending ending_of(const Watch *watch) {
  const Step *step = watch->step;
  int signal = WIFSIGNALED(watch->status) ? WTERMSIG(watch->status) : 0;
  if (channels.printed > step->output) return OUTPUT_LIMIT;
  if (watch->peak > step->memory) return MEMORY_LIMIT;
  if (watch->over_quota || signal == SIGXFSZ) return OUTPUT_LIMIT;
  if (watch->cpu_us > step->cpu_us) return CPU_LIMIT;
  if (signal == SIGKILL && watch->killed_for != EXITED) return watch->killed_for;
  return signal ? SIGNALLED : EXITED;
}

/* On return every process of the Step is gone, and what they printed is queued for the judge. */
Outcome watch(const Step *step, pid_t program, int listener) {
  int64_t start = now_us();
  Watch watch = {.step = step,
                 .program = program,
                 .listener = listener,
                 .started = start,
                 .next_tick = start + TICK_US,
                 .next_disk_tick = start + DISK_TICK_US,
                 .last_active = start};
  dialogue_reset();
  for (obey_judge(&watch); !watch.exited && watch.killed_for == EXITED; obey_judge(&watch)) {
    dialogue_feed(step);
    await_events(&watch);
    int64_t now = now_us();
    if (channels.printed > step->output)
      watch.killed_for = OUTPUT_LIMIT;
    else if (!watch.exited && now >= watch.next_tick)
      tick(&watch, now);
  }
  int64_t wall_us = now_us() - start - watch.queued_us;
  launch_kill_all();
  reap(&watch, 0);
  setup.shared->program = 0;
  close_once(&watch.listener);
  streams_close(step);
  watch.cpu_us = larger(watch.cpu_us, watch.reaped_us);
  watch.over_quota |= folder_over_quota(step);
  int code = WIFSIGNALED(watch.status) ? WTERMSIG(watch.status) : WEXITSTATUS(watch.status);
  return (Outcome){ending_of(&watch), code, watch.cpu_us, wall_us, watch.peak};
}
