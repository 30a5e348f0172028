// The only file that sees the student's class. It takes in compito.cpp as well as compito.h, so
// members defined in the header are defined once and <iostream> is compiled once.
#include <cstdlib>
#include <iostream>

#include "driver.h"

// The driver notices an exit through atexit, which these three would bypass.
#define _exit exit
#define _Exit exit
#define quick_exit exit

// Lets stand-ins.cpp replace the destructor.
#if defined(__ELF__) && !defined(__clang__) && !__has_include("part-destroy.h")
asm(".weak _ZN6wumpusD1Ev");
#endif

// Unlike #include, #import reads a file at most once even when it has no include guard.
#if __has_include("compito.cpp")
#import "compito.cpp"
#endif
#if __has_include("compito.h")
#import "compito.h"
#endif

// Names end in _ to stay clear of the student's macros. Every argument is a variable and none is
// const, and no result is used, so that any ordinary signature fits.
namespace wumpus_driver {

const unsigned long gameBytes = sizeof(wumpus);

static wumpus& gameOf(Handle game_) { return *static_cast<wumpus*>(game_); }

Handle createGame(int n_, int m_, int i_, int j_) { return new wumpus(n_, m_, i_, j_); }

void moveCreature(Handle game_, int x_, int y_) { gameOf(game_).move(x_, y_); }

void printGame(Handle game_) { std::cout << gameOf(game_); }

void flushCout() { std::cout.flush(); }

#if __has_include("part-copy.h")
#include "part-copy.h"
#endif
#if __has_include("part-assign.h")
#include "part-assign.h"
#endif
#if __has_include("part-crop.h")
#include "part-crop.h"
#endif
#if __has_include("part-destroy.h")
#include "part-destroy.h"
#endif

}  // namespace wumpus_driver
