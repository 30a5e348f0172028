/* When the judge is root, programs run as a spare user who owns nothing but the Step's folder. */
#include "runner.h"

#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/wait.h>

/*
 * A toolchain in a private folder of root's is closed to the spare user. Its programs then keep the
 * capability that passes file permissions; the mounts or Landlock still decide what they can open.
 */
static bool passes_permissions;

static struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};

static void keep_only(int capability) {
  struct __user_cap_data_struct sets[2] = {{1u << capability, 1u << capability, 1u << capability}};
  must(syscall(SYS_capset, &header, sets), "drop capabilities");
  must(prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, capability, 0, 0), "keep a capability");
}

void identity_drop(void) {
  if (!setup.root) return;
  if (passes_permissions) {
    long bits = SECBIT_NO_SETUID_FIXUP | SECBIT_NOROOT;
    must(prctl(PR_SET_SECUREBITS, bits, 0, 0, 0), "keep a capability");
  }
  must(syscall(SYS_setresgid, SPARE_ID, SPARE_ID, SPARE_ID), "leave root's group");
  must(syscall(SYS_setresuid, SPARE_ID, SPARE_ID, SPARE_ID), "stop being root");
  if (passes_permissions) keep_only(CAP_DAC_OVERRIDE);
}

static bool spare_user_reaches_all(void) {
  pid_t probe = must(fork(), "start a process");
  if (probe == 0) {
    fail_to_shared_memory(true);
    identity_drop();
    bool reached = setup.namespaces || access(setup.home, X_OK) == 0;
    for (size_t i = 0; i < setup.readable.count; i++) {
      reached &= access(setup.readable.items[i], R_OK) == 0 || errno != EACCES;
    }
    _exit(!reached);
  }
  int status;
  must(waitpid(probe, &status, 0), "wait for a process");
  launch_check();
  return status == 0;
}

/* The runner's files and pipes are then the spare user's, and that user's /proc is open to it. */
static void use_files_as_spare_user(void) {
  struct __user_cap_data_struct sets[2];
  must(syscall(SYS_capget, &header, sets), "read capabilities");
  setfsgid(SPARE_ID);
  setfsuid(SPARE_ID);
  must(syscall(SYS_capset, &header, sets), "keep capabilities");
}

void identity_prepare(void) {
  if (!setup.root) return;
  must(setgroups(0, NULL), "leave root's groups");
  /* Toolchains below /tmp are in sight only while a Step's folder is. */
  if (setup.namespaces) namespaces_mount_tmp(&(Step){.disk = 1 << 20, .files = 1024});
  passes_permissions = !spare_user_reaches_all();
  if (setup.namespaces) namespaces_unmount_tmp();
  use_files_as_spare_user();
}
