/* A program's standard streams: connecting them, and reading what it prints within limits. */
#include "runner.h"

#include <sys/ioctl.h>
#include <termios.h>

enum { KEPT_ERRORS = 32 * 1024 };

Channels channels;

static Buffer first_errors, last_errors;
static bool errors_dropped;

/* Returns the runner's end, which never blocks. */
static int open_pipe(int *program_end, bool program_reads) {
  int ends[2];
  must(pipe2(ends, O_CLOEXEC), "make a pipe");
  *program_end = ends[!program_reads];
  must(fcntl(ends[program_reads], F_SETFL, O_NONBLOCK), "set up a pipe");
  return ends[program_reads];
}

static int duplicate(int fd) { return must(fcntl(fd, F_DUPFD_CLOEXEC, 3), "copy a descriptor"); }

/* Reads return a line at a time, as at a keyboard, but no byte is echoed, edited or translated. */
static void open_terminal(int stdio[3]) {
  int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  int master = must(open("/dev/ptmx", flags | O_NONBLOCK), "open a terminal");
  must(ioctl(master, TIOCSPTLCK, &(int){0}), "unlock a terminal");
  int slave = must(ioctl(master, TIOCGPTPEER, flags), "open a terminal");
  struct termios mode;
  must(tcgetattr(slave, &mode), "read a terminal's mode");
  mode.c_iflag = mode.c_oflag = 0;
  mode.c_lflag = ICANON | IEXTEN;
  mode.c_cc[VERASE] = mode.c_cc[VKILL] = mode.c_cc[VWERASE] = _POSIX_VDISABLE;
  must(tcsetattr(slave, TCSANOW, &mode), "set a terminal's mode");
  ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
  channels.output = master;
  channels.input = duplicate(master);
  stdio[0] = slave;
  stdio[1] = duplicate(slave);
  stdio[2] = duplicate(slave);
}

/* The caller closes stdio[1] and stdio[2] once the program has them. */
void streams_open(const Step *step, int stdio[3]) {
  channels = (Channels){-1, -1, -1, -1, 0};
  if (step->streams == TERMINAL) {
    open_terminal(stdio);
  } else {
    if (step->streams == INPUT_FILE) {
      stdio[0] = folder_open_input(O_RDONLY);
    } else {
      channels.input = open_pipe(&stdio[0], true);
    }
    channels.output = open_pipe(&stdio[1], false);
    channels.errors = open_pipe(&stdio[2], false);
  }
  channels.program_input = stdio[0];
}

static size_t read_some(int *fd, char *chunk) {
  ssize_t size = *fd < 0 ? 0 : read(*fd, chunk, CHUNK);
  if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) close_once(fd);
  return size > 0 ? size : 0;
}

size_t streams_read_output(const Step *step) {
  char chunk[CHUNK];
  int64_t size = read_some(&channels.output, chunk), room = step->output - channels.printed;
  if (size > 0 && room > 0) wire_put(OUTPUT, chunk, size < room ? size : room);
  channels.printed += size;
  return size;
}

void streams_drain_output(const Step *step) {
  while (channels.printed <= step->output && streams_read_output(step) > 0) continue;
}

size_t streams_read_errors(void) {
  char chunk[CHUNK];
  size_t size = read_some(&channels.errors, chunk), room = KEPT_ERRORS - buffer_size(&first_errors);
  size_t first = size < room ? size : room;
  buffer_add(&first_errors, chunk, first);
  buffer_add(&last_errors, chunk + first, size - first);
  if (buffer_size(&last_errors) > KEPT_ERRORS) {
    last_errors.start = last_errors.end - KEPT_ERRORS;
    errors_dropped = true;
  }
  return size;
}

static void send_errors(Buffer *part) {
  if (buffer_size(part) > 0) wire_put(ERRORS, part->bytes + part->start, buffer_size(part));
  buffer_clear(part);
}

/* Sends what is left to read. No program may be running. */
void streams_close(const Step *step) {
  static const char gap[] = "\n[...]\n";
  streams_drain_output(step);
  while (streams_read_errors() > 0) continue;
  send_errors(&first_errors);
  if (errors_dropped) wire_put(ERRORS, gap, strlen(gap));
  send_errors(&last_errors);
  errors_dropped = false;
  close_once(&channels.input);
  close_once(&channels.program_input);
  close_once(&channels.output);
  close_once(&channels.errors);
}
