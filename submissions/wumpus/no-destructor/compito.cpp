#include <cstdio>
#include <cstdlib>
#include "compito.h"

wumpus::wumpus(int rows, int columns, int i, int j) : n(rows), m(columns), score(i + j) {
    if (i < 0 || i >= n || j < 0 || j >= m) {
        std::puts("invalid game");
        std::exit(EXIT_FAILURE);
    }
    at = i * m + j;
    taken = new bool[n * m]();
    taken[0] = taken[at] = true;
}

wumpus::wumpus(const wumpus& w) : taken(new bool[w.n * w.m]), n(w.n), m(w.m), at(w.at), score(w.score) {
    for (int c = 0; c < n * m; c++) taken[c] = w.taken[c];
}

wumpus wumpus::operator=(const wumpus& w) {
    wumpus fresh(w);
    taken = fresh.taken;
    n = w.n, m = w.m, at = w.at, score = w.score;
    return *this;
}

void wumpus::move(const int& x, const int& y) {
    if (x < 0 || x >= n || y < 0 || y >= m || std::abs(x - at / m) + std::abs(y - at % m) != 1) {
        std::printf("cannot move to (%d, %d)\n", x, y);
        return;
    }
    at = x * m + y;
    if (!taken[at]) score += x + y;
    taken[at] = true;
}

wumpus wumpus::operator%(const int& k) const {
    if (k <= 0 || k > n || k > m) return wumpus();
    wumpus small(k, k);
    for (int c = 0; c < k * k; c++) small.taken[c] = taken[c / k * m + c % k];
    return small;
}

void wumpus::print(std::ostream& out) const {
    out << "Creatura: " << score;
    for (int c = 0; c < n * m; c++) out << (c % m ? "" : "\n") << (c == at ? 'C' : taken[c] ? '-' : '*');
}

std::ostream& operator<<(std::ostream& out, const wumpus& w) {
    w.print(out);
    return out;
}
