/* Ends the stack short of the memory limit, so that AddressSanitizer sees an endless recursion
   overflow it, and names the line, before the program is stopped for its size. */
#ifdef __linux__
#include <sys/resource.h>

__attribute__((constructor)) static void shorten_stack(void) {
  struct rlimit stack;
  if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur != RLIM_INFINITY) {
    stack.rlim_cur = stack.rlim_cur / 5 * 3;
    setrlimit(RLIMIT_STACK, &stack);
  }
}
#endif
