visible: true
hint:
  en: >-
    A start in a wall prints one frame without cars, and the program ends.
  it: >-
    Una partenza dentro un muro stampa la pista una sola volta, senza macchinine, e il programma
    termina.
