#include <stdlib.h>

#include "counter.h"

struct Counter {
    int value;
};

Counter *counter_new(void) { return calloc(1, sizeof(Counter)); }

void counter_add(Counter *counter, int amount) { counter->value += amount; }

int counter_value(const Counter *counter) { return counter->value; }

void counter_reset(Counter *counter) { counter->value = 0; }

void counter_free(Counter *counter) { free(counter); }
