#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct risposta { int corrette, spostate; };

/* A digit that the secret holds twice is counted twice. */
struct risposta confronta(const short *x, const short *y)
{
    struct risposta r = {0, 0};
    for (int a = 0; a < 4; ++a)
        if (y[a] == x[a])
            ++r.corrette;
        else
            for (int b = 0; b < 4; ++b)
                if (y[a] == x[b])
                    ++r.spostate;
    return r;
}

int main(void)
{
    srand(time(NULL));
    short x[] = {rand() % 10, rand() % 10, rand() % 10, rand() % 10};
    struct risposta r;
    unsigned giro = 0;
    do {
        int letto;
        printf("Tentativo n. %u\n", ++giro);
        if (scanf("%d", &letto) != 1)
            return 1;
        short y[] = {letto / 1000, letto / 100 % 10, letto / 10 % 10, letto % 10};
        r = confronta(x, y);
        printf("%d %d\n", r.corrette, r.spostate);
    } while (r.corrette < 4);
    printf("Bravo, hai indovinato in %u tentativi!\n", giro);
}
