#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Plays one game; 0 when the input has run out. */
int partita(void) {
    char *cifre = malloc(4);
    char *risposta = malloc(16);
    for (char *c = cifre; c < cifre + 4; c++) *c = "0123456789"[rand() % 10];

    for (int numero = 1;; numero++) {
        int conteggi[3] = {0, 0, 0};
        printf("Tentativo n. %d\n", numero);
        if (scanf("%15s", risposta) == EOF) return 0;
        for (int i = 0; i < 4; i++)
            conteggi[risposta[i] == cifre[i] ? 0 : memchr(cifre, risposta[i], 4) ? 1 : 2]++;
        printf("%d %d\n", conteggi[0], conteggi[1]);
        if (conteggi[0] == 4) {
            printf("Bravo, hai indovinato in %d tentativi!\n", numero);
            return 1;
        }
    }
}

int main(void) {
    srand(time(NULL));
    while (partita()) puts("");
    return 0;
}
