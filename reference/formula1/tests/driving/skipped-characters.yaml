visible: true
hint:
  en: >-
    Every character but 1 to 9 and q is skipped, 0 and the capital Q too.
  it: >-
    Ogni carattere diverso da 1-9 e q va saltato, anche lo 0 e la Q maiuscola.
