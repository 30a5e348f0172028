/* Invece di una struct allocata con malloc uso cinque vettori paralleli. */
#include <stdio.h>
#include <string.h>
#include "pista.h"

#define MAX 100

int X[MAX], Y[MAX], DX[MAX], DY[MAX];
char NOME[MAX];

int main()
{
    int R = sizeof(therace) / sizeof(char *), C = strlen(therace[0]);
    int n, x, y, i, gioca = 1;

#define PISTA(x, y) ((x) < 0 || (x) >= C || (y) < 0 || (y) >= R ? '#' : therace[R - 1 - (y)][x])

    scanf("%d %d %d", &n, &x, &y);
    if (n > MAX) {
        fprintf(stderr, "servirebbe una struct con malloc(n)\n");
        return 1;
    }
    for (i = 0; i < n; i++) {
        scanf(" %c", NOME + i);
        X[i] = x;
        Y[i] = y;
    }
    while (gioca) {
        int vive = 0;
        for (y = R - 1; y >= 0; y--) {
            for (x = 0; x < C; x++) {
                char c = PISTA(x, y);
                for (i = 0; i < n && c != '#'; i++)
                    if (X[i] == x && Y[i] == y) c = NOME[i];
                putchar(c);
            }
            putchar('\n');
        }
        for (i = 0; i < n; i++) {
            int tasto;
            if (PISTA(X[i], Y[i]) == '#') continue;
            tasto = leggiMossa();
            if (tasto == 'q') return 0;
            DX[i] += (tasto - '1') % 3 - 1;
            DY[i] += (tasto - '1') / 3 - 1;
            X[i] += DX[i];
            Y[i] += DY[i];
            if (PISTA(X[i], Y[i]) == ' ') vive++;
            else if (PISTA(X[i], Y[i]) != '#') gioca = 0;
        }
        if (!vive) gioca = 0;
    }
    return 0;
}
