/*
 * System-call filters. The runner puts the first on itself, once, and programs inherit it. A second
 * is added for a program only when it needs one, since loading a filter is slow. The first rule
 * that matches decides, and a call that no rule matches is allowed.
 */
#include "runner.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/socket.h>

#if defined(__x86_64__) && !defined(__ILP32__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#define ON_X86(...) __VA_ARGS__
#elif defined(__aarch64__) && defined(__AARCH64EL__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#define ON_X86(...)
#else
#error "the runner knows the system calls of x86-64 and arm64 only"
#endif

/* Calls added since Linux 5.1 have one number everywhere, and older headers lack them. */
enum {
  PIDFD_SEND_SIGNAL = 424,
  IO_URING_SETUP = 425,
  OPENAT2 = 437,
  PIDFD_GETFD = 438,
  PROCESS_MADVISE = 440,
  MEMFD_SECRET = 447,
  FCHMODAT2 = 452,
  LAST_KNOWN_CALL = 462
};
enum { NEW_NAMESPACES = 0x7E020000, SET_INODE_FLAGS = 0x40086602, SET_INODE_XFLAGS = 0x401C5820 };

#define ALL 0xFFFFFFFFu
#define ALLOW SECCOMP_RET_ALLOW
#define NOTIFY 0x7FC00000u
#define ERROR(number) (SECCOMP_RET_ERRNO | (number))
#define PRETEND ERROR(0)
#define RULES(action, ...) rules((int[]){__VA_ARGS__}, COUNT(((int[]){__VA_ARGS__})), action)

static struct sock_filter code[512];
static unsigned short length;

static void emit(uint16_t operation, uint32_t operand, uint8_t if_true, uint8_t if_false) {
  if (length == COUNT(code)) fail("the system-call filter is too long");
  code[length++] = (struct sock_filter){operation, if_true, if_false, operand};
}

static void load(uint32_t offset) { emit(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0); }

static void rules(const int *calls, size_t count, uint32_t action) {
  load(offsetof(struct seccomp_data, nr));
  for (size_t i = 0; i < count; i++) {
    emit(BPF_JMP | BPF_JEQ, calls[i], count - 1 - i, i + 1 == count);
  }
  emit(BPF_RET, action, 0, 0);
}

static void rule_on(int call, int argument, uint32_t mask, bool equal, uint32_t value,
                    uint32_t action) {
  load(offsetof(struct seccomp_data, nr));
  emit(BPF_JMP | BPF_JEQ, call, 0, 4);
  load(offsetof(struct seccomp_data, args) + argument * sizeof(uint64_t));
  emit(BPF_ALU | BPF_AND, mask, 0, 0);
  emit(BPF_JMP | BPF_JEQ, value, !equal, equal);
  emit(BPF_RET, action, 0, 0);
}

static void when(int call, int argument, uint32_t mask, uint32_t value, uint32_t action) {
  rule_on(call, argument, mask, true, value, action);
}

static void unless(int call, int argument, uint32_t mask, uint32_t value, uint32_t action) {
  rule_on(call, argument, mask, false, value, action);
}

static long install(unsigned flags) {
  emit(BPF_RET, ALLOW, 0, 0);
  struct sock_fprog program = {length, code};
  length = 0;
  /* Without the flag, older kernels slow the program down against speculation attacks. */
  flags |= SECCOMP_FILTER_FLAG_SPEC_ALLOW;
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
}

static void refuse_foreign_calls(void) {
  load(offsetof(struct seccomp_data, arch));
  emit(BPF_JMP | BPF_JEQ, ARCHITECTURE, 1, 0);
  emit(BPF_RET, SECCOMP_RET_KILL_PROCESS, 0, 0);
  load(offsetof(struct seccomp_data, nr));
  emit(BPF_JMP | BPF_JGT, LAST_KNOWN_CALL, 0, 1); /* x32's calls too */
  emit(BPF_RET, ERROR(ENOSYS), 0, 0);
}

void seccomp_restrict_runner(void) {
  must(getrandom(setup.password, sizeof setup.password, 0), "get random numbers");
  refuse_foreign_calls();
  /* Ways round this filter, and parts of the kernel that no exercise needs. */
  RULES(ERROR(ENOSYS), IO_URING_SETUP, OPENAT2, SYS_bpf, SYS_perf_event_open, SYS_userfaultfd,
        SYS_open_by_handle_at, SYS_syslog, SYS_unshare, SYS_setns);
  unless(SYS_clone, 0, NEW_NAMESPACES, 0, ERROR(EPERM));
  /* clone3 hides its flags from filters, so only the runner may use it. */
  unless(CLONE3, 4, ALL, setup.password[0], ERROR(ENOSYS));
  unless(CLONE3, 5, ALL, setup.password[1], ERROR(ENOSYS));
  /* What outlives a program, holds memory that is not resident, or watches other runs. */
  RULES(ERROR(ENOSYS), SYS_add_key, SYS_request_key, SYS_keyctl, SYS_shmget, SYS_shmat, SYS_shmctl,
        SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv,
        SYS_msgctl, SYS_mq_open, SYS_mq_unlink, SYS_memfd_create, MEMFD_SECRET,
        SYS_inotify_add_watch, SYS_fanotify_init);
  /* Reaching into another process, such as the runner. */
  RULES(ERROR(EPERM), SYS_process_vm_readv, SYS_process_vm_writev, PIDFD_GETFD, PROCESS_MADVISE,
        SYS_ioprio_set, SYS_migrate_pages, SYS_move_pages);
  int on_a_process[] = {SYS_prlimit64,      SYS_setpriority,   SYS_sched_setaffinity,
                        SYS_sched_setparam, SYS_sched_setattr, SYS_sched_setscheduler};
  for (size_t i = 0; i < COUNT(on_a_process); i++) unless(on_a_process[i], 0, ALL, 0, ERROR(EPERM));
  unless(SYS_setpriority, 1, ALL, 0, ERROR(EPERM));
  when(SYS_ioctl, 1, ALL, TIOCSTI, ERROR(EPERM));
  when(SYS_ioctl, 1, ALL, TIOCSETD, ERROR(EPERM));
  unless(SYS_socket, 0, ALL, AF_UNIX, ERROR(EACCES));
  unless(SYS_socketpair, 0, ALL, AF_UNIX, ERROR(EACCES));
  must(install(0), "load a seccomp filter");
}

