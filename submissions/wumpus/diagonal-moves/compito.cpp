#include "compito.h"
#include <cstdlib>

wumpus::wumpus(int N, int M, int I, int J)
{
    n = N > 0 ? N : 1;
    m = M > 0 ? M : 1;
    i = I >= 0 && I < n ? I : 0;
    j = J >= 0 && J < m ? J : 0;
    mat = new int*[n];
    for (int r = 0; r < n; r++) {
        mat[r] = new int[m];
        for (int c = 0; c < m; c++) mat[r][c] = r + c;
    }
    punti = mat[i][j];
    mat[i][j] = 0;
}

void wumpus::move(int x, int y)
{
    if (x < 0 || x >= n || y < 0 || y >= m) return;
    if (abs(x - i) > 1 || abs(y - j) > 1) return;   // al più una casella
    i = x;
    j = y;
    punti += mat[i][j];
    mat[i][j] = 0;
}

ostream& operator<<(ostream& os, const wumpus& w)
{
    os << "Creatura: " << w.punti << endl;
    for (int r = 0; r < w.n; r++) {
        for (int c = 0; c < w.m; c++)
            if (r == w.i && c == w.j) os << "C ";
            else if (w.mat[r][c] == 0) os << "- ";
            else os << "* ";
        os << endl;
    }
    return os;
}

wumpus wumpus::operator%(int k)
{
    if (k <= 0 || k > n || k > m) k = 1;
    wumpus w(k, k, 0, 0);
    for (int r = 0; r < k; r++)
        for (int c = 0; c < k; c++) w.mat[r][c] = mat[r][c];
    return w;
}

wumpus::~wumpus()
{
    for (int r = 0; r < n; r++) delete[] mat[r];
    delete[] mat;
}
