/* Homework 4 - Formula 1
   La velocità cambia al più di un'unità per turno. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <conio.h>
#include "Pista.h"

struct macchina
{
       int x, y, deltax, deltay;
       char nome;
       int sbattuta;
};

int righe, colonne;

int fuori(struct macchina *m)
{
    if (m->x<0 || m->y<0 || m->x>=colonne || m->y>=righe) return 1;
    return therace[righe-1-m->y][m->x]=='#';
}

void stampa(struct macchina **m, int n)
{
     int i, r;
     char riga[81];
     for (r=0; r<righe; r++)
     {
         strcpy(riga, therace[r]);
         for (i=0; i<n; i++)
             if (m[i]->sbattuta==0 && m[i]->y==righe-1-r) riga[m[i]->x]=m[i]->nome;
         printf("%s\n", riga);
     }
}

void main()
{
     int n, x, y, i, vive, fine=0;
     char c;
     struct macchina **m;
     righe=sizeof(therace)/sizeof(char*);
     colonne=strlen(therace[0]);
     scanf("%d%d%d", &n, &x, &y);
     m=(struct macchina**)malloc(n*sizeof(struct macchina*));
     for (i=0; i<n; i++)
     {
         m[i]=(struct macchina*)calloc(1, sizeof(struct macchina));
         do c=getchar(); while (c<'A' || c>'Z');
         m[i]->nome=c;
         m[i]->x=x;
         m[i]->y=y;
         m[i]->sbattuta=fuori(m[i]);
     }
     while (!fine)
     {
           stampa(m, n);
           vive=0;
           for (i=0; i<n; i++)
           {
               if (m[i]->sbattuta) continue;   /* è già fuori gara */
               c=leggiMossa();
               if (c=='q') { fine=1; break; }
               m[i]->x+=m[i]->deltax+=delta[c-48][0];
               m[i]->y+=m[i]->deltay+=delta[c-48][1];
               if (fuori(m[i])) m[i]->sbattuta=1;
               else
               {
                   vive++;
                   if (therace[righe-1-m[i]->y][m[i]->x]!=' ') fine=1;
               }
           }
           if (vive==0) fine=1;
     }
     system("PAUSE");
     getch();
}
