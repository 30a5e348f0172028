/* One declaration a line. A source gets those that it calls and does not define. */
void randomize(void);
int arbitro_random(int);
int getch(void);
void clrscr(void);
void delay(unsigned);
