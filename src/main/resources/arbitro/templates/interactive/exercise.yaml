# yaml-language-server: $schema=exercise.schema.json
format: 1
title: Guess the number
# languages: [c, cpp, java, python]   # what students may use; all by default
limits: {time: 2s, memory: 256MiB}

# The program in checker/ plays against the student's. Only it reads a test's .in file.
compare: {mode: checker, interactive: true}
terminal: true                        # so that a guess arrives without a flush

groups:
  examples: {points: 2, visible: true}
  hidden:
    points: 8
    hint: Each guess should halve the numbers that are still possible.
