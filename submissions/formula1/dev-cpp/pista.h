/* pista di prova, più piccola di quella vera */
char *therace[] = {"#####", "#  |#", "#####"};
