/* When the judge is root, programs run as a spare user who owns nothing but the Step's folder. */
#include "runner.h"

#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/wait.h>

enum { NO_CAPABILITY = -1 };

/*
 * A toolchain in a private folder of root's is closed to the spare user. Programs then keep one
 * capability that passes file permissions; the mounts or Landlock still decide what they can open.
 */
static int kept = NO_CAPABILITY;

static struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};

void identity_drop(void) {
  if (!setup.root) return;
  if (kept != NO_CAPABILITY) {
    long bits = SECBIT_NO_SETUID_FIXUP | SECBIT_NOROOT;
    must(prctl(PR_SET_SECUREBITS, bits, 0, 0, 0), "keep access to the toolchain");
  }
  must(syscall(SYS_setresgid, SPARE_ID, SPARE_ID, SPARE_ID), "leave root's group");
  must(syscall(SYS_setresuid, SPARE_ID, SPARE_ID, SPARE_ID), "stop being root");
  if (kept != NO_CAPABILITY) {
    struct __user_cap_data_struct sets[2] = {{1u << kept, 1u << kept, 1u << kept}};
    must(syscall(SYS_capset, &header, sets), "drop capabilities");
    must(prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, kept, 0, 0), "keep access to the toolchain");
  }
}

static bool spare_user_reaches_all(void) {
  pid_t probe = must(fork(), "start a process");
  if (probe == 0) {
    fail_to_shared_memory();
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

void identity_prepare(void) {
  if (!setup.root) return;
  must(setgroups(0, NULL), "leave root's groups");
  /* Toolchains below /tmp are in sight only while a Step's folder is. */
  if (setup.namespaces) namespaces_mount_tmp(&(Step){.disk = 1 << 20, .files = 1024});
  if (!spare_user_reaches_all()) {
    struct __user_cap_data_struct sets[2];
    must(syscall(SYS_capget, &header, sets), "read capabilities");
    /* Containers often grant only the wider of the two. */
    kept = sets[0].permitted & 1u << CAP_DAC_READ_SEARCH ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE;
  }
  if (setup.namespaces) namespaces_unmount_tmp();
}

void identity_give(int fd) {
  if (setup.root) must(fchown(fd, SPARE_ID, SPARE_ID), "give a file to the spare user");
}
