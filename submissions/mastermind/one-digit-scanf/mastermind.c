#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int soluzione[4], tentativo[4];
    int corrette, spostate, n = 0, i, j;

    srand(time(NULL));
    for (i = 0; i < 4; i++)
        soluzione[i] = rand() % 10;

    do {
        printf("Tentativo n. %d ", ++n);
        for (i = 0; i < 4; i++)
            scanf("%1d", &tentativo[i]);
        corrette = spostate = 0;
        for (i = 0; i < 4; i++) {
            if (tentativo[i] == soluzione[i]) {
                corrette++;
                continue;
            }
            for (j = 0; j < 4 && soluzione[j] != tentativo[i]; j++)
                ;
            if (j < 4)
                spostate++;
        }
        printf("%d %d\n", corrette, spostate);
    } while (corrette != 4);

    printf("Bravo, hai indovinato in %d tentativi!\n", n);
    return 0;
}
