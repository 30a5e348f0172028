/* What Dev-C++ and Borland programs take for granted. Every function is weak: a student's own wins. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define WEAK __attribute__((weak))

/* Shared with clock.c, so that a pause moves a pinned clock on without taking any time. */
WEAK long long arbitro_elapsed_nanos;

WEAK void Sleep(unsigned long millis) { arbitro_elapsed_nanos += millis * 1000000LL; }
WEAK void delay(unsigned millis) { arbitro_elapsed_nanos += millis * 1000000LL; }
WEAK int Beep(unsigned long pitch, unsigned long millis) { return 1; }
WEAK void clrscr(void) {}
WEAK void gotoxy(int x, int y) {}
WEAK void textcolor(int colour) {}

static int read_key(void) {
  fflush(stdout);
  return getchar();
}

WEAK int getch(void) { return read_key(); }
WEAK int _getch(void) { return read_key(); }
WEAK int getche(void) { return read_key(); }
WEAK int kbhit(void) { return 1; }
WEAK int _kbhit(void) { return 1; }

WEAK void randomize(void) { srand((unsigned)time(NULL)); }
WEAK int arbitro_random(int bound) { return bound > 0 ? rand() % bound : 0; }

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>

static int is_console_command(const char *command) {
  static const char *const names[] = {"pause", "cls", "clear", "color", "title", "chcp", "mode", "timeout"};
  command += strspn(command, " @");
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    size_t length = strlen(names[i]);
    if (strncasecmp(command, names[i], length) == 0 && !isalpha((unsigned char)command[length])) {
      return 1;
    }
  }
  return 0;
}

WEAK int system(const char *command) {
  if (command == NULL || is_console_command(command)) {
    return command == NULL;
  }
  int status = -1;
  pid_t child = fork();
  if (child == 0) {
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
  }
  if (child > 0) {
    waitpid(child, &status, 0);
  }
  return status;
}
#else
WEAK int system(const char *command) { return command == NULL; }
#endif

/* Windows drops the rest of a typed line. Only its white space goes here, since a test may put
   on one line what a person would type on several. */
WEAK int arbitro_fflush(void *stream) {
#ifdef __GLIBC__
  FILE *in = stream;
  if (in->_IO_read_ptr > in->_IO_read_base && in->_IO_read_ptr[-1] == '\n') {
    return 0;
  }
  while (in->_IO_read_ptr < in->_IO_read_end && isspace((unsigned char)*in->_IO_read_ptr)) {
    if (getc(in) == '\n') {
      break;
    }
  }
  return 0;
#else
  return fflush(stream);
#endif
}

static char *reverse(char *text) {
  for (size_t left = 0, right = strlen(text); left + 1 < right; left++, right--) {
    char kept = text[left];
    text[left] = text[right - 1];
    text[right - 1] = kept;
  }
  return text;
}

static char *in_base(unsigned long magnitude, int negative, char *text, int base) {
  char *end = text;
  do {
    *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[magnitude % base];
    magnitude /= base;
  } while (magnitude > 0);
  if (negative) {
    *end++ = '-';
  }
  *end = '\0';
  return reverse(text);
}

/* Only base 10 has a sign; other bases show the bits. */
WEAK char *ltoa(long value, char *text, int base) {
  int negative = value < 0 && base == 10;
  return in_base(negative ? -(unsigned long)value : (unsigned long)value, negative, text, base);
}

static char *int_in_base(int value, char *text, int base) {
  int negative = value < 0 && base == 10;
  return in_base(negative ? -(unsigned)value : (unsigned)value, negative, text, base);
}

static char *convert(char *text, int (*letter)(int)) {
  for (char *each = text; *each != '\0'; each++) {
    *each = (char)letter((unsigned char)*each);
  }
  return text;
}

WEAK char *itoa(int value, char *text, int base) { return int_in_base(value, text, base); }
WEAK char *_itoa(int value, char *text, int base) { return int_in_base(value, text, base); }
WEAK char *strrev(char *text) { return reverse(text); }
WEAK char *strupr(char *text) { return convert(text, toupper); }
WEAK char *strlwr(char *text) { return convert(text, tolower); }
WEAK int stricmp(const char *a, const char *b) { return strcasecmp(a, b); }
WEAK int _stricmp(const char *a, const char *b) { return strcasecmp(a, b); }
WEAK int strcmpi(const char *a, const char *b) { return strcasecmp(a, b); }
WEAK int strnicmp(const char *a, const char *b, unsigned long n) { return strncasecmp(a, b, n); }
