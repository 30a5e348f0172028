#include <iostream>
#include <stdexcept>

struct wumpus {
    wumpus(int n, int m, int i, int j);
    wumpus(const wumpus& src);
    ~wumpus();
    const wumpus& operator=(const wumpus& src);
    void move(int x, int y);

    int height, width, posX, posY, coins;
    int* board;
};

wumpus operator%(const wumpus& src, int k);
std::ostream& operator<<(std::ostream& stream, const wumpus& w);
