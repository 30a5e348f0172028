visible: true
hint:
  en: >-
    q ends the program at once: no further move and no further frame.
  it: >-
    q termina subito il programma: nessun'altra mossa e nessun'altra stampa.
