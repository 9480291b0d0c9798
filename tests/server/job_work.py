"""Work for the tests of jobs. A worker's process imports it by name."""

import os
import time

from holecard.errors import InvalidInput


def count(tell, to):
    for number in range(1, to + 1):
        tell(number / to, number)
    return os.getpid(), time.monotonic_ns()


def wait(tell):
    tell(0.5, os.getpid())
    time.sleep(3600)


def hoard(tell):
    held = b"x" * 200_000_000
    time.sleep(3600)
    return len(held)


def refuse(tell):
    raise InvalidInput("bad_file", "At {time}.", time=time.monotonic_ns())


def crash(tell, text):
    raise KeyError(text)
