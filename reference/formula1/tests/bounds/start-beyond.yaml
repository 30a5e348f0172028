visible: true
hint:
  en: >-
    A start off the grid prints one frame without cars.
  it: >-
    Una partenza fuori dalla matrice stampa la pista una sola volta, senza macchinine.
