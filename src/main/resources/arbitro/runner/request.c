/* Reads a Step from the judge, writing its files into a fresh folder as they arrive. */
#include "runner.h"

#include <limits.h>
#include <stddef.h>

/* One date for every file, so that what make rebuilds does not depend on the order of writing. */
static const struct timespec FILE_TIMES[2] = {{1577836800, 0}, {1577836800, 0}};

static const char *path_in(Frame frame) {
  static char path[PATH_MAX];
  if (frame.size >= sizeof path) fail("a file's path is too long");
  memcpy(path, frame.bytes, frame.size);
  path[frame.size] = '\0';
  return path;
}

static void write_all(int file, Frame data) {
  for (size_t done = 0; done < data.size;) {
    done += must(write(file, data.bytes + done, data.size - done), "write a program's files");
  }
}

static void read_begin(Step *step) {
  Frame frame = wire_await();
  /* These were meant for a program that ended before they came. */
  while (frame.type == SEND || frame.type == CLOSE || frame.type == STOP) frame = wire_await();
  if (frame.type != BEGIN || frame.size != offsetof(Step, command)) fail("a Step must begin first");
  memcpy(step, frame.bytes, frame.size);
  strings_clear(&step->command);
  strings_clear(&step->environment);
  strings_clear(&step->collect);
}

void request_read(Step *step) {
  read_begin(step);
  folder_create(step);
  for (int file = -1;;) {
    Frame frame = wire_await();
    if (frame.type != DATA && file >= 0) {
      futimens(file, FILE_TIMES);
      close_once(&file);
    }
    switch (frame.type) {
      case ARGUMENT: strings_add(&step->command, frame.bytes, frame.size); break;
      case VARIABLE: strings_add(&step->environment, frame.bytes, frame.size); break;
      case COLLECT: strings_add(&step->collect, frame.bytes, frame.size); break;
      case FOLDER: folder_make(path_in(frame)); break;
      case PROGRAM_FILE: file = folder_create_file(path_in(frame), 0755); break;
      case PLAIN_FILE: file = folder_create_file(path_in(frame), 0644); break;
      case INPUT: file = folder_open_input(O_WRONLY | O_CREAT | O_EXCL); break;
      case DATA: write_all(file, frame); break;
      case GO:
        if (step->command.count == 0) fail("a Step needs a command");
        return;
      default: fail("a frame of type %d has no place in a Step", frame.type);
    }
  }
}
