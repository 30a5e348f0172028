/* Plays a test's operations on the student's counter. */
#include <stdio.h>
#include <string.h>

#include "counter.h"

int main(void) {
    Counter *counter = counter_new();
    char operation[16];
    int amount;
    while (scanf("%15s", operation) == 1) {
        if (strcmp(operation, "add") == 0 && scanf("%d", &amount) == 1) {
            counter_add(counter, amount);
        } else if (strcmp(operation, "reset") == 0) {
            counter_reset(counter);
        } else {
            printf("%d\n", counter_value(counter));
        }
    }
    counter_free(counter);
    return 0;
}
