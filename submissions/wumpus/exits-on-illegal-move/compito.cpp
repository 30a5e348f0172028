#include <cstdlib>
#include "compito.h"

static void pretendi(bool condizione, const char* messaggio) {
  if (condizione) return;
  cerr << messaggio << endl;
  exit(1);
}

void wumpus::raccogli(int r, int c) {
  cr = r;
  cc = c;
  gettoni += mondo[r][c];
  mondo[r][c] = 0;
}

wumpus::wumpus(int n, int m, int i, int j) : nr(n), nc(m), gettoni(0) {
  pretendi(n > 0 && n <= LATO_MAX && m > 0 && m <= LATO_MAX, "dimensioni errate");
  pretendi(i >= 0 && i < n && j >= 0 && j < m, "partenza fuori dal mondo");
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) mondo[r][c] = r + c;
  raccogli(i, j);
}

void wumpus::move(int x, int y) {
  pretendi(x >= 0 && x < nr && y >= 0 && y < nc, "fuori dal mondo");
  pretendi(abs(x - cr) + abs(y - cc) == 1, "casella non adiacente");
  raccogli(x, y);
}

wumpus wumpus::operator%(int k) const {
  pretendi(k > 0 && k <= nr && k <= nc, "k errato");
  wumpus w = *this;
  w.nr = w.nc = k;
  w.cr = w.cc = w.gettoni = 0;
  return w;
}

ostream& operator<<(ostream& os, const wumpus& w) {
  os << "Creatura: " << w.gettoni << endl;
  for (int r = 0; r < w.nr; r++, os << endl)
    for (int c = 0; c < w.nc; c++)
      os << ' ' << (r == w.cr && c == w.cc ? 'C' : w.mondo[r][c] ? '*' : '-');
  return os;
}
