// Il mondo è una matrice linearizzata; niente guardie, tanto si include una volta sola
#include <iostream>
#include <stdlib.h>
#include <conio.h>
using namespace std;

#define VUOTA 0

class wumpus{
      int *mondo;
      int n, m, x, y, punti;
      void copia(wumpus&);
public:
      wumpus(int, int, int, int);
      wumpus(const wumpus&);
      bool move(int, int);
      void operator=(wumpus&);
      friend wumpus operator%(wumpus&, int);
      friend ostream& operator<<(ostream&, wumpus);
      ~wumpus();
};

wumpus::~wumpus(){
      delete[] mondo;
}
