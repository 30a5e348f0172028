#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "car.h"
#include "pista.h"

enum { HEIGHT = sizeof therace / sizeof therace[0] };

static char terrain(int x, int y)
{
    int width = (int)strlen(therace[0]);
    return (x >= 0 && y >= 0 && x < width && y < HEIGHT) ? therace[HEIGHT - 1 - y][x] : '#';
}

static void print_frame(const struct car *cars, int count)
{
    for (int row = 0; row < HEIGHT; row++) {
        char line[strlen(therace[row]) + 1];
        strcpy(line, therace[row]);
        for (int i = 0; i < count; i++)
            if (cars[i].y == HEIGHT - 1 - row)
                line[cars[i].x] = cars[i].letter;
        puts(line);
    }
}

int main(void)
{
    int count, x, y;
    scanf("%d %d %d", &count, &x, &y);
    struct car *cars = malloc(count * sizeof(struct car));
    for (int i = 0; i < count; i++) {
        char letter;
        scanf(" %c", &letter);
        cars[i] = (struct car){letter, x, y, 0, 0};
    }
    if (terrain(x, y) == '#')
        count = 0;

    bool finished = false;
    do {
        print_frame(cars, count);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            char key = leggiMossa();
            if (key == 'q')
                return EXIT_SUCCESS;
            car_push(&cars[i], delta[key - '0']);
            if (terrain(cars[i].x, cars[i].y) == '|')
                finished = true;
            if (terrain(cars[i].x, cars[i].y) != '#')
                cars[kept++] = cars[i];
        }
        count = kept;
    } while (count > 0 && !finished);
    return EXIT_SUCCESS;
}
