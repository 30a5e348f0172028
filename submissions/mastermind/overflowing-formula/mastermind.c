#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define N 10

void genera(int v[]) {
    int i = 0;
    srand(time(NULL));
    while (i < 4) v[i++] = N*(rand()-1)/RAND_MAX;
}

void leggi(int v[]) {
    int letti = 0, c;
    while (letti < 4 && (c = getchar()) != EOF)
        if (c >= '0' && c <= '9') v[letti++] = c - '0';
}

int presente(int x, int v[]) {
    return x == v[0] || x == v[1] || x == v[2] || x == v[3];
}

int rispondi(int s[], int t[]) {
    int i, a = 0, b = 0;
    for (i = 3; i >= 0; i--) {
        if (s[i] == t[i]) a++;
        if (s[i] != t[i] && presente(t[i], s)) b++;
    }
    printf("%d %d\n", a, b);
    return a == 4;
}

int main() {
    int s[4], t[4], k = 0;
    genera(s);
    do {
        k++;
        printf("\nTentativo n. %d\n", k);
        leggi(t);
    } while (!rispondi(s, t));
    printf("Bravo, hai indovinato in %d tentativi!", k);
    return 0;
}
