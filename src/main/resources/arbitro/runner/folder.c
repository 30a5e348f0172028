/*
 * A Step's folder: box/ is the working folder, tmp/ is HOME and TMPDIR, and input is standard
 * input. Each Step gets a new tmpfs for it. At level landlock it is on the host's disk, where
 * making folders is slow: box/ and tmp/ stay, beyond a program's power to change, and are emptied.
 */
#include "runner.h"

#include <limits.h>
#include <sys/statvfs.h>

enum { NEARLY_FULL = 32 << 20 };

typedef struct {
  const Step *step;
  int64_t bytes, files;
} Tally;

static int top = -1, box = -1, tmp = -1;

const char *folder_path(void) {
  static char path[PATH_MAX];
  if (!path[0]) snprintf(path, sizeof path, "%s/.step", setup.namespaces ? "/tmp" : setup.home);
  return path;
}

int folder_box(void) { return box; }

int folder_tmp(void) { return tmp; }

static int make_and_open(int parent, const char *path) {
  if (mkdirat(parent, path, 0755) < 0 && errno != EEXIST) {
    fail("cannot make the folder %s: %s", path, strerror(errno));
  }
  return must(openat(parent, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open a new folder");
}

void folder_create(const Step *step) {
  if (top >= 0) return;
  if (setup.namespaces) namespaces_mount_tmp(step);
  top = make_and_open(AT_FDCWD, folder_path());
  box = make_and_open(top, "box");
  tmp = make_and_open(top, "tmp");
}

/* Makes every folder that a slash follows in the path. */
void folder_make(const char *path) {
  char parent[PATH_MAX];
  for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
    close(make_and_open(box, parent));
  }
}

int folder_create_file(const char *path, mode_t mode) {
  folder_make(path);
  int file = openat(box, path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (file < 0) fail("cannot write %s: %s", path, strerror(errno));
  return file;
}

int folder_open_input(int flags) {
  return must(openat(top, "input", flags | O_CLOEXEC, 0444), "store a program's input");
}

static bool count(const Entry *entry, void *context) {
  Tally *tally = context;
  tally->bytes += entry->status.st_size;
  return ++tally->files < tally->step->files && tally->bytes < tally->step->disk;
}

bool folder_over_quota(const Step *step) {
  if (!setup.namespaces) return !walk(top, count, &(Tally){step, 0, 0});
  struct statvfs disk;
  return fstatvfs(top, &disk) == 0 && (disk.f_bavail == 0 || disk.f_favail == 0);
}

/* Whether the host's disk may be why a program failed. */
bool folder_disk_is_full(void) {
  struct statvfs disk;
  return !setup.namespaces && fstatvfs(top, &disk) == 0 && disk.f_blocks > 0 &&
         disk.f_bavail * disk.f_frsize < NEARLY_FULL;
}

static bool is_wanted(const Step *step, const char *path) {
  for (size_t i = 0; i < step->collect.count; i++) {
    const char *wanted = step->collect.items[i];
    size_t length = strlen(wanted);
    if (strcmp(wanted, "./") == 0 || strcmp(wanted, path) == 0) return true;
    if (length > 0 && wanted[length - 1] == '/' && strncmp(wanted, path, length) == 0) return true;
  }
  return false;
}

static bool send_file(const Entry *entry, void *context) {
  Tally *tally = context;
  if (!S_ISREG(entry->status.st_mode) || !is_wanted(tally->step, entry->path)) return true;
  /* Holes and hard links take no room in the folder, but they would in the judge. */
  if (!count(entry, tally)) return false;
  if (!(entry->status.st_mode & S_IRUSR)) fchmodat(entry->folder, entry->name, 0600, 0);
  int file = must(openat(entry->folder, entry->name, O_RDONLY | O_NOFOLLOW | O_CLOEXEC),
                  "open a program's file");
  wire_put(FILE_SIZE, &(int64_t){entry->status.st_size}, sizeof(int64_t));
  wire_put(PLAIN_FILE, entry->path, strlen(entry->path));
  char chunk[CHUNK];
  for (size_t size; (size = must(read(file, chunk, sizeof chunk), "read a program's file"));) {
    wire_put(DATA, chunk, size);
    if (wire_unsent() >= CHUNK) wire_send_all();
  }
  close(file);
  return true;
}

/* Sends the files asked for; false when they pass the quota. No program may be running. */
bool folder_collect(const Step *step) {
  return step->collect.count == 0 || walk(box, send_file, &(Tally){step, 0, 0});
}

static bool make_executable(const Entry *entry, void *context) {
  (void)context;
  if (S_ISREG(entry->status.st_mode) && !(entry->status.st_mode & S_IXUSR)) {
    int file = openat(entry->folder, entry->name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file >= 0) fchmod(file, 0755);
    close_once(&file);
  }
  return true;
}

/* Stands in for a build's chmod, which Landlock cannot keep to the folder. */
void folder_make_executable(void) { walk(top, make_executable, NULL); }

static bool remove_entry(const Entry *entry, void *context) {
  (void)context;
  int flags = S_ISDIR(entry->status.st_mode) ? AT_REMOVEDIR : 0;
  return unlinkat(entry->folder, entry->name, flags) == 0;
}

void folder_remove(void) {
  if (setup.namespaces) {
    close_once(&tmp);
    close_once(&box);
    close_once(&top);
    namespaces_unmount_tmp();
    return;
  }
  unlinkat(top, "input", 0);
  /* The judge removes what is too tangled for this, and starts another runner. */
  if (!walk(box, remove_entry, NULL) || !walk(tmp, remove_entry, NULL)) {
    fail("cannot empty %s", folder_path());
  }
}
