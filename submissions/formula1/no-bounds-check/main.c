#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "pista.h"

typedef struct macchinina {
	char scuderia;
	int x, y, deltax, deltay, inGara;
} Macchinina;

int righe = sizeof(therace) / sizeof(therace[0]);

char casella(Macchinina m) {
	return therace[righe - m.y - 1][m.x];
}

char daMostrare(Macchinina *v, int n, int r, int c) {
	while (n-- > 0)
		if (v[n].inGara && v[n].x == c && v[n].y == righe - r - 1)
			return v[n].scuderia;
	return therace[r][c];
}

int main() {
	int n, x, y, i, r, c, rimaste = 0, vittoria = 0;
	Macchinina *v;
	scanf("%d %d %d", &n, &x, &y);
	v = (Macchinina *) malloc(sizeof(Macchinina) * n);
	for (i = 0; i < n; i++) {
		scanf(" %c", &v[i].scuderia);
		v[i].x = x;
		v[i].y = y;
		v[i].deltax = v[i].deltay = 0;
		v[i].inGara = casella(v[i]) != '#';
		rimaste += v[i].inGara;
	}
	do {
		for (r = 0; r < righe; r++) {
			for (c = 0; therace[r][c] != '\0'; c++)
				printf("%c", daMostrare(v, n, r, c));
			printf("\n");
		}
		for (i = 0; i < n; i++) {
			if (v[i].inGara) {
				char mossa = leggiMossa();
				if (mossa == 'q')
					return 0;
				v[i].deltax += delta[mossa - '0'][0];
				v[i].deltay += delta[mossa - '0'][1];
				v[i].x += v[i].deltax;
				v[i].y += v[i].deltay;
				if (casella(v[i]) == '#') {
					v[i].inGara = 0;
					rimaste--;
				} else if (casella(v[i]) == '|' || casella(v[i]) == '@') {
					vittoria = 1;
				}
			}
		}
	} while (rimaste > 0 && !vittoria);
	return 0;
}
