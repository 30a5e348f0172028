visible: true
hint:
  en: >-
    After an illegal move the game goes on: print a message or throw an exception if you like, but
    don't end the program.
  it: >-
    Dopo una mossa non lecita il gioco continua: stampa pure un messaggio o lancia un'eccezione,
    ma non terminare il programma.
