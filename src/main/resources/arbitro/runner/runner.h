/*
 * The runner does for the judge what a JVM cannot: it confines a program, measures it and sees it
 * wait for input. It serves one Step at a time, for as long as its standard input stays open.
 *
 *   judge --frames-- runner --- program     A keeper, the runner's parent, writes its user maps
 *                                           and ends the program if the runner is killed.
 *
 * Whatever is the same for every Step (namespaces, mounts, most of the seccomp filter) is set up
 * once, so a Step costs one fork, one exec and a fresh folder. Any fault ends the runner.
 */
#ifndef RUNNER_H
#define RUNNER_H

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* The user and group of programs, in a range that no distribution hands out. */
#define SPARE_ID 60999

/* The most that is read, or sent in a frame, at once. */
enum { CHUNK = 64 * 1024 };

/* These follow the order of the Java enums of the same names. */
enum Profile { BUILD, RUN, RUN_TRACED };
enum Streams { INPUT_FILE = -1, PIPES, WATCHED_PIPES, TERMINAL };
enum Ending { EXITED, SIGNALLED, CPU_LIMIT, WALL_LIMIT, MEMORY_LIMIT, OUTPUT_LIMIT, STOPPED };

/* Frame types, described in Wire.java. */
enum {
  BEGIN = 'B',
  ARGUMENT = 'A',
  VARIABLE = 'V',
  COLLECT = 'C',
  FOLDER = 'M',
  PROGRAM_FILE = 'X',
  PLAIN_FILE = 'F',
  INPUT = 'I',
  DATA = 'D',
  GO = 'G',
  SEND = 'S',
  CLOSE = 'Z',
  STOP = 'K',
  READY = 'r',
  STARTED = 's',
  OUTPUT = 'o',
  WAITING = 'w',
  ERRORS = 'e',
  FILE_SIZE = 'n',
  ENDED = 'x',
  FAILED = '!'
};

typedef struct {
  char *bytes;
  size_t start, end, capacity;
} Buffer;
typedef struct {
  int type;
  const char *bytes;
  size_t size;
} Frame;
typedef struct {
  char **items;
  size_t count;
} Strings; /* items ends with NULL */

typedef struct {
  int64_t cpu_us, wall_us, memory, output, disk, files, tasks, profile, streams;
  Strings command, environment, collect;
} Step;

typedef struct {
  int64_t ending, code, cpu_us, wall_us, peak;
} Outcome;

/* Shared between keeper, runner and a program that has not yet reached exec. */
typedef struct {
  volatile pid_t program;
  char failure[512];
} Shared;

typedef struct {
  bool namespaces;  /* else the level is landlock */
  bool root;        /* programs must be dropped to SPARE_ID */
  const char *home; /* an empty host folder of this runner's own */
  Strings readable; /* real paths, none inside another */
  Strings links;    /* pairs of a symbolic link and its target */
  Shared *shared;
  uint32_t password[2]; /* in the spare arguments of clone3, it passes the seccomp filter */
} Setup;

extern Setup setup;

/* util.c */
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
long must(long result, const char *action);
void fail_to_shared_memory(bool in_child);
char *buffer_room(Buffer *buffer, size_t size);
void buffer_add(Buffer *buffer, const void *bytes, size_t size);
size_t buffer_size(const Buffer *buffer);
void buffer_clear(Buffer *buffer);
void strings_add(Strings *strings, const char *bytes, size_t size);
void strings_clear(Strings *strings);
bool read_text(int folder, const char *path, char *text, size_t capacity);
bool write_text(const char *path, const char *text);
void close_once(int *fd);
int64_t now_us(void);

/* wire.c */
void wire_open(void);
void wire_receive(void);
bool wire_take(Frame *frame);
Frame wire_await(void);
void wire_put(int type, const void *bytes, size_t size);
size_t wire_unsent(void);
void wire_send_some(void);
void wire_send_all(void);

/* request.c */
void request_read(Step *step);

/* folder.c */
const char *folder_path(void);
void folder_create(const Step *step);
int folder_box(void);
int folder_tmp(void);
void folder_make(const char *path);
int folder_create_file(const char *path, mode_t mode);
int folder_open_input(int flags);
bool folder_over_quota(const Step *step);
bool folder_disk_is_full(void);
bool folder_collect(const Step *step);
void folder_make_executable(void);
void folder_remove(void);

/* walk.c */
typedef struct {
  int folder;
  const char *name, *path;
  struct stat status;
} Entry;
typedef bool Visitor(const Entry *entry, void *context);
bool walk(int folder, Visitor *visit, void *context);

/* namespaces.c */
pid_t namespaces_fork(void);
void namespaces_build_root(void);
void namespaces_mount_tmp(const Step *step);
void namespaces_unmount_tmp(void);

/* landlock.c */
void landlock_prepare(void);
void landlock_enter(const Step *step);

/* identity.c */
void identity_prepare(void);
void identity_drop(void);

/* seccomp.c */
void seccomp_restrict_runner(void);
bool seccomp_listens(const Step *step);
int seccomp_restrict_program(const Step *step);

/* spawn.c */
enum { CLONE3 = 435 };
typedef void Child(void *context);
pid_t spawn(Child *child, void *context);

/* launch.c */
void launch_prepare(void);
pid_t launch(const Step *step, const int stdio[3], int *listener);
void launch_check(void);
void launch_kill_all(void);

/* streams.c */
typedef struct {
  int input;         /* where the runner writes the program's input */
  int program_input; /* the program's end of it, to see what is unread */
  int output, errors;
  int64_t printed;
} Channels;
extern Channels channels;
void streams_open(const Step *step, int stdio[3]);
size_t streams_read_output(const Step *step);
size_t streams_read_errors(void);
void streams_drain_output(const Step *step);
void streams_close(const Step *step);

/* dialogue.c */
void dialogue_reset(void);
void dialogue_send(const Step *step, const char *bytes, size_t size);
void dialogue_close(void);
bool dialogue_has_unwritten(void);
void dialogue_feed(const Step *step);
void dialogue_answer(const Step *step, int listener);
void dialogue_tick(const Step *step, int64_t idle_us);

/* usage.c */
typedef struct {
  int64_t cpu_us, largest, together, tasks;
} Usage;
Usage usage_sample(const Step *step);
int64_t usage_queued_us(const Step *step);
bool usage_sleeps_on_input(const Step *step);

/* watch.c */
void watch_prepare(void);
Outcome watch(const Step *step, pid_t program, int listener);

#endif
