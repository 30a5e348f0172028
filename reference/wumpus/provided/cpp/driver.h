// What driver.cpp, which plays the script, needs from adapter.cpp, which knows the student's class.
#ifndef WUMPUS_DRIVER_H
#define WUMPUS_DRIVER_H

namespace wumpus_driver {

using Handle = void*;

Handle createGame(int n, int m, int i, int j);
void moveCreature(Handle game, int x, int y);
void printGame(Handle game);
void flushCout();
extern const unsigned long gameBytes;

// Each of these exists only in a build that holds its part: see parts/.
Handle copyGame(Handle from);
void assignGame(Handle to, Handle from);
Handle cropGame(Handle from, int k);
void destroyGame(Handle game);

}  // namespace wumpus_driver

#endif
