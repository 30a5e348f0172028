format: 1
title: Formula 1
languages: [c, cpp, java, python]
compare: lines
limits: {time: 1s, memory: 256MiB, output: 1MiB}
exit-code: any
habits: [dev-cpp]

variants:
  normal: {}
  optional: {reference-args: [optional]}

# provided/ holds the handout's track, and each folder of tracks/ replaces it with another.
#
# So that a fault costs one group and never flips a student's variant:
# - only crashes and finish tell the variants apart;
# - a car that jumps over a wall later lands on one, and one that jumps over the finish later lands
#   on it, so a program that ignores walls or the finish fails those tests in both variants;
# - bounds has one car, and a checker that leaves the frame after the last crash to crashes;
# - finish races two cars, since with one a win and a crash print the same;
# - overlap ends with a q and then with winning moves, so either way of ending is enough.
groups:
  driving:
    points: 8
    provided: tracks/field
    hint:
      en: >-
        A key changes the velocity, and then the velocity moves the car. y counts from the bottom
        row. Print whole frames and nothing else.
      it: >-
        Il tasto cambia la velocità, poi la velocità sposta la macchinina. y si conta dalla riga in
        basso. Stampa solo la pista, senza altro testo.
  crashes:
    points: 5
    provided: tracks/thin-walls
    hint:
      en: >-
        A car on # has crashed: it is not drawn and reads no move. When none is left the program
        ends, with no further frame.
      it: >-
        Una macchinina su # ha sbattuto: non si mostra e non legge mosse. Quando non ne resta
        nessuna il programma termina, senza stampare di nuovo la pista.
  bounds:
    points: 3
    provided: tracks/no-border
    sanitize: [address]
    compare: {mode: checker, program: checker}
    hint:
      en: >-
        This track has no wall around it, and its outermost cells are road. A car off the grid has
        crashed: check x and y before you use them as indices.
      it: >-
        Questa pista non ha un muro intorno, e le caselle sul bordo sono libere. Una macchinina
        fuori dalla matrice ha sbattuto: controlla x e y prima di usarli come indici.
  finish:
    points: 5
    provided: tracks/sprint
    hint:
      en: >-
        Both | and @ are the finish. When any car wins the program ends, with no further frame.
      it: >-
        Sia | sia @ sono il traguardo. Quando una macchinina vince il programma termina, senza
        stampare di nuovo la pista.
  overlap:
    points: 3
    provided: tracks/field
    hint:
      en: Of several cars on one cell, show the last in input order. Cars never collide.
      it: >-
        Se più macchinine sono sulla stessa casella, mostra l'ultima nell'ordine dell'input. Le
        macchinine non si urtano tra loro.
  races:
    points: 4
    generate:
      - {name: random, count: 1, seed: 1, generator-args: ['12']}
    hint:
      en: These races use every rule at once. Mend the other groups first.
      it: Queste gare usano tutte le regole insieme. Correggi prima gli altri gruppi.
  records:
    points: 2
    languages: [c, cpp]
    scoring: all-or-nothing
    visible: true
    rules:
      struct:
        require:
          words: [struct]
          by-language:
            cpp: {words: [struct, class]}
        hint:
          en: Describe a car with a struct (in C++, or with a class).
          it: Descrivi una macchinina con una struct (in C++ anche con una classe).
      allocation:
        require:
          words: [malloc, calloc]
          by-language:
            cpp: {constructs: [allocation]}
        hint:
          en: Allocate the cars with malloc or calloc (in C++, or with new or a container).
          it: Alloca le macchinine con malloc o calloc (in C++ anche con new o un contenitore).

compiler-hints:
  - match: '(redefinition of|conflicting types for|conflicting declaration|ambiguating new declaration of|static declaration of) .{0,24}\b(leggiMossa|delta|therace)\b'
    hint:
      en: >-
        pista.h already defines therace, delta and leggiMossa. Include it, and delete your own copy
        of them.
      it: >-
        pista.h definisce già therace, delta e leggiMossa. Includilo, e cancella la tua copia.
  - match: '(multiple definition of|duplicate symbol) .{0,3}(leggiMossa|delta|therace)\b'
    hint:
      en: Include pista.h in one source file only, and don't define again what it defines.
      it: Includi pista.h in un solo file sorgente, e non ridefinire ciò che definisce già.
  - match: '\b(leggiMossa|therace)\b.{0,3} (undeclared|was not declared)|(undefined reference to|undeclared identifier) .{0,3}(leggiMossa|therace)\b'
    hint:
      en: 'therace, delta and leggiMossa come from the judge: write #include "pista.h".'
      it: 'therace, delta e leggiMossa li fornisce il correttore: scrivi #include "pista.h".'
