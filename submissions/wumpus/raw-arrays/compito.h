#ifndef COMPITO_H
#define COMPITO_H

#include <iostream>

class wumpus {
public:
    wumpus(int n, int m, int i, int j);
    wumpus(const wumpus& other);
    ~wumpus();

    void move(int x, int y);
    wumpus& operator=(const wumpus& other);
    wumpus operator%(int k) const;
    friend std::ostream& operator<<(std::ostream& out, const wumpus& game);

private:
    void allocate(int n, int m);
    void release();
    void copyFrom(const wumpus& other);
    void enter(int x, int y);

    int** cells;
    int rows, columns;
    int row, column;
    int score;
};

#endif
