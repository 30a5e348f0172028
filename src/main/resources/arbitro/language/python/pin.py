"""Gives the run the clock, the process id and the random numbers that its seed picks."""

import itertools
import os
import random
import time

TICK_NANOS = 10_000

start = int(os.environ["ARBITRO_CLOCK"])
pid = int(os.environ["ARBITRO_PID"])
elapsed = 0
seeds = itertools.count(start)
real_sleep = time.sleep
real_seed = random.Random.seed


def time_ns():
    global elapsed
    elapsed += TICK_NANOS
    return start + elapsed


def sleep(seconds):
    global elapsed
    real_sleep(seconds)
    elapsed += int(seconds * 1e9)


def seed(self, a=None, version=2):
    real_seed(self, next(seeds) if a is None else a, version)


time.time_ns = time_ns
time.time = lambda: time_ns() / 1e9
time.sleep = sleep
os.getpid = lambda: pid
random.Random.seed = seed
random.seed = seed.__get__(random.seed.__self__)
random.seed()
