#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define CIFRE 4

static int minimo(int a, int b) { return a < b ? a : b; }

/* Each digit of the secret is used once, as in the board game. */
static int in_comune(const char *a, const char *b) {
  int in_a[10] = {0}, in_b[10] = {0}, totale = 0;
  for (int i = 0; i < CIFRE; i++) {
    in_a[a[i] - '0']++;
    in_b[b[i] - '0']++;
  }
  for (int cifra = 0; cifra < 10; cifra++) totale += minimo(in_a[cifra], in_b[cifra]);
  return totale;
}

int main(void) {
  char segreto[CIFRE + 1], riga[32];
  int prove = 0, neri = 0;
  srand(getpid());
  snprintf(segreto, sizeof segreto, "%04d", rand() % 10000);
  while (neri < CIFRE) {
    printf("Tentativo n. %d\n", ++prove);
    if (!fgets(riga, sizeof riga, stdin)) return 1;
    neri = 0;
    for (int i = 0; i < CIFRE; i++) neri += riga[i] == segreto[i];
    printf("%d %d\n", neri, in_comune(segreto, riga) - neri);
  }
  printf("Bravo, hai indovinato in %d tentativi!\n", prove);
}
