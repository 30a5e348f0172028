format: 1
title: Master Mind
languages: [c, cpp, java, python]

# The program draws its own secret, so the judge plays against it. A test's input is the
# judge's plan (see checker/Plan.java), and `runs` is the most games that a test may start.
compare: {mode: checker, interactive: true}
terminal: true
pin-clock: true
habits: [dev-cpp, borland]
exit-code: any
limits: {time: 2s, output: 256KiB}
visible: true

groups:
  answers:
    points: 14
    runs: 24
    hint:
      en: A guessed digit is correct in its place, else misplaced if it is anywhere in the secret.
      it: Una cifra del tentativo è corretta se è al suo posto, altrimenti è spostata se compare nel segreto.
  repeats:
    points: 4
    scoring: all-or-nothing
    runs: 16
    hint:
      en: Each digit of the guess counts on its own, also when the guess repeats it.
      it: Ogni cifra del tentativo conta per conto suo, anche quando il tentativo la ripete.
  dialogue:
    points: 6
    runs: 12
  secret:
    points: 4
    runs: 48
  arrays:
    points: 2
    languages: [c, cpp]
    rules:
      two-arrays:
        require:
          constructs: [array]
          by-language:
            # A std::string is an array of characters: each name in `string a, b = "";` counts.
            cpp:
              constructs: [array]
              pattern: '(\bstring|\G,) \w+ (= [^;,]*|\( [^;]*? \) |\{ [^;]*? \} )?(?=[;,])'
        at-least: 2
        hint:
          en: Keep the secret and the guess in two arrays, such as int soluzione[4], tentativo[4];
          it: Tieni il segreto e il tentativo in due vettori, come int soluzione[4], tentativo[4];
