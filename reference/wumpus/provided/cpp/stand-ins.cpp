// Keeps a fault in the destructor or the copy constructor, which the compiler calls on its own
// wherever a game is passed or returned by value, from failing the tests of another operation.
#include <stdlib.h>
#include <string.h>

#include <new>

#include "driver.h"

// These names are the GNU toolchain's. With another, the class's own functions always run.
#if defined(__ELF__) && !defined(__clang__)

#if !__has_include("part-destroy.h")
// wumpus::~wumpus(), doing nothing: a broken one never runs, and a shallow copy frees nothing.
extern "C" void _ZN6wumpusD1Ev(void*) {}
#endif

#if !__has_include("part-copy.h")
// wumpus::wumpus(const wumpus&), for a class that declares it and never defines it. A definition
// in adapter.cpp wins, even an inline one, since that file is linked first.
extern "C" __attribute__((weak)) void _ZN6wumpusC1ERKS_(void* to, const void* from) {
  memcpy(to, from, wumpus_driver::gameBytes);
}
#endif

#endif

#if !__has_include("part-destroy.h")

// Here delete and delete[] are alike, and a huge request throws as it would without the sanitizer:
// a class with unsigned parameters makes one when it is given a negative size.
static const size_t LARGEST_BLOCK = 32 << 20;

// A member that was never set reads as a huge size or a wild pointer, the same in every run.
static const int UNSET = 0x5a;

void* operator new(size_t size, const std::nothrow_t&) noexcept {
  void* block = size > LARGEST_BLOCK ? nullptr : malloc(size);
  return block == nullptr ? nullptr : memset(block, UNSET, size);
}

void* operator new(size_t size) {
  if (void* block = operator new(size, std::nothrow)) {
    return block;
  }
  throw std::bad_alloc();
}

void* operator new[](size_t size, const std::nothrow_t& tag) noexcept {
  return operator new(size, tag);
}
void* operator new[](size_t size) { return operator new(size); }
void operator delete(void* block) noexcept { free(block); }
void operator delete[](void* block) noexcept { free(block); }
void operator delete(void* block, size_t) noexcept { free(block); }
void operator delete[](void* block, size_t) noexcept { free(block); }

#endif
