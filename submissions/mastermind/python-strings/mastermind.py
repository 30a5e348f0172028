import itertools
import random

secret = f"{random.randrange(10000):04d}"

for attempt in itertools.count(1):
    guess = input(f"Tentativo n. {attempt}: ").strip()
    correct = sum(g == s for g, s in zip(guess, secret))
    misplaced = sum(g != s and g in secret for g, s in zip(guess, secret))
    print(correct, misplaced)
    if guess == secret:
        break

print(f"Bravo, hai indovinato in {attempt} tentativi!")
input("Premi Invio per uscire")
