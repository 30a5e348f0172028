#include <iostream>
using namespace std;

class wumpus
{
	int righe, colonne, px, py, punteggio;
	int **gettoni;
	void crea(int, int);
	void distruggi();
public:
	wumpus(int n, int m, int i, int j);
	void move(int x, int y);
	wumpus &operator=(const wumpus &);
	wumpus operator%(int);
	~wumpus() { distruggi(); }
	friend ostream &operator<<(ostream &, const wumpus &);
};
