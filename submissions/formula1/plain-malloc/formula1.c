#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "pista.h"

#define ROWS ((int) (sizeof therace / sizeof therace[0]))
#define COLUMNS ((int) strlen(therace[0]))

typedef struct {
    int x, y, dx, dy;
    char letter;
    int crashed;
} Car;

static char cell(int x, int y)
{
    if (x < 0 || x >= COLUMNS || y < 0 || y >= ROWS)
        return '#';
    return therace[ROWS - 1 - y][x];
}

static void show(const Car *cars, int n)
{
    for (int y = ROWS - 1; y >= 0; y--) {
        for (int x = 0; x < COLUMNS; x++) {
            char shown = cell(x, y);
            for (int i = 0; i < n; i++)
                if (!cars[i].crashed && cars[i].x == x && cars[i].y == y)
                    shown = cars[i].letter;
            putchar(shown);
        }
        putchar('\n');
    }
}

/* Returns whether the race goes on. */
static int play_round(Car *cars, int n)
{
    int racing = 0, won = 0;
    for (Car *car = cars; car < cars + n; car++) {
        if (car->crashed)
            continue;
        char key = leggiMossa();
        if (key == 'q')
            return 0;
        car->dx += delta[key - '0'][0];
        car->dy += delta[key - '0'][1];
        car->x += car->dx;
        car->y += car->dy;
        char under = cell(car->x, car->y);
        car->crashed = under == '#';
        racing += !car->crashed;
        won |= under == '|' || under == '@';
    }
    return racing > 0 && !won;
}

int main(void)
{
    int n, x, y;
    if (scanf("%d %d %d", &n, &x, &y) != 3)
        return 1;
    Car *cars = malloc(n * sizeof *cars);
    for (int i = 0; i < n; i++) {
        cars[i] = (Car) {.x = x, .y = y, .crashed = cell(x, y) == '#'};
        scanf(" %c", &cars[i].letter);
    }
    do
        show(cars, n);
    while (play_round(cars, n));
    free(cars);
    return 0;
}
