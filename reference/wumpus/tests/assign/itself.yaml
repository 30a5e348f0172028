visible: true
hint:
  en: >-
    p = p must leave p as it is: check for it before you free the old cells. After q = p the two
    games share nothing.
  it: >-
    p = p deve lasciare p com'è: controllalo prima di liberare le vecchie caselle. Dopo q = p i
    due giochi non condividono nulla.
