#include "Compito.h"

void errore(char *perche){
     cout << "Errore: " << perche << endl;
     system("PAUSE");
     exit(1);
}

wumpus::wumpus(int righe, int colonne, int i, int j){
     if(righe<=0 || colonne<=0) errore("dimensioni");
     if(i<0 || j<0 || i>=righe || j>=colonne) errore("posizione");
     n=righe; m=colonne; x=i; y=j;
     mondo=new int[n*m];
     for(int c=0; c<n*m; c++) mondo[c]=c/m+c%m;
     punti=mondo[x*m+y];
     mondo[x*m+y]=VUOTA;
}

void wumpus::copia(wumpus& p){
     n=p.n; m=p.m; x=p.x; y=p.y; punti=p.punti;
     mondo=new int[n*m];
     for(int c=0; c<n*m; c++) mondo[c]=p.mondo[c];
}

wumpus::wumpus(const wumpus& p){
     copia((wumpus&)p);
}

bool wumpus::move(int a, int b){
     // può muoversi solo di una casella
     if(a<0 || b<0 || a>=n || b>=m || (a-x)*(a-x)+(b-y)*(b-y)!=1){
          cout << "Mossa non valida!" << endl;
          return false;
     }
     x=a; y=b;
     punti+=mondo[x*m+y];
     mondo[x*m+y]=VUOTA;
     return true;
}

void wumpus::operator=(wumpus& p){
     if(&p==this) return;
     delete[] mondo;
     copia(p);
}

wumpus operator%(wumpus& p, int k){
     if(k<1 || k>p.n || k>p.m) errore("k");
     wumpus r(k, k, 0, 0);
     for(int c=0; c<k*k; c++) r.mondo[c]=p.mondo[c/k*p.m+c%k];
     return r;
}

ostream& operator<<(ostream& os, wumpus p){
     cout << "Creatura:" << p.punti;
     for(int c=0; c<p.n*p.m; c++){
          if(c%p.m==0) cout << endl;
          if(c==p.x*p.m+p.y) cout << "C\t";
          else if(p.mondo[c]==VUOTA) cout << "-\t";
          else cout << "*\t";
     }
     return os;
}
