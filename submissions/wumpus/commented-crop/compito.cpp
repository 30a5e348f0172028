#include "compito.h"
#include <string.h>

wumpus::wumpus(int n, int m, int i, int j) : N(n), M(m), totale(i+j) {
    if (!dentro(i, j)) throw -1;
    caselle = new int[N*M];
    for (int r=0; r<N; r++)
        for (int c=0; c<M; c++) casella(r, c) = r+c;
    creatura.r = i;
    creatura.c = j;
    casella(i, j) = 0;
}

wumpus::wumpus(const wumpus& p) : caselle(NULL) {
    *this = p;
}

void wumpus::move(int x, int y) {
    int dr = x-creatura.r, dc = y-creatura.c;
    if (dentro(x, y) && dr*dr+dc*dc == 1) {
        creatura.r = x;
        creatura.c = y;
        totale += casella(x, y);
        casella(x, y) = 0;
    }
}

wumpus& wumpus::operator=(const wumpus& p) {
    int* nuove = new int[p.N*p.M];
    memcpy(nuove, p.caselle, p.N*p.M*sizeof(int));
    delete[] caselle;
    caselle = nuove;
    N = p.N; M = p.M; totale = p.totale; creatura = p.creatura;
    return *this;
}

// non compila, non ho capito perché
//wumpus wumpus::operator%(int k) const
//{
//    wumpus q(k, k);
//    for (int r=0; r<k; r++)
//        for (int c=0; c<k; c++) q.casella(r, c) = casella(r, c);
//    return q;
//}

wumpus::~wumpus() {
    delete[] caselle;
}

ostream& operator<<(ostream& os, const wumpus& p) {
    os << "Creatura: " << p.totale << "\n";
    for (int r=0; r<p.N; r++) {
        for (int c=0; c<p.M; c++) {
            char simbolo = p.casella(r, c) > 0 ? '*' : '-';
            if (r==p.creatura.r && c==p.creatura.c) simbolo = 'C';
            os << simbolo << ' ';
        }
        os << "\n";
    }
    return os;
}
