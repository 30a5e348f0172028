#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "pista.h"

struct car { int pos[2], vel[2], out; char name; } *grid;
int total, h, w;

int at(const int pos[2])
{
  return pos[0] >= 0 && pos[0] < w && pos[1] >= 0 && pos[1] < h ? therace[h - pos[1] - 1][pos[0]] : '#';
}

void draw(void)
{
  int p[2], k;
  for (p[1] = h - 1; p[1] >= 0; p[1]--, putchar('\n'))
    for (p[0] = 0; p[0] < w; p[0]++) {
      for (k = 0; k < total; k++)
        if (!grid[k].out && memcmp(grid[k].pos, p, sizeof p) == 0) break;
      putchar(k < total ? grid[k].name : at(p));
    }
}

int main(void)
{
  int start[2], k, axis, key, alive, winners = 0;
  h = sizeof therace / sizeof *therace;
  w = strlen(*therace);
  scanf("%d%d%d", &total, start, start + 1);
  grid = calloc(total, sizeof(struct car));
  for (k = 0; k < total; k++) {
    scanf(" %c", &grid[k].name);
    memcpy(grid[k].pos, start, sizeof start);
    grid[k].out = at(start) == '#';
  }
  do {
    draw();
    for (alive = k = 0; k < total; k++) {
      if (grid[k].out) continue;
      if ((key = leggiMossa()) == 'q') return 0;
      for (axis = 0; axis < 2; axis++)
        grid[k].pos[axis] += grid[k].vel[axis] += delta[key - '0'][axis];
      if (at(grid[k].pos) == '#') grid[k].out = 1;
      else alive++;
      if (strchr("|@", at(grid[k].pos))) winners++;
    }
  } while (alive && !winners);
  return 0;
}
