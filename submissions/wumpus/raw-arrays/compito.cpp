#include "compito.h"

#include <cstdlib>

void wumpus::allocate(int n, int m) {
    rows = n;
    columns = m;
    cells = new int*[rows];
    for (int x = 0; x < rows; x++) cells[x] = new int[columns];
}

void wumpus::release() {
    for (int x = 0; x < rows; x++) delete[] cells[x];
    delete[] cells;
}

void wumpus::copyFrom(const wumpus& other) {
    allocate(other.rows, other.columns);
    for (int x = 0; x < rows; x++)
        for (int y = 0; y < columns; y++) cells[x][y] = other.cells[x][y];
    row = other.row;
    column = other.column;
    score = other.score;
}

void wumpus::enter(int x, int y) {
    row = x;
    column = y;
    score += cells[x][y];
    cells[x][y] = 0;
}

// wumpus(n, m, i, j): bad sizes become 1, and a bad start becomes (0, 0).
wumpus::wumpus(int n, int m, int i, int j) : score(0) {
    allocate(n > 0 ? n : 1, m > 0 ? m : 1);
    for (int x = 0; x < rows; x++)
        for (int y = 0; y < columns; y++) cells[x][y] = x + y;
    if (i < 0 || i >= rows || j < 0 || j >= columns) i = j = 0;
    enter(i, j);
}

wumpus::wumpus(const wumpus& other) { copyFrom(other); }

wumpus::~wumpus() { release(); }

void wumpus::move(int x, int y) {
    // std::cout << "move(" << x << ", " << y << ")\n";
    if (x < 0 || x >= rows || y < 0 || y >= columns) return;
    if (std::abs(x - row) + std::abs(y - column) == 1) enter(x, y);
}

wumpus& wumpus::operator=(const wumpus& other) {
    if (this != &other) {
        release();
        copyFrom(other);
    }
    return *this;
}

// operator% returns this game unchanged when k does not fit.
wumpus wumpus::operator%(int k) const {
    if (k <= 0 || k > rows || k > columns) return *this;
    wumpus corner(k, k, 0, 0);
    for (int x = 0; x < k; x++)
        for (int y = 0; y < k; y++) corner.cells[x][y] = cells[x][y];
    return corner;
}

std::ostream& operator<<(std::ostream& out, const wumpus& game) {
    out << "Creatura: " << game.score << '\n';
    for (int x = 0; x < game.rows; x++) {
        for (int y = 0; y < game.columns; y++) {
            if (y > 0) out << ' ';
            out << (x == game.row && y == game.column ? 'C' : game.cells[x][y] ? '*' : '-');
        }
        out << '\n';
    }
    return out;
}
