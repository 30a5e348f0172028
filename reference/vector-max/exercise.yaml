format: 1
title: The largest of ten random numbers

# The program draws its own numbers, so the checker tests the answer against those. It starts
# the program again and again, up to `runs` times, until the telling cases have come up.
compare: {mode: checker, interactive: true}
pin-clock: true
visible: true
habits: [dev-cpp, borland]
exit-code: any
limits: {time: 2s, output: 256KiB}

groups:
  numbers:
    points: 2
    runs: 8
    compare: {mode: checker, interactive: true, args: [numbers]}
    hint:
      en: rand() % 101 is a number from 0 to 100.
      it: rand() % 101 è un numero fra 0 e 100.
  maximum:
    points: 8
    runs: 100
    hint:
      en: Start from the first element, and compare each of the other nine with the largest so far.
      it: Parti dal primo elemento, e confronta ciascuno degli altri nove con il massimo trovato finora.
