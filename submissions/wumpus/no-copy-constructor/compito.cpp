#include "compito.h"

void wumpus::crea(int n, int m)
{
	righe = n;
	colonne = m;
	gettoni = new int *[n];
	for (int a = 0; a < n; a++)
	{
		gettoni[a] = new int[m];
		for (int b = 0; b < m; b++)
			gettoni[a][b] = a + b;
	}
}

void wumpus::distruggi()
{
	while (righe > 0)
		delete[] gettoni[--righe];
	delete[] gettoni;
}

wumpus::wumpus(int n, int m, int i, int j)
{
	if (n < 1 || m < 1)
		n = m = 3;
	crea(n, m);
	px = (i >= 0 && i < n) ? i : 0;
	py = (j >= 0 && j < m) ? j : 0;
	punteggio = gettoni[px][py];
	gettoni[px][py] = 0;
}

void wumpus::move(int x, int y)
{
	bool vicina = (x == px && (y == py - 1 || y == py + 1)) || (y == py && (x == px - 1 || x == px + 1));
	if (!vicina || x < 0 || y < 0 || x >= righe || y >= colonne)
	{
		cerr << "spostamento non ammesso\n";
		return;
	}
	punteggio += gettoni[px = x][py = y];
	gettoni[x][y] = 0;
}

wumpus &wumpus::operator=(const wumpus &p)
{
	if (this == &p)
		return *this;
	distruggi();
	crea(p.righe, p.colonne);
	for (int a = 0; a < righe; a++)
		for (int b = 0; b < colonne; b++)
			gettoni[a][b] = p.gettoni[a][b];
	px = p.px;
	py = p.py;
	punteggio = p.punteggio;
	return *this;
}

wumpus wumpus::operator%(int k)
{
	if (k < 1 || k > righe || k > colonne)
		return wumpus(1, 1, 0, 0);
	wumpus ris(k, k, 0, 0);
	for (int a = 0; a < k; a++)
		for (int b = 0; b < k; b++)
			ris.gettoni[a][b] = gettoni[a][b];
	return ris;
}

ostream &operator<<(ostream &os, const wumpus &p)
{
	os << "Creatura: " << p.punteggio << endl;
	for (int a = 0; a < p.righe; a++)
	{
		for (int b = 0; b < p.colonne; b++)
			if (a == p.px && b == p.py)
				os << "C ";
			else
				os << (p.gettoni[a][b] == 0 ? "- " : "* ");
		os << endl;
	}
	return os;
}
