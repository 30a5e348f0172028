#ifndef CAR_H
#define CAR_H

struct car {
    char letter;
    int x, y, dx, dy;
};

void car_push(struct car *car, const int change[2]);

#endif
