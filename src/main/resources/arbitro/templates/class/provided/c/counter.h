#ifndef COUNTER_H
#define COUNTER_H

typedef struct Counter Counter;

Counter *counter_new(void);
void counter_add(Counter *counter, int amount);
int counter_value(const Counter *counter);
void counter_reset(Counter *counter);
void counter_free(Counter *counter);

#endif
