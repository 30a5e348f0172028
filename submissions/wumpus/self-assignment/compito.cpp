#include "compito.h"

using std::endl;

static int* duplicate(const wumpus& src) {
    int* cells = new int[src.height * src.width];
    for (int c = src.height * src.width; c--;) cells[c] = src.board[c];
    return cells;
}

wumpus::wumpus(int n, int m, int i, int j) : height(n), width(m), posX(i), posY(j), coins(i + j) {
    if (n <= 0 || m <= 0) throw std::invalid_argument("size");
    if (i < 0 || j < 0 || i >= n || j >= m) throw std::out_of_range("start");
    board = new int[n * m];
    for (int c = 0; c < n * m; c++) board[c] = c == i * m + j ? 0 : c / m + c % m;
}

wumpus::wumpus(const wumpus& src)
    : height(src.height), width(src.width), posX(src.posX), posY(src.posY), coins(src.coins),
      board(duplicate(src)) {}

wumpus::~wumpus() { delete[] board; }

const wumpus& wumpus::operator=(const wumpus& src) {
    delete[] board;
    board = duplicate(src);
    height = src.height;
    width = src.width;
    posX = src.posX;
    posY = src.posY;
    coins = src.coins;
    return *this;
}

void wumpus::move(int x, int y) {
    if (x < 0 || y < 0 || x >= height || y >= width) throw std::out_of_range("move");
    if (std::abs(posX - x) + std::abs(posY - y) != 1) throw std::invalid_argument("move");
    posX = x;
    posY = y;
    coins += board[x * width + y];
    board[x * width + y] = 0;
}

wumpus operator%(const wumpus& src, int k) {
    if (k > src.height || k > src.width) throw std::out_of_range("k");
    wumpus part(k, k, 0, 0);
    for (int x = 0; x < k; x++)
        for (int y = 0; y < k; y++) part.board[x * k + y] = src.board[x * src.width + y];
    return part;
}

std::ostream& operator<<(std::ostream& stream, const wumpus& w) {
    stream << "Creatura: " << w.coins << endl;
    for (int c = 0; c < w.height * w.width; c++) {
        stream << (c == w.posX * w.width + w.posY ? "C" : w.board[c] != 0 ? "*" : "-");
        stream << ((c + 1) % w.width == 0 ? "\n" : " ");
    }
    return stream;
}
