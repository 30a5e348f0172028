/* Versione opzionale. Le macchinine in gara stanno in una lista. */
#include <stdlib.h>
#include <string.h>
#include "pista.h"

enum esito { CORRE, SBATTE, VINCE };

struct auto_ {
  int x, y, vx, vy;
  char nome;
  struct auto_ *prossima;
};

static const int H = sizeof(therace) / sizeof(*therace);

static enum esito guarda(int x, int y) {
  if ((unsigned)y >= (unsigned)H || (size_t)x >= strlen(*therace)) return SBATTE;
  switch (therace[H - 1 - y][x]) {
    case '#': return SBATTE;
    case '@':
    case '|': return VINCE;
    default: return CORRE;
  }
}

static enum esito percorri(struct auto_ *a) {
  int passi = abs(a->vx) > abs(a->vy) ? abs(a->vx) : abs(a->vy);
  enum esito e = passi ? CORRE : guarda(a->x, a->y);
  for (int i = 1; i <= passi && e == CORRE; i++)
    e = guarda(a->x + i * a->vx / passi, a->y + i * a->vy / passi);
  a->x += a->vx;
  a->y += a->vy;
  return e;
}

/* Scrive le macchinine sulla pista, la stampa, e al ritorno le cancella. */
static void disegna(struct auto_ *a) {
  if (!a) {
    for (int r = 0; r < H; r++) puts(therace[r]);
    return;
  }
  char *casella = &therace[H - 1 - a->y][a->x], sotto = *casella;
  *casella = a->nome;
  disegna(a->prossima);
  *casella = sotto;
}

int main(void) {
  struct auto_ *testa = NULL, **p = &testa;
  int n, x, y, vinto = 0;
  scanf("%d %d %d", &n, &x, &y);
  for (; n > 0 && guarda(x, y) != SBATTE; n--, p = &(*p)->prossima) {
    *p = calloc(1, sizeof **p);
    (*p)->x = x;
    (*p)->y = y;
    scanf(" %c", &(*p)->nome);
  }
  do {
    disegna(testa);
    for (p = &testa; *p;) {
      char mossa = leggiMossa();
      if (mossa == 'q') exit(1);
      (*p)->vx += delta[mossa - '0'][0];
      (*p)->vy += delta[mossa - '0'][1];
      enum esito e = percorri(*p);
      vinto |= e == VINCE;
      if (e == SBATTE) *p = (*p)->prossima;
      else p = &(*p)->prossima;
    }
  } while (testa && !vinto);
}
