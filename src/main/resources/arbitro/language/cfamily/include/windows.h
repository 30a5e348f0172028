/* The little of windows.h that console programs use. Colours and the cursor have no effect. */
#ifndef ARBITRO_WINDOWS_H
#define ARBITRO_WINDOWS_H
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct {
  short X, Y;
} COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define CP_UTF8 65001
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

static __inline__ HANDLE GetStdHandle(DWORD which) { return 0; }
static __inline__ BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return 1; }
static __inline__ BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
static __inline__ BOOL SetConsoleOutputCP(unsigned page) { return 1; }
static __inline__ BOOL SetConsoleCP(unsigned page) { return 1; }
static __inline__ BOOL SetConsoleTitle(const char *title) { return 1; }
#endif
