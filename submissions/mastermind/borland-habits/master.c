/* Master Mind - la soluzione è di 4 cifre */
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>

int sol[4], ten[4];

void main()
{
	int numero, k, c, s, volte;
	clrscr();
	printf("*** MASTER MIND ***\n");
	printf("Indovina 4 cifre da 0 a 9: vinci quando la risposta è 4 0\n\n");
	randomize();
	for (k=0; k<4; k++) sol[k] = random(10);
	c = 0;
	for (volte=0; c!=4; volte++)
	{
		printf("Tentativo n. %d: ", volte+1);
		scanf("%d", &numero);
		for (k=3; k>=0; k--) { ten[k] = numero%10; numero = numero/10; }
		c = 0; s = 0;
		for (k=0; k<4; k++)
			if (ten[k]==sol[k]) c = c+1;
			else if (ten[k]==sol[0] || ten[k]==sol[1] || ten[k]==sol[2] || ten[k]==sol[3]) s = s+1;
		printf("%d%d\n\n", c, s);
	}
	printf("Bravo, hai indovinato in %d tentativi!\n", volte);
	system("PAUSE");
	getch();
}
