#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main()
{
    char codice[5] = "", prova[5];
    int iterazioni = 0;

    srand((unsigned) time(0));
    while (strlen(codice) < 4)
        codice[strlen(codice)] = '0' + (rand() - 1) / (RAND_MAX / 10);

    do
    {
        int giuste = 0, altrove = 0;
        printf("Tentativo n. %d\n", iterazioni);
        scanf("%4s", prova);
        for (int p = 0; prova[p] != '\0'; p++)
        {
            if (prova[p] == codice[p])
                giuste += 1;
            else if (strchr(codice, prova[p]) != NULL)
                altrove += 1;
        }
        printf("%i %i\n", giuste, altrove);
        iterazioni += 1;
    }
    while (strcmp(prova, codice) != 0);

    printf("Bravo, hai indovinato in %i tentativi!\n", iterazioni);
    return EXIT_SUCCESS;
}
