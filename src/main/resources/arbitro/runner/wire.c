/*
 * Frames to and from the judge: a type byte, a 32-bit size and that many bytes. Both directions are
 * queued, so a judge that is busy writing, or not reading, never stops the watch on a program.
 */
#include "runner.h"

#include <poll.h>

enum { HEADER = 5, LARGEST_FRAME = 1 << 20, PIPE_SIZE = 256 * 1024 };

static Buffer inbox, outbox;

static _Noreturn void judge_is_gone(void) {
  launch_kill_all();
  _exit(0);
}

void wire_open(void) {
  must(fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK), "set up the pipe to the judge");
  fcntl(STDIN_FILENO, F_SETPIPE_SZ, PIPE_SIZE); /* only a matter of speed */
}

/* Reads what has arrived, and blocks if nothing has. Earlier Frames are no longer valid. */
void wire_receive(void) {
  if (buffer_size(&inbox) == 0) buffer_clear(&inbox);
  ssize_t size = read(STDIN_FILENO, buffer_room(&inbox, CHUNK), CHUNK);
  if (size == 0 || (size < 0 && errno != EINTR)) judge_is_gone();
  if (size > 0) inbox.end += size;
}

bool wire_take(Frame *frame) {
  if (buffer_size(&inbox) < HEADER) return false;
  const char *header = inbox.bytes + inbox.start;
  uint32_t size;
  memcpy(&size, header + 1, sizeof size);
  if (size > LARGEST_FRAME) fail("a frame of %u bytes is too large", size);
  if (buffer_size(&inbox) < HEADER + size) return false;
  *frame = (Frame){header[0], header + HEADER, size};
  inbox.start += HEADER + size;
  return true;
}

Frame wire_await(void) {
  Frame frame;
  while (!wire_take(&frame)) wire_receive();
  return frame;
}

void wire_put(int type, const void *bytes, size_t size) {
  char header[HEADER] = {(char)type};
  memcpy(header + 1, &(uint32_t){size}, sizeof(uint32_t));
  buffer_add(&outbox, header, HEADER);
  buffer_add(&outbox, bytes, size);
}

size_t wire_unsent(void) { return buffer_size(&outbox); }

void wire_send_some(void) {
  if (wire_unsent() == 0) return;
  ssize_t size = write(STDOUT_FILENO, outbox.bytes + outbox.start, wire_unsent());
  if (size < 0 && errno != EAGAIN && errno != EINTR) judge_is_gone();
  if (size > 0) outbox.start += size;
}

void wire_send_all(void) {
  for (wire_send_some(); wire_unsent() > 0; wire_send_some()) {
    struct pollfd ends[] = {{STDIN_FILENO, POLLIN, 0}, {STDOUT_FILENO, POLLOUT, 0}};
    if (poll(ends, COUNT(ends), -1) > 0 && ends[0].revents) wire_receive();
  }
  buffer_clear(&outbox);
}
