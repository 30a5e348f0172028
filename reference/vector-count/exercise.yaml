format: 1
title: Count a number among ten random ones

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
      en: rand() % 11 is a number from 0 to 10.
      it: rand() % 11 è un numero fra 0 e 10.
  count:
    points: 8
    runs: 100
    hint:
      en: Start the count at 0, look at all ten elements, and print the count last, also when it is 0.
      it: Parti da 0, guarda tutti e dieci gli elementi e stampa il conteggio per ultimo, anche quando è 0.
