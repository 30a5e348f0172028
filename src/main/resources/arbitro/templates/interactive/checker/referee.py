"""Runs as: referee.py INPUT ANSWER FEEDBACK_FOLDER/

It reads what the student's program prints, and that program reads what it prints.
"""

import sys
from pathlib import Path

ACCEPT, REJECT, GUESSES = 42, 43, 7


def reject(message):
    Path(sys.argv[3], "teammessage.txt").write_text(message)
    sys.exit(REJECT)


secret = int(Path(sys.argv[1]).read_text())
for _ in range(GUESSES):
    try:
        guess = int(sys.stdin.readline())
    except ValueError:
        reject("Expected a guess: one number on a line.")
    print("higher" if guess < secret else "lower" if guess > secret else "correct", flush=True)
    if guess == secret:
        sys.exit(ACCEPT)
reject(f"The number was not found in {GUESSES} guesses.")
