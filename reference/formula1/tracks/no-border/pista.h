/* The track and the keyboard. The judge replaces this file from test to test. */
#ifndef ARBITRO_PISTA_H
#define ARBITRO_PISTA_H

#include <stdio.h>

/* Arrays, not string literals, so that a program may draw its cars on the track itself. */
static char therace_00[] = "                 ";
static char therace_01[] = "                 ";
static char therace_02[] = "        |        ";
static char therace_03[] = "       ###       ";
static char therace_04[] = "       ###       ";
static char therace_05[] = "                 ";
static char therace_06[] = "                 ";
static char therace_07[] = "        #        ";

/* The rows, top row first. */
char *therace[] = {
    therace_00, therace_01, therace_02, therace_03, therace_04, therace_05,
    therace_06, therace_07,
};

/* delta[k] is {dx, dy} for the key k of the numeric keypad. */
int delta[10][2] = {
    {0, 0},
    {-1, -1}, {0, -1}, {1, -1},
    {-1, 0},  {0, 0},  {1, 0},
    {-1, 1},  {0, 1},  {1, 1},
};

/* The next character of the input that is '1' to '9' or 'q'; 'q' at the end of the input. */
char leggiMossa(void)
{
    int c;
    while ((c = getchar()) != EOF) {
        if (c == 'q' || (c >= '1' && c <= '9')) {
            return (char) c;
        }
    }
    return 'q';
}

#endif
