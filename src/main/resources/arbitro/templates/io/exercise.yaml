# yaml-language-server: $schema=exercise.schema.json
format: 1
title: Sum of two numbers
# languages: [c, cpp, java, python]   # what students may use; all by default
compare: lines                        # or exact, tokens, numbers, none, checker
limits: {time: 2s, memory: 256MiB}

# One group for each folder in tests/. A test is a .in file; solution/ gives its answer.
groups:
  examples: {points: 2, visible: true}
  hidden:
    points: 8
    hint: The numbers may be negative, and their sum may not fit in 32 bits.
