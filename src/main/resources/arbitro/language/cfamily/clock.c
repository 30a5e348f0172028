/* A pinned clock and process id, from ARBITRO_CLOCK and ARBITRO_PID. Being defined in the program,
   these functions also stand in for the C library's when the C++ library calls them. They are
   weak, so that a student may have a variable called time. */
#ifndef _WIN32
#include <stdlib.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))
#define SECOND 1000000000LL
/* Each look at the clock moves it on, so a loop that waits for it ends. */
#define TICK 10000

WEAK long long arbitro_elapsed_nanos;

static long long pinned(const char *name) {
  const char *value = getenv(name);
  return value == NULL ? 0 : atoll(value);
}

static long long elapsed(void) {
  return __atomic_add_fetch(&arbitro_elapsed_nanos, TICK, __ATOMIC_RELAXED);
}

static long long date(void) { return pinned("ARBITRO_CLOCK") + elapsed(); }

/* For the clocks that count from boot or from the program's start. */
static long long uptime(void) { return pinned("ARBITRO_CLOCK") % SECOND + elapsed(); }

static int pause_for(long long nanos) {
  struct timeval span = {nanos / SECOND, nanos % SECOND / 1000};
  __atomic_add_fetch(&arbitro_elapsed_nanos, nanos, __ATOMIC_RELAXED);
  return select(0, NULL, NULL, NULL, &span);
}

WEAK time_t time(time_t *result) {
  time_t seconds = date() / SECOND;
  if (result != NULL) {
    *result = seconds;
  }
  return seconds;
}

WEAK int gettimeofday(struct timeval *restrict result, void *restrict zone) {
  long long now = date();
  *result = (struct timeval){now / SECOND, now % SECOND / 1000};
  return 0;
}

WEAK int clock_gettime(clockid_t which, struct timespec *result) {
  long long now = which == CLOCK_REALTIME ? date() : uptime();
  *result = (struct timespec){now / SECOND, now % SECOND};
  return 0;
}

WEAK int timespec_get(struct timespec *result, int base) {
  long long now = date();
  *result = (struct timespec){now / SECOND, now % SECOND};
  return base;
}

WEAK clock_t clock(void) { return uptime() / (SECOND / CLOCKS_PER_SEC); }
WEAK pid_t getpid(void) { return pinned("ARBITRO_PID"); }

WEAK unsigned sleep(unsigned seconds) { return pause_for(seconds * SECOND) < 0; }
WEAK int usleep(useconds_t micros) { return pause_for(micros * 1000LL); }

WEAK int nanosleep(const struct timespec *span, struct timespec *left) {
  return pause_for(span->tv_sec * SECOND + span->tv_nsec);
}
#endif
