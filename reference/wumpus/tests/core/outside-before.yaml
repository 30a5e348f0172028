hint:
  en: >-
    A move is legal only to one of the four neighbouring cells, inside the world. Any other move
    must change nothing.
  it: >-
    Una mossa è lecita solo verso una delle quattro caselle vicine, dentro il mondo. Ogni altra
    mossa non deve cambiare nulla.
