#ifndef _COMPITO_H_
#define _COMPITO_H_
#include <iostream>
using namespace std;

const int LATO_MAX = 100;

class wumpus {
  friend ostream& operator<<(ostream&, const wumpus&);
  short mondo[LATO_MAX][LATO_MAX];
  int nr, nc, cr, cc, gettoni;
  void raccogli(int, int);
public:
  wumpus(int, int, int, int);
  void move(int, int);
  wumpus operator%(int) const;
};

#endif
