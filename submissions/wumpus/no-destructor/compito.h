#include <iostream>

class wumpus {
    bool* taken;
    int n, m, at, score;

public:
    wumpus(int = 1, int = 1, int = 0, int = 0);
    wumpus(const wumpus&);
    wumpus operator=(const wumpus&);
    void move(const int&, const int&);
    wumpus operator%(const int&) const;
    void print(std::ostream&) const;
};

std::ostream& operator<<(std::ostream&, const wumpus&);
