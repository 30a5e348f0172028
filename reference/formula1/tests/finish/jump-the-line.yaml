visible: true
hint:
  en: >-
    The variants differ here: in normal a car must land on the finish, in optional it is enough to
    pass over it. Follow one of them throughout.
  it: >-
    Qui le varianti differiscono: in normal bisogna fermarsi sul traguardo, in optional basta
    passarci sopra. Seguine una sola in tutto il programma.
