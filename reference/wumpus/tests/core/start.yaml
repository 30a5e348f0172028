visible: true
hint:
  en: >-
    The creature collects the tokens of the cell where it starts. (0, 0) holds none, so it prints
    as -.
  it: >-
    La creatura raccoglie i gettoni della casella da cui parte. (0, 0) non ne ha, quindi si stampa
    come -.
