/*
 * Feeds a program its input and tells the judge when it waits for more. The kernel holds each read
 * of standard input until the runner has looked: if nothing is there to read, all that the program
 * printed before is in the pipe already, and its turn is over.
 */
#include "runner.h"

#include <linux/seccomp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>

/* A terminal drops what passes 4095 bytes in a line, so longer ones go in pieces. */
enum { END_OF_PIECE = 4 /* Ctrl-D */, LITERAL = 22 /* Ctrl-V */, LONGEST_PIECE = 1000 };
enum { CONTINUE_CALL = 1, QUIET_US = 100000 };

static Buffer unwritten;
static int64_t received, told_received, told_printed;
static bool closed;

void dialogue_reset(void) {
  buffer_clear(&unwritten);
  received = 0;
  told_received = told_printed = -1;
  closed = false;
}

static void type_lines(const char *bytes, size_t size, bool can_quote) {
  size_t piece = 0;
  for (size_t i = 0; i < size; i++) {
    if (can_quote && (bytes[i] == END_OF_PIECE || bytes[i] == LITERAL)) {
      buffer_add(&unwritten, &(char){LITERAL}, 1);
    }
    buffer_add(&unwritten, bytes + i, 1);
    piece = bytes[i] == '\n' ? 0 : piece + 1;
    if (piece == LONGEST_PIECE || (piece > 0 && i + 1 == size)) {
      buffer_add(&unwritten, &(char){END_OF_PIECE}, 1);
      piece = 0;
    }
  }
}

void dialogue_send(const Step *step, const char *bytes, size_t size) {
  if (closed) return;
  received += size;
  struct termios mode;
  if (step->streams == TERMINAL && tcgetattr(channels.program_input, &mode) == 0 &&
      (mode.c_lflag & ICANON)) {
    type_lines(bytes, size, mode.c_lflag & IEXTEN);
  } else {
    buffer_add(&unwritten, bytes, size);
  }
}

void dialogue_close(void) { closed = true; }

bool dialogue_has_unwritten(void) { return buffer_size(&unwritten) > 0; }

static bool all_is_read(void) {
  struct pollfd input = {channels.program_input, POLLIN, 0};
  return !dialogue_has_unwritten() && poll(&input, 1, 0) == 0;
}

void dialogue_feed(const Step *step) {
  /* A terminal has no lasting end of input: each read takes a Ctrl-D of its own. */
  if (closed && step->streams == TERMINAL && all_is_read()) {
    buffer_add(&unwritten, &(char){END_OF_PIECE}, 1);
  }
  if (dialogue_has_unwritten()) {
    ssize_t size =
        write(channels.input, unwritten.bytes + unwritten.start, buffer_size(&unwritten));
    if (size > 0) unwritten.start += size;
  }
  if (closed && step->streams != TERMINAL && !dialogue_has_unwritten()) close_once(&channels.input);
}

static bool has_news(void) { return told_received != received || told_printed != channels.printed; }

/* The count lets the judge drop a report that crossed with more input. */
static void tell_waiting(const Step *step) {
  streams_drain_output(step);
  if (closed || !has_news() || channels.printed > step->output) return;
  wire_put(WAITING, &received, sizeof received);
  told_received = received;
  told_printed = channels.printed;
}

/* False after freopen, or in a child at the end of a pipeline. */
static bool reads_from_judge(pid_t task) {
  char path[64];
  struct stat theirs, ours;
  snprintf(path, sizeof path, "/proc/%d/fd/0", task);
  if (stat(path, &theirs) < 0 || fstat(channels.program_input, &ours) < 0) return true;
  return theirs.st_dev == ours.st_dev && theirs.st_ino == ours.st_ino;
}

static bool is_select(const struct seccomp_data *call) {
#ifdef SYS_select
  if (call->nr == SYS_select) return true;
#endif
  return call->nr == SYS_pselect6;
}

/* Deals with one call that the kernel holds for the runner. */
void dialogue_answer(const Step *step, int listener) {
#ifdef SECCOMP_IOCTL_NOTIF_RECV
  struct seccomp_notif call = {0};
  if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) < 0) return;
  struct seccomp_notif_resp reply = {.id = call.id, .flags = CONTINUE_CALL};
  bool reads = call.data.nr == SYS_read || call.data.nr == SYS_readv;
  if (!reads && !is_select(&call.data)) {
    folder_make_executable();
    reply.flags = 0;
  } else if ((reads || call.data.args[1]) && all_is_read() && reads_from_judge(call.pid)) {
    tell_waiting(step);
    if (closed && reads) reply.flags = 0; /* the read returns 0 */
  }
  ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &reply);
#endif
}

/* Catches the programs that wait in some other way: with poll, or on a copy of the descriptor. */
void dialogue_tick(const Step *step, int64_t idle_us) {
  if (step->streams >= WATCHED_PIPES && idle_us >= QUIET_US && !closed && has_news() &&
      all_is_read() && usage_sleeps_on_input(step)) {
    tell_waiting(step);
  }
}
