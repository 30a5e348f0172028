hint:
  en: >-
    A k that is 0 or less, or above the rows or the columns, may give a default, throw, exit or
    fail an assert. It must not crash, hang, read outside the world or change p.
  it: >-
    Un k minore o uguale a 0, o maggiore delle righe o delle colonne, può dare un risultato di
    default, un'eccezione, un exit o un assert fallito. Non deve causare crash, cicli infiniti o
    letture fuori dal mondo, né modificare p.
