// Formula 1: prima leggo le mosse, poi muovo, poi controllo chi è arrivato
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "pista.h"

#define VERO 1
#define FALSO 0

typedef struct {
    int x;
    int y;
    int deltax;
    int deltay;
    char lettera;
    char mossa;
    int rotta;
} macchina;

int altezza() { return sizeof(therace) / sizeof(therace[0]); }
int larghezza() { return strlen(therace[0]); }

char sotto(macchina *m)
{
    if (m->x < 0 || m->x > larghezza() - 1) return '#';
    if (m->y < 0 || m->y > altezza() - 1) return '#';
    return therace[altezza() - 1 - m->y][m->x];
}

void mostra(macchina *m, int n)
{
    char schermo[25][81];
    int i;
    for (i = 0; i < altezza(); i++) strcpy(schermo[i], therace[i]);
    for (i = 0; i < n; i++)
        if (m[i].rotta == FALSO) schermo[altezza() - 1 - m[i].y][m[i].x] = m[i].lettera;
    for (i = 0; i < altezza(); i++) puts(schermo[i]);
}

int main(int argc, char *argv[])
{
    int n, x, y, i, rotte, arrivata = FALSO;
    macchina *m;
    scanf("%d %d %d", &n, &x, &y);
    m = (macchina *)calloc(n, sizeof(macchina));
    for (i = 0; i < n; i++) {
        scanf(" %c", &m[i].lettera);
        m[i].x = x;
        m[i].y = y;
        if (sotto(&m[i]) == '#') m[i].rotta = VERO;
    }
    do {
        mostra(m, n);
        for (i = 0; i < n; i++) {
            m[i].mossa = leggiMossa();
            if (m[i].mossa == 'q') exit(0);
        }
        rotte = 0;
        for (i = 0; i < n; i++) {
            if (m[i].rotta == FALSO) {
                m[i].deltax = m[i].deltax + delta[m[i].mossa - '0'][0];
                m[i].deltay = m[i].deltay + delta[m[i].mossa - '0'][1];
                m[i].x = m[i].x + m[i].deltax;
                m[i].y = m[i].y + m[i].deltay;
            }
            if (sotto(&m[i]) == '#') { m[i].rotta = VERO; rotte++; }
            if (sotto(&m[i]) == '|' || sotto(&m[i]) == '@') arrivata = VERO;
        }
    } while (rotte < n && arrivata == FALSO);
    system("PAUSE");
    return 0;
}
