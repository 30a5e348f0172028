format: 1
title: The even numbers among the first N integers

compare: checker
visible: true
habits: [dev-cpp, borland]
exit-code: any
limits: {time: 2s, output: 256KiB}

groups:
  evens:
    points: 6
    hint:
      en: Store exactly N integers, from 0 or from 1, and print the even ones last.
      it: Memorizza esattamente N interi, da 0 o da 1, e stampa per ultimi quelli pari.
  full:
    points: 2
    sanitize: [address]
    hint:
      en: N = 100 must work. An array of 100 has the indexes 0 to 99.
      it: N = 100 deve funzionare. Un vettore di 100 ha gli indici da 0 a 99.
  # A small N follows the large one, so that a program that asks again can end.
  too-many:
    points: 2
    # A program that never gives a result would pass these tests for the wrong reason.
    needs: [evens]
    sanitize: [address]
    hint:
      en: Compare N with the size of the array before you store anything, and give no result if it is larger.
      it: Confronta N con la dimensione del vettore prima di memorizzare, e se è più grande non dare un risultato.
