"""Plays a test's operations on the student's counter."""

import sys

from counter import Counter

counter = Counter()
words = iter(sys.stdin.read().split())
for operation in words:
    if operation == "add":
        counter.add(int(next(words)))
    elif operation == "reset":
        counter.reset()
    else:
        print(counter.value())
