/* The first version of the handout, before int soluzione[4], tentativo[4]; */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char *argv[])
{
  int A, B, C, D, A1, B1, C1, D1;
  int Corrette = 0, Spostate = 0, Niterazioni = 0;

  srand(time(NULL));
  A = rand() % 10; B = rand() % 10; C = rand() % 10; D = rand() % 10;

  while (Corrette != 4)
  {
    Corrette = 0;
    Spostate = 0;
    printf("Tentativo n. %d\n", Niterazioni + 1);
    scanf("%1d%1d%1d%1d", &A1, &B1, &C1, &D1);
    if (A1 == A) Corrette++; else if (A1 == B || A1 == C || A1 == D) Spostate++;
    if (B1 == B) Corrette++; else if (B1 == A || B1 == C || B1 == D) Spostate++;
    if (C1 == C) Corrette++; else if (C1 == A || C1 == B || C1 == D) Spostate++;
    if (D1 == D) Corrette++; else if (D1 == A || D1 == B || D1 == C) Spostate++;
    printf("%d %d\n", Corrette, Spostate);
    Niterazioni = Niterazioni + 1;
  }
  printf("Bravo, hai indovinato in %d tentativi!\n", Niterazioni);
}
