visible: true
hint:
  en: >-
    The variants differ here: in normal only the landing cell counts, in optional any wall on the
    path. Follow one of them throughout.
  it: >-
    Qui le varianti differiscono: in normal conta solo la casella di arrivo, in optional ogni muro
    sul percorso. Seguine una sola in tutto il programma.
