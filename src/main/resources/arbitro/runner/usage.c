/* What a Step's living processes use, read from /proc. Any of them may vanish at any moment. */
#include "runner.h"

#include <dirent.h>

enum { MOST_PROCESSES = 4096, FORKED_WITHOUT_EXEC = 0x40 };

typedef struct {
  pid_t id;
  char state;
  unsigned flags;
  long long ticks, threads, mapped, resident;
} Process;

static Process processes[MOST_PROCESSES];

static bool read_proc(pid_t id, const char *file, char *text, size_t capacity) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/%s", id, file);
  return read_text(AT_FDCWD, path, text, capacity);
}

static bool read_process(pid_t id, Process *process) {
  char text[1024];
  long long own[2], children[2];
  /* The name comes in brackets and may hold anything, brackets too. */
  char *fields = read_proc(id, "stat", text, sizeof text) ? strrchr(text, ')') : NULL;
  if (!fields ||
      sscanf(fields,
             ") %c %*s %*s %*s %*s %*s %u %*s %*s %*s %*s %lld %lld %lld %lld"
             " %*s %*s %lld %*s %*s %lld %lld",
             &process->state, &process->flags, &own[0], &own[1], &children[0], &children[1],
             &process->threads, &process->mapped, &process->resident) != 9) {
    return false;
  }
  process->id = id;
  process->ticks = own[0] + own[1] + children[0] + children[1];
  process->resident *= sysconf(_SC_PAGESIZE);
  return true;
}

/* The next number in a listing of processes or threads; 0 at its end, where it is closed. */
static pid_t next_id(DIR *listing) {
  if (!listing) return 0;
  for (struct dirent *entry; (entry = readdir(listing));) {
    if (atoi(entry->d_name) > 0) return atoi(entry->d_name);
  }
  closedir(listing);
  return 0;
}

static DIR *threads_of(const Process *process) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/task", process->id);
  return opendir(path);
}

static size_t list_processes(const Step *step) {
  pid_t program = setup.shared->program;
  if (!setup.namespaces && step->profile == RUN) return read_process(program, processes);
  size_t count = 0;
  DIR *all = opendir("/proc");
  for (pid_t id; (id = next_id(all));) {
    bool ours = setup.namespaces ? id != 1 : getpgid(id) == program;
    if (ours && count < MOST_PROCESSES) count += read_process(id, &processes[count]);
  }
  return count;
}

/* A process whose first thread has ended shows its memory only through the others. */
static void find_hidden_memory(Process *process) {
  Process thread;
  DIR *threads = threads_of(process);
  for (pid_t id; (id = next_id(threads));) {
    if (process->resident == 0 && read_process(id, &thread)) process->resident = thread.resident;
  }
}

/* Its resident memory, with each page that it shares split among the sharers. */
static int64_t proportional_size(const Process *process) {
  char text[1024];
  char *line =
      read_proc(process->id, "smaps_rollup", text, sizeof text) ? strstr(text, "\nPss:") : NULL;
  return line ? atoll(line + strlen("\nPss:")) * 1024 : process->resident;
}

/* A child of vfork, or a leak checker's helper, is a second name for its parent's memory. */
static bool is_alias(const Process *process, size_t count) {
  for (const Process *other = processes; other < processes + count; other++) {
    if (other != process && other->mapped == process->mapped &&
        other->resident == process->resident) {
      return process->flags & FORKED_WITHOUT_EXEC;
    }
  }
  return false;
}

static int64_t memory_counted_once(size_t count) {
  int64_t total = 0;
  bool excused = false; /* once only, since look-alikes can be made on purpose */
  for (const Process *process = processes; process < processes + count; process++) {
    if (!excused && process->resident > 0 && is_alias(process, count)) {
      excused = true;
    } else {
      total += proportional_size(process);
    }
  }
  return total;
}

Usage usage_sample(const Step *step) {
  Usage usage = {0};
  size_t count = list_processes(step);
  for (Process *process = processes; process < processes + count; process++) {
    if (process->state == 'Z' && process->threads > 1) find_hidden_memory(process);
    usage.cpu_us += process->ticks * 1000000 / sysconf(_SC_CLK_TCK);
    usage.tasks += process->threads;
    usage.together += process->resident;
    if (process->resident > usage.largest) usage.largest = process->resident;
  }
  /* The exact sum is slow, and matters only here. */
  if (usage.largest <= step->memory && usage.together > step->memory) {
    usage.together = memory_counted_once(count);
  }
  return usage;
}

/* The longest that any one thread has been ready to run with no processor free. */
int64_t usage_queued_us(const Step *step) {
  long long longest = 0, queued;
  char text[128];
  for (size_t i = 0, count = list_processes(step); i < count; i++) {
    DIR *threads = threads_of(&processes[i]);
    for (pid_t id; (id = next_id(threads));) {
      if (read_proc(id, "schedstat", text, sizeof text) && sscanf(text, "%*s %lld", &queued) == 1 &&
          queued > longest) {
        longest = queued;
      }
    }
  }
  return longest / 1000;
}

/* Whether every thread sleeps, and one of them in a kernel function that waits for input. */
bool usage_sleeps_on_input(const Step *step) {
  static const char *const waits[] = {"poll", "select", "pipe_read", "pipe_wait", "wait_woken"};
  bool asleep = true, on_input = false;
  char place[128];
  Process thread;
  for (size_t i = 0, count = list_processes(step); i < count; i++) {
    DIR *threads = threads_of(&processes[i]);
    for (pid_t id; (id = next_id(threads));) {
      asleep &= !read_process(id, &thread) || (thread.state != 'R' && thread.state != 'D');
      if (!read_proc(id, "wchan", place, sizeof place)) continue;
      for (size_t w = 0; w < COUNT(waits); w++) on_input |= strstr(place, waits[w]) != NULL;
    }
  }
  return asleep && on_input;
}
