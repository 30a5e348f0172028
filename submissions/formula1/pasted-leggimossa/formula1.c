#include <stdio.h>
#include <stdlib.h>
#include "pista.h"

/* presa da PacMan, così com'è */
char leggiMossa(void)
{
    int c;
    do c = getchar(); while (c != EOF && c != 'q' && (c < '1' || c > '9'));
    return c == EOF ? 'q' : c;
}

struct macchina { int x, y; char nome; };

int main()
{
    int n, i;
    struct macchina *m = malloc(sizeof(struct macchina));
    scanf("%d %d %d %c", &n, &m->x, &m->y, &m->nome);
    do {
        /* da finire: mancano le macchinine */
        for (i = 0; i < sizeof(therace) / sizeof(char *); i++) puts(therace[i]);
    } while (leggiMossa() != 'q');
    return 0;
}
