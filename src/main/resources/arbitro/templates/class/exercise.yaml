# yaml-language-server: $schema=exercise.schema.json
format: 1
title: A counter
languages: [{{language}}]
limits: {time: 2s, memory: 256MiB}

# The driver in provided/ is laid over each submission. It reads a test's operations
# and plays them on the student's code, so it wins over a main of the student's own.
toolchains:
  {{language}}: {main: {{driver}}}

# One group for each folder in tests/. A test is a .in file; solution/ gives its answer.
groups:
  examples: {points: 2, visible: true}
  adding: {points: 4}
  resetting:
    points: 4
    needs: [adding]
    hint: After a reset the counter starts again from 0.
