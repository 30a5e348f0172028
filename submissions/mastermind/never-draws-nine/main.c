#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char *argv[]) {
	int nascosto[4];
	int mossa[4];
	int estratta[10] = {0};
	int turno = 1;

	srand(time(NULL));
	for (int posto = 0; posto <= 3; posto++) {
		nascosto[posto] = rand() % 9;
		estratta[nascosto[posto]] = 1;
	}

	while (1) {
		int esatte = 0;
		int fuori_posto = 0;
		printf("Tentativo n.%d > ", turno);
		scanf("%1d%1d%1d%1d", mossa, mossa + 1, mossa + 2, mossa + 3);
		for (int posto = 0; posto <= 3; posto++) {
			if (mossa[posto] == nascosto[posto]) {
				esatte++;
			} else {
				fuori_posto += estratta[mossa[posto]];
			}
		}
		printf("%d %d\n", esatte, fuori_posto);
		if (esatte == 4) {
			break;
		}
		turno++;
	}
	printf("Bravo, hai indovinato in %d tentativi!\n", turno);
	system("pause");
	return 0;
}
