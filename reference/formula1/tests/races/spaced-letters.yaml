visible: true
hint:
  en: >-
    White space between the letters is skipped, and q ends the program even in the middle of a
    round.
  it: >-
    Gli spazi tra le lettere vanno saltati, e q termina il programma anche a metà di un turno.
