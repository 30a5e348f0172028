/*
 * Level namespaces. The runner is process 1 of its own user, mount, PID, network, IPC and host-name
 * namespaces, under a read-only root that holds only what Steps may read. No program can signal it,
 * and every program dies with it.
 */
#include "runner.h"

#include <dirent.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <sys/mount.h>
#include <sys/statvfs.h>

enum { SYSCALL_MOUNT_SETATTR = 442, RECURSIVE = 0x8000, READ_ONLY_NO_SETUID = 0x3 };

/* Each Step covers /tmp, so what it may read of the host's /tmp is kept here and linked to. */
#define HOST_TMP ".tmp"

static Strings in_host_tmp;

static bool write_map(pid_t runner, const char *file, const char *text) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/%s", runner, file);
  return write_text(path, text);
}

/* Root keeps every id, to reach private folders; anyone else has one id and gives it a new name. */
static bool map_ids(pid_t runner, const char *file, unsigned own) {
  char single[64];
  snprintf(single, sizeof single, "%d %u 1", SPARE_ID, own);
  if (!setup.root) return write_map(runner, file, single);
  return write_map(runner, file, "0 0 4294967295") || write_map(runner, file, "0 0 65536");
}

/* Like fork, with the child in new namespaces. */
pid_t namespaces_fork(void) {
  int mapped[2];
  must(pipe2(mapped, O_CLOEXEC), "make a pipe");
  long flags = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC |
               CLONE_NEWUTS | SIGCHLD;
  pid_t runner = must(syscall(SYS_clone, flags, 0, 0, 0, 0), "create namespaces");
  if (runner == 0) {
    close(mapped[1]);
    if (read(mapped[0], &(char){0}, 1) != 1) _exit(1);
  } else {
    if (!setup.root) write_map(runner, "setgroups", "deny");
    if (!map_ids(runner, "uid_map", geteuid()) || !map_ids(runner, "gid_map", getegid())) {
      must(-1, "map users into a namespace");
    }
    must(write(mapped[1], "", 1), "start the runner");
    close(mapped[1]);
  }
  close(mapped[0]);
  return runner;
}

/* Where a host path goes below the new root, which is the working folder. Makes its parents. */
static const char *place_for(const char *host) {
  static char path[PATH_MAX + 1];
  snprintf(path, sizeof path, "%s%s", strncmp(host, "/tmp/", 5) == 0 ? "." : "", host + 1);
  for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    mkdir(path, 0755);
    *slash = '/';
  }
  return path;
}

static void make_read_only(const char *path) {
  uint64_t attributes[4] = {READ_ONLY_NO_SETUID};
  if (syscall(SYSCALL_MOUNT_SETATTR, AT_FDCWD, path, RECURSIVE, attributes, sizeof attributes) ==
      0) {
    return;
  }
  /* Before Linux 5.12. A remount must repeat the flags that the host has locked. */
  struct statvfs old;
  must(statvfs(path, &old), "inspect a mount");
  long flags = MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID | (old.f_flag & (MS_NODEV | MS_NOEXEC));
  must(mount(NULL, path, NULL, flags, NULL), "make a mount read-only");
}

static void expose(const char *host) {
  struct stat status;
  if (stat(host, &status) < 0) return;
  const char *place = place_for(host);
  if ((S_ISDIR(status.st_mode) ? mkdir(place, 0755) : mknod(place, S_IFREG | 0644, 0)) < 0 ||
      mount(host, place, NULL, MS_BIND | MS_REC, NULL) < 0) {
    fail("cannot mount %s: %s", host, strerror(errno));
  }
  make_read_only(place);
}

static void link_to(const char *target, const char *link) {
  must(symlink(target, place_for(link)), "make a link in the new root");
}

static void add_system_folders(void) {
  long flags = MS_RDONLY | MS_NOSUID | MS_NOEXEC;
  /* A read-only /proc that shows a program its own processes and nothing else. */
  if (mount("proc", place_for("/proc/"), "proc", flags | MS_NODEV, "hidepid=2,subset=pid") < 0) {
    must(mount("proc", "proc", "proc", flags | MS_NODEV, "hidepid=2"), "mount /proc");
  }
  must(mount("devpts", place_for("/dev/pts/"), "devpts", flags,
             "newinstance,ptmxmode=0,mode=0666,max=8"),
       "mount /dev/pts");
  must(mkdir("tmp", 0755), "make /tmp");
  link_to("pts/ptmx", "/dev/ptmx");
  link_to("/tmp", "/dev/shm");
  link_to("/proc/self/fd", "/dev/fd");
  link_to("fd/0", "/dev/stdin");
  link_to("fd/1", "/dev/stdout");
  link_to("fd/2", "/dev/stderr");
}

static void list_host_tmp(void) {
  DIR *entries = opendir(HOST_TMP);
  if (!entries) return;
  for (struct dirent *entry; (entry = readdir(entries));) {
    const char *name = entry->d_name;
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
      strings_add(&in_host_tmp, name, strlen(name));
    }
  }
  closedir(entries);
}

void namespaces_build_root(void) {
  must(mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL), "make mounts private");
  must(mount("root", setup.home, "tmpfs", MS_NOSUID, "mode=755"), "mount a new root");
  must(chdir(setup.home), "enter the new root");
  for (size_t i = 0; i < setup.readable.count; i++) expose(setup.readable.items[i]);
  for (size_t i = 0; i + 1 < setup.links.count; i += 2) {
    link_to(setup.links.items[i + 1], setup.links.items[i]);
  }
  add_system_folders();
  list_host_tmp();
  make_read_only(".");
  must(syscall(SYS_pivot_root, ".", "."), "change the root");
  must(umount2(".", MNT_DETACH), "let go of the old root");
  must(chdir("/"), "enter the new root");
  must(sethostname("arbitro", strlen("arbitro")), "set the host name");
}

void namespaces_mount_tmp(const Step *step) {
  char options[96], target[PATH_MAX], link[PATH_MAX];
  snprintf(options, sizeof options, "mode=1777,size=%lld,nr_inodes=%lld", (long long)step->disk,
           (long long)step->files);
  must(mount("tmp", "/tmp", "tmpfs", MS_NOSUID | MS_NODEV, options), "mount a program's folder");
  for (size_t i = 0; i < in_host_tmp.count; i++) {
    snprintf(target, sizeof target, "/" HOST_TMP "/%s", in_host_tmp.items[i]);
    snprintf(link, sizeof link, "/tmp/%s", in_host_tmp.items[i]);
    must(symlink(target, link), "link a toolchain into /tmp");
  }
}

void namespaces_unmount_tmp(void) { must(umount2("/tmp", MNT_DETACH), "drop a program's folder"); }
