// Plays the script on standard input, whose operations statement.md lists. It uses only C's
// headers, which compile in a fraction of the time of C++'s.
#include "driver.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

using namespace wumpus_driver;

namespace {

char* script;
Handle games['z' - 'a' + 1];
int realOutput;

// The game to print once the last operation is over; 0 for none.
char lastGame;

// Reads all the input at once, so that a class that waits for a key eats none of it.
void readScript() {
  size_t length = 0;
  size_t capacity = 2048;
  do {
    capacity *= 2;
    script = static_cast<char*>(realloc(script, capacity + 1));
    length += fread(script + length, 1, capacity - length, stdin);
  } while (length == capacity);
  script[length] = '\0';
}

// The next word of the script; empty at its end.
const char* word() {
  static char* rest = script;
  char* start = rest + strspn(rest, " \t\r\n");
  rest = start + strcspn(start, " \t\r\n");
  if (*rest != '\0') {
    *rest++ = '\0';
  }
  return start;
}

int number() { return atoi(word()); }

Handle& gameNamed(char name) { return games[name - 'a']; }

Handle& game() { return gameNamed(*word()); }

void sendOutputTo(int descriptor) {
  flushCout();
  fflush(stdout);
  dup2(descriptor, STDOUT_FILENO);
}

// Only this and print reach the real output: whatever else the class says goes to stderr.
void say(const char* line) {
  sendOutputTo(realOutput);
  puts(line);
  sendOutputTo(STDERR_FILENO);
}

void print(char name) {
  const char heading[] = {name, ':', '\0'};
  say(heading);
  sendOutputTo(realOutput);
  printGame(gameNamed(name));
  say("");
}

template <typename Action>
void ignoringExceptions(Action action) {
  try {
    action();
  } catch (...) {
    // Throwing is one way to refuse.
  }
}

void finish() {
  if (lastGame != 0) {
    print(lastGame);
  } else {
    say("no crash");
  }
  _Exit(0);
}

// From here on, an exit or a failed assert ends the script just as reaching its end does.
void beginLastOperation(char name) {
  lastGame = name;
  atexit(finish);
  signal(SIGABRT, [](int) { finish(); });
}

void badMoves() {
  beginLastOperation(*word());
  for (const char* x = word(); *x != '\0'; x = word()) {
    int y = number();
    ignoringExceptions([=] { moveCreature(gameNamed(lastGame), atoi(x), y); });
  }
}

Handle create() {
  int n = number();
  int m = number();
  int i = number();
  return createGame(n, m, i, number());
}

void move() {
  Handle moved = game();
  int x = number();
  moveCreature(moved, x, number());
}

struct Operation {
  const char* name;
  void (*play)();
};

// A game made from bad arguments is printed, unseen, to prove that it can be used.
const Operation OPERATIONS[] = {
    {"new", [] { Handle& made = game(); made = create(); }},
    {"move", move},
    {"illegal", [] { ignoringExceptions(move); }},
    {"print", [] { print(*word()); }},
    {"bad-move", badMoves},
    {"bad-new", [] { beginLastOperation(0); ignoringExceptions([] { printGame(create()); }); }},
#if __has_include("part-copy.h")
    {"copy", [] { Handle& made = game(); made = copyGame(game()); }},
#endif
#if __has_include("part-assign.h")
    {"assign", [] { Handle to = game(); assignGame(to, game()); }},
#endif
#if __has_include("part-crop.h")
    {"crop", [] { Handle& made = game(); Handle from = game(); made = cropGame(from, number()); }},
    {"bad-crop", [] {
       beginLastOperation(*word());
       ignoringExceptions([] { printGame(cropGame(gameNamed(lastGame), number())); });
     }},
#endif
#if __has_include("part-destroy.h")
    {"destroy", [] { Handle& gone = game(); destroyGame(gone); gone = nullptr; say("destroyed"); }},
#endif
};

bool play(const char* name) {
  for (const Operation& operation : OPERATIONS) {
    if (strcmp(name, operation.name) == 0) {
      operation.play();
      return true;
    }
  }
  return false;
}

}  // namespace

int main() {
  readScript();
  realOutput = dup(STDOUT_FILENO);
  sendOutputTo(STDERR_FILENO);
  for (const char* name = word(); *name != '\0'; name = word()) {
    if (!play(name)) {
      fprintf(stderr, "this build of the driver has no operation '%s'\n", name);
      return 2;
    }
  }
}