/* Without a PID namespace, a program stays in its process group and signals nothing outside it. */
static void guard_host_processes(const Step *step) {
  pid_t self = getpid();
  RULES(ERROR(EPERM), SYS_setsid, SYS_setpgid, PIDFD_SEND_SIGNAL);
  when(SYS_kill, 0, ALL, 0, ALLOW);
  when(SYS_kill, 0, ALL, -self, ALLOW);
  int signalling[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo};
  for (size_t i = 0; i < COUNT(signalling); i++) unless(signalling[i], 0, ALL, self, ERROR(EPERM));
  when(SYS_fcntl, 1, ALL, F_SETOWN, ERROR(EPERM));
  when(SYS_fcntl, 1, ALL, F_SETOWN_EX, ERROR(EPERM));
  when(SYS_ioctl, 1, ALL, FIOSETOWN, ERROR(EPERM));
  when(SYS_ioctl, 1, ALL, SIOCSPGRP, ERROR(EPERM));
  when(SYS_prctl, 0, ALL, PR_SET_PDEATHSIG, ERROR(EPERM));
  if (step->profile == RUN_TRACED) {
    when(SYS_clone, 0, CLONE_UNTRACED, CLONE_UNTRACED, ALLOW);
  } else {
    RULES(ERROR(EPERM), SYS_ptrace);
  }
  if (step->profile != BUILD) {
    unless(SYS_clone, 0, CLONE_THREAD, CLONE_THREAD, ERROR(EPERM));
    ON_X86(RULES(ERROR(EPERM), SYS_fork, SYS_vfork));
  }
}

/* What Landlock, or an older version of it, lets a program do to the user's files and sockets. */
static void guard_host_files(uint32_t on_chmod) {
  RULES(on_chmod, SYS_fchmod, SYS_fchmodat, FCHMODAT2);
  ON_X86(RULES(on_chmod, SYS_chmod));
  RULES(PRETEND, SYS_utimensat, SYS_fchown, SYS_fchownat);
  ON_X86(RULES(PRETEND, SYS_utime, SYS_utimes, SYS_futimesat, SYS_chown, SYS_lchown));
  RULES(ERROR(EOPNOTSUPP), SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr,
        SYS_lremovexattr, SYS_fremovexattr, SYS_getxattr, SYS_lgetxattr, SYS_fallocate);
  RULES(ERROR(EACCES), SYS_truncate, SYS_socket);
  ON_X86(when(SYS_open, 1, O_WRONLY | O_RDWR | O_TRUNC, O_TRUNC, ERROR(EACCES)));
  when(SYS_openat, 2, O_WRONLY | O_RDWR | O_TRUNC, O_TRUNC, ERROR(EACCES));
  when(SYS_ioctl, 1, ALL, SET_INODE_FLAGS, ERROR(EPERM));
  when(SYS_ioctl, 1, ALL, SET_INODE_XFLAGS, ERROR(EPERM));
  /* One of a pair of datagram sockets could still send to any of the host's. */
  when(SYS_socketpair, 1, 0xE, SOCK_DGRAM, ERROR(EACCES));
}

/* A select on one descriptor can only be about standard input: line editors wait that way. */
static void watch_input(void) {
  when(SYS_read, 0, ALL, STDIN_FILENO, NOTIFY);
  when(SYS_readv, 0, ALL, STDIN_FILENO, NOTIFY);
  ON_X86(when(SYS_select, 0, ALL, 1, NOTIFY));
  when(SYS_pselect6, 0, ALL, 1, NOTIFY);
}

static void add_program_rules(const Step *step, bool listening) {
  if (!setup.namespaces) {
    guard_host_processes(step);
    guard_host_files(listening && step->profile == BUILD ? NOTIFY : PRETEND);
  }
  if (listening && step->streams >= WATCHED_PIPES) watch_input();
}

/* Whether some of this Step's calls are passed to the runner. */
bool seccomp_listens(const Step *step) {
  return step->streams >= WATCHED_PIPES || (!setup.namespaces && step->profile == BUILD);
}

/* Returns the descriptor on which those calls arrive, or -1. */
int seccomp_restrict_program(const Step *step) {
  enum { NEW_LISTENER = 1 << 3 };
  if (seccomp_listens(step)) {
    add_program_rules(step, true);
    int listener = install(NEW_LISTENER);
    if (listener >= 0) return listener;
    /* The kernel is old, or a container's manager holds the only listener there can be. */
  }
  add_program_rules(step, false);
  if (length > 0) must(install(0), "load a seccomp filter");
  return -1;
}
