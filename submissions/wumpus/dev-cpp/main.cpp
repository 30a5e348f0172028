#include "Compito.h"

int main(){
    wumpus p(3, 5, 0, 2);
    p.move(1, 2);
    cout << p << endl;
    system("PAUSE");
    return 0;
}
