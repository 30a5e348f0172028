#include <iostream>
using namespace std;

class wumpus
{
    int n, m, i, j, punti;
    int **mat;
public:
    wumpus(int, int, int, int);
    void move(int, int);
    friend ostream& operator<<(ostream&, const wumpus&);
    wumpus operator%(int);
    ~wumpus();
};
