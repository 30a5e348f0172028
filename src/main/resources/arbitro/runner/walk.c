/* Walks a tree that a program made: by descriptor, to a bounded depth, following no link. */
#include "runner.h"

#include <dirent.h>
#include <limits.h>

enum { DEEPEST = 64 };

typedef struct {
  Visitor *visit;
  void *context;
  char path[(DEEPEST + 1) * (NAME_MAX + 1) + 1];
} Walk;

static bool walk_below(Walk *walk, int parent, const char *name, size_t length, int depth);

static bool walk_entry(Walk *walk, int folder, const char *name, size_t length, int depth) {
  Entry entry = {.folder = folder, .name = name, .path = walk->path};
  if (fstatat(folder, name, &entry.status, AT_SYMLINK_NOFOLLOW) < 0) return true;
  size_t end = length + sprintf(walk->path + length, "%s/", name);
  /* A folder that cannot be listed hides files only if it can be written to. */
  mode_t rights = entry.status.st_mode & S_IRWXU;
  if (S_ISDIR(entry.status.st_mode) && rights >= (S_IWUSR | S_IXUSR) &&
      !walk_below(walk, folder, name, end, depth + 1)) {
    return false;
  }
  walk->path[end - 1] = '\0';
  return walk->visit(&entry, walk->context);
}

static bool walk_below(Walk *walk, int parent, const char *name, size_t length, int depth) {
  if (depth > DEEPEST) return false;
  int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (folder < 0) return errno == ENOENT || errno == ENOTDIR;
  DIR *entries = fdopendir(folder);
  if (!entries) fail("out of memory");
  bool whole = true;
  for (struct dirent *entry; whole && (entry = readdir(entries));) {
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
      whole = walk_entry(walk, folder, entry->d_name, length, depth);
    }
  }
  closedir(entries);
  return whole;
}

/* Visits a folder after its content. False if the visitor said so, or a part was out of reach. */
bool walk(int folder, Visitor *visit, void *context) {
  Walk state;
  state.visit = visit;
  state.context = context;
  return walk_below(&state, folder, ".", 0, 0);
}
