/*
 * Starts a child the way vfork does, which saves a fifth of a short run. In a PID namespace the
 * child is always process 2, so that no run can tell how many came before it.
 */
#include "runner.h"

#include <sched.h>
#include <signal.h>
#include <sys/resource.h>

enum { PROGRAM_ID = 2, SMALL_PEAK_KIB = 3 * 1024 };

/*
 * The child goes on with its parent's stack, so it must never return from the function that made
 * it. That rules out the C library's syscall(). Returns the child's id, or minus an error number.
 */
static long clone_into(Child *child, void *context, long call, long first, long second) {
#ifdef __x86_64__
  register long result __asm__("rax") = call;
  register long third __asm__("rdx") = 0, fourth __asm__("r10") = 0;
  register long fifth __asm__("r8") = setup.password[0], sixth __asm__("r9") = setup.password[1];
  __asm__ volatile("syscall"
                   : "+r"(result)
                   : "D"(first), "S"(second), "r"(third), "r"(fourth), "r"(fifth), "r"(sixth)
                   : "rcx", "r11", "memory");
#else
  register long number __asm__("x8") = call;
  register long result __asm__("x0") = first, next __asm__("x1") = second;
  register long third __asm__("x2") = 0, fourth __asm__("x3") = 0;
  register long fifth __asm__("x4") = setup.password[0], sixth __asm__("x5") = setup.password[1];
  __asm__ volatile("svc 0"
                   : "+r"(result)
                   : "r"(number), "r"(next), "r"(third), "r"(fourth), "r"(fifth), "r"(sixth)
                   : "memory");
#endif
  if (result == 0) {
    child(context);
    _exit(1);
  }
  return result;
}

/* Returns once the child has called exec or exited. */
pid_t spawn(Child *child, void *context) {
  /* A child that shares the runner's memory is charged the runner's past peak. */
  struct rusage own;
  bool small = getrusage(RUSAGE_SELF, &own) == 0 && own.ru_maxrss < SMALL_PEAK_KIB;
  uint64_t flags = CLONE_VFORK | (small ? CLONE_VM : 0);
  pid_t id = PROGRAM_ID;
  uint64_t arguments[10] = {[0] = flags, [4] = SIGCHLD, [8] = (uintptr_t)&id, [9] = 1};
  long made = -1;
  if (setup.namespaces)
    made = clone_into(child, context, CLONE3, (long)arguments, sizeof arguments);
  if (made < 0) made = clone_into(child, context, SYS_clone, flags | SIGCHLD, 0);
  if (made < 0) fail("cannot start a process: %s", strerror(-made));
  return made;
}
