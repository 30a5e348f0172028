#include "car.h"

void car_push(struct car *car, const int change[2])
{
    car->dx += change[0];
    car->dy += change[1];
    car->x += car->dx;
    car->y += car->dy;
}
