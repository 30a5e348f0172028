format: 1
title: The sum of N numbers

compare: checker
visible: true
habits: [dev-cpp, borland]
exit-code: any
limits: {time: 2s, output: 256KiB}

groups:
  sums:
    points: 6
    hint:
      en: Start the sum at 0, add all N numbers, and print the sum last.
      it: Parti da 0, somma tutti gli N numeri e stampa la somma per ultima.
  full:
    points: 2
    sanitize: [address]
    hint:
      en: N = 100 must work. An array of 100 has the indexes 0 to 99.
      it: N = 100 deve funzionare. Un vettore di 100 ha gli indici da 0 a 99.
  # The first number after N is small: a program that asks again reads it as a new N, and can end.
  too-many:
    points: 2
    # A program that never gives a result would pass these tests for the wrong reason.
    needs: [sums]
    sanitize: [address]
    hint:
      en: Compare N with the size of the array before you store anything, and give no result if it is larger.
      it: Confronta N con la dimensione del vettore prima di memorizzare, e se è più grande non dare un risultato.
