/*
 * Level landlock: a program shares the host's files, and may open only those listed here. The
 * numbers are the kernel's own, spelled out so that the runner builds with older headers.
 */
#include "runner.h"

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, PATH_BENEATH = 1, SCOPE_SOCKETS_AND_SIGNALS = 3 };
enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_FOLDER = 1 << 3,
  MAKE_DEVICES = 1 << 6 | 1 << 11,
  FIRST_RIGHTS = (1 << 13) - 1,
  REFER = 1 << 13,
  TRUNCATE = 1 << 14
};

typedef struct __attribute__((packed)) {
  uint64_t rights;
  int32_t fd;
} Rule;

static long version;
static uint64_t handled;
static Rule *grants;
static size_t grant_count;

static uint64_t rights_on(const struct stat *status) {
  if (S_ISDIR(status->st_mode)) return EXECUTE | READ_FILE | READ_FOLDER;
  return S_ISCHR(status->st_mode) ? READ_FILE | WRITE_FILE : EXECUTE | READ_FILE;
}

void landlock_prepare(void) {
  version = must(syscall(CREATE_RULESET, NULL, 0, ASK_VERSION), "use Landlock");
  handled = FIRST_RIGHTS | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
  grants = calloc(setup.readable.count + 1, sizeof *grants);
  if (!grants) fail("out of memory");
  for (size_t i = 0; i < setup.readable.count; i++) {
    struct stat status;
    int fd = open(setup.readable.items[i], O_PATH | O_CLOEXEC);
    if (fd >= 0 && fstat(fd, &status) == 0) grants[grant_count++] = (Rule){rights_on(&status), fd};
  }
}

static void allow(int ruleset, Rule rule) {
  must(syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0), "add a Landlock rule");
}

/* Confines the calling process, whose standard streams are in place. */
void landlock_enter(const Step *step) {
  uint64_t attributes[] = {handled, 0, version >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0};
  int ruleset = must(syscall(CREATE_RULESET, attributes, sizeof attributes, 0), "use Landlock");
  for (size_t i = 0; i < grant_count; i++) allow(ruleset, grants[i]);
  allow(ruleset, (Rule){handled & ~MAKE_DEVICES, folder_box()});
  allow(ruleset, (Rule){handled & ~MAKE_DEVICES, folder_tmp()});
  /* All of /proc would show the command lines of other processes. */
  int own_proc = must(open("/proc/self", O_PATH | O_CLOEXEC), "open /proc/self");
  allow(ruleset, (Rule){READ_FILE | READ_FOLDER, own_proc});
  /* For programs that open /dev/stdin. A pipe needs no rule. */
  if (step->streams == INPUT_FILE) allow(ruleset, (Rule){READ_FILE, STDIN_FILENO});
  if (step->streams == TERMINAL) allow(ruleset, (Rule){READ_FILE | WRITE_FILE, STDIN_FILENO});
  must(syscall(RESTRICT_SELF, ruleset, 0), "enter a Landlock domain");
}
