/* Failing, growable buffers and small files. */
#include "runner.h"

#include <stdarg.h>
#include <time.h>

enum { KEPT_CAPACITY = 256 * 1024 };

static bool before_exec;

/* A child's standard output is not the judge's, so it leaves its failure for the runner to tell. */
void fail_to_shared_memory(bool in_child) { before_exec = in_child; }

void fail(const char *format, ...) {
  static bool failing;
  char message[sizeof setup.shared->failure];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  if (before_exec) {
    strcpy(setup.shared->failure, message);
  } else if (!failing) {
    failing = true;
    launch_kill_all();
    wire_put(FAILED, message, strlen(message));
    wire_send_all();
  }
  _exit(1);
}

long must(long result, const char *action) {
  if (result < 0) fail("cannot %s: %s", action, strerror(errno));
  return result;
}

static void *resize(void *memory, size_t size) {
  void *resized = realloc(memory, size);
  if (!resized) fail("out of memory");
  return resized;
}

size_t buffer_size(const Buffer *buffer) { return buffer->end - buffer->start; }

/* Space for size more bytes. The caller adds to buffer->end what it uses. */
char *buffer_room(Buffer *buffer, size_t size) {
  size_t used = buffer_size(buffer);
  if (buffer->start > 0 && buffer->start >= used) {
    memmove(buffer->bytes, buffer->bytes + buffer->start, used);
    buffer->start = 0;
    buffer->end = used;
  }
  if (buffer->end + size >= buffer->capacity) {
    buffer->capacity = 2 * (buffer->end + size) + 1;
    buffer->bytes = resize(buffer->bytes, buffer->capacity);
  }
  return buffer->bytes + buffer->end;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
  if (size > 0) memcpy(buffer_room(buffer, size), bytes, size);
  buffer->end += size;
}

/* A program's peak memory starts from the runner's at the fork, so large buffers do not stay. */
void buffer_clear(Buffer *buffer) {
  if (buffer->capacity > KEPT_CAPACITY) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
  }
  buffer->start = buffer->end = 0;
}

void strings_add(Strings *strings, const char *bytes, size_t size) {
  char *copy = memcpy(resize(NULL, size + 1), bytes, size);
  copy[size] = '\0';
  strings->items = resize(strings->items, (strings->count + 2) * sizeof copy);
  strings->items[strings->count++] = copy;
  strings->items[strings->count] = NULL;
}

void strings_clear(Strings *strings) {
  while (strings->count > 0) free(strings->items[--strings->count]);
  if (strings->items) strings->items[0] = NULL;
}

bool read_text(int folder, const char *path, char *text, size_t capacity) {
  int fd = openat(folder, path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return false;
  ssize_t size = read(fd, text, capacity - 1);
  close(fd);
  text[size > 0 ? size : 0] = '\0';
  return size > 0;
}

bool write_text(const char *path, const char *text) {
  int fd = open(path, O_WRONLY | O_CLOEXEC);
  if (fd < 0) return false;
  bool written = write(fd, text, strlen(text)) >= 0;
  close(fd);
  return written;
}

void close_once(int *fd) {
  if (*fd >= 0) close(*fd);
  *fd = -1;
}

int64_t now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
