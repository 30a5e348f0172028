#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main(){
int comb[4],num[4],ok=0,quasi,cont=0,trovato,i,h;
char ch;
srand(time(NULL));
for(i=0;i<4;i++){comb[i]=(int)(10.0*rand()/(RAND_MAX+1.0));}
while(ok<4){
  cont++;
  printf("Tentativo n. %d:\n",cont);
  for(i=0;i<4;i++){scanf(" %c",&ch);num[i]=ch-48;}
  ok=0;quasi=0;
  for(i=0;i<4;i++){
    trovato=0;
    for(h=0;h<4;h++){if(num[i]==comb[h]){trovato=1;}}
    if(num[i]==comb[i]){ok++;}
    else if(trovato==1){quasi++;}
  }
  printf("%d %d\n",quasi,ok);
}
printf("Bravo, hai indovinato in %d tentativi!\n",cont);
return 0;
}
