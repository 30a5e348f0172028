visible: true
hint:
  en: >-
    A start on the finish wins nothing: only a move can win.
  it: >-
    Partire sul traguardo non fa vincere: si vince solo con una mossa.
