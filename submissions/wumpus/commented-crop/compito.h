#ifndef WUMPUS_H
#define WUMPUS_H
#include <iostream>
using namespace std;

struct posizione { int r, c; };

class wumpus {
    int N, M, totale;
    int* caselle;
    posizione creatura;
    int& casella(int r, int c) const { return caselle[r*M+c]; }
    bool dentro(int r, int c) const { return r>=0 && r<N && c>=0 && c<M; }
public:
    wumpus(int n, int m, int i, int j);
    wumpus(const wumpus& p);
    void move(int x, int y);
    wumpus& operator=(const wumpus& p);
    wumpus operator%(int k) const;
    ~wumpus();
    friend ostream& operator<<(ostream& os, const wumpus& p);
};
#endif
