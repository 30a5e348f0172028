visible: true
hint:
  en: >-
    A car that crashed is not drawn and reads no move; the others race on.
  it: >-
    Una macchinina che ha sbattuto non si mostra e non legge mosse; le altre continuano la gara.
