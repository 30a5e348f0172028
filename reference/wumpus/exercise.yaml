format: 1
title: Wumpus
languages: [cpp, java]
compare: {mode: checker, program: checker}
limits: {time: 1s, memory: 256MiB, output: 1MiB}
exit-code: any
habits: [dev-cpp]
sanitize: [address]

toolchains:
  cpp:
    only: [compito.h, compito.cpp]
    # -O0 keeps the destructor a function of its own, which stand-ins.cpp can replace.
    flags: [-O0, -Wno-deprecated]
  java:
    ignore: [Main.java]

# A finished C++ class is built twice: for destructor, and for all the other groups together. When
# that second build fails, each group is built with its own part of the driver alone.
#
# Every test of copy and assign also checks that the games are independent, so the compiler's
# shallow copy earns nothing there.
groups:
  core:
    points: 18
    gate: true
    generate:
      - {name: random, count: 1, seed: 1, generator-args: [core]}
    hint:
      en: >-
        In (x, y), x is the row. The cell (x, y) starts with x + y tokens, and a cell with none
        prints as -, (0, 0) included.
      it: >-
        In (x, y), x è la riga. La casella (x, y) parte con x + y gettoni, e una casella senza
        gettoni si stampa come -, anche (0, 0).
  copy:
    points: 3
    parts: parts/copy
    generate:
      - {name: random, count: 1, seed: 2, generator-args: [copy]}
    hint:
      en: >-
        A copy has the same cells, position and score, in memory of its own: moving in one game
        must not change the other.
      it: >-
        Una copia ha le stesse caselle, posizione e punteggio, in una memoria tutta sua: muoversi in
        un gioco non deve cambiare l'altro.
  assign:
    points: 3
    parts: parts/assign
    generate:
      - {name: random, count: 1, seed: 3, generator-args: [assign]}
    hint:
      en: >-
        After q = p, q has the size, cells, position and score of p, in memory of its own, whatever
        size it had before.
      it: >-
        Dopo q = p, q ha le dimensioni, le caselle, la posizione e il punteggio di p, in una memoria
        tutta sua, qualunque dimensione avesse prima.
  crop:
    points: 3
    parts: parts/crop
    generate:
      - {name: random, count: 1, seed: 4, generator-args: [crop]}
    hint:
      en: >-
        p % k is a new game with the first k rows and columns of p as they are now, the creature at
        (0, 0) and a score of 0. p does not change.
      it: >-
        p % k è un nuovo gioco con le prime k righe e colonne di p così come sono ora, la creatura
        in (0, 0) e punteggio 0. p non cambia.
  destructor:
    points: 2
    languages: [cpp]
    scoring: all-or-nothing
    parts: parts/destroy
    sanitize: [address, leaks]
    hint:
      en: >-
        The destructor frees all that the constructor allocated, each block once. What came from
        new[] goes back with delete[].
      it: >-
        Il distruttore libera tutto ciò che il costruttore ha allocato, ogni blocco una volta sola.
        Ciò che viene da new[] si libera con delete[].
  errors:
    points: 1
    scoring: all-or-nothing
    hint:
      en: >-
        For a size of 0 or less, or a start outside the world, use a default, throw, exit or fail an
        assert. A constructor that only prints a message and returns leaves a game that cannot be
        used.
      it: >-
        Se una dimensione è minore o uguale a 0, o la partenza è fuori dal mondo, usa un valore di
        default, un'eccezione, exit o un assert. Un costruttore che stampa solo un messaggio e
        ritorna lascia un gioco inutilizzabile.

flags:
  # The head of a required function, with typed parameters or none, and then its opening brace.
  commented-code:
    in: comments
    pattern: '(?:\boperator (?:=|%|<<)|\bwumpus|(?:::|\bvoid|\bbool|\bint|&) move) \( (?:\w+ [\w&:][^(){};]{0,200}|void )?\) (?:const |noexcept |throw \( \) )*(?:: \w+ [({][^;]{0,400}?)?\{'
    by-language:
      java:
        in: comments
        pattern: '(?:\bWumpus|\w (?:move|assign|crop|toString)) \( (?:\w+ \w[^(){};]{0,200})?\) (?:throws [\w ,.]{1,100})?\{'
    message:
      en: A comment holds the definition of a required function. An examiner may still mark it.
      it: >-
        Un commento contiene la definizione di una funzione richiesta. Chi corregge può comunque
        valutarla.

compiler-hints:
  - match: '(undefined reference to|Undefined symbols)(?s:.){0,80}wumpus'
    hint:
      en: >-
        A function is declared in compito.h but not defined. Define it in compito.cpp, with the same
        signature and, for a member, with wumpus:: before its name.
      it: >-
        Una funzione è dichiarata in compito.h ma non definita. Definiscila in compito.cpp, con la
        stessa firma e, se è un membro, con wumpus:: davanti al nome.
  - match: 'no match for .{1,3}operator%|invalid operands to binary expression \(.wumpus'
    hint:
      en: The class has no operator% that takes an int. Only the group crop needs it.
      it: La classe non ha un operator% che accetti un int. Serve solo al gruppo crop.
  - match: 'no match for .{1,3}operator<<.{0,120}wumpus'
    hint:
      en: >-
        cout << p needs a function outside the class, usually a friend:
        ostream& operator<<(ostream&, const wumpus&).
      it: >-
        cout << p richiede una funzione esterna alla classe, di solito friend:
        ostream& operator<<(ostream&, const wumpus&).
  - match: 'wumpus.{1,3} (was not declared|does not name a type)|symbol: +class Wumpus'
    hint:
      en: The class must be named wumpus in C++, and Wumpus in Java.
      it: La classe deve chiamarsi wumpus in C++, e Wumpus in Java.
