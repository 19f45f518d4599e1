"""The computer players' process: questions in, answers out, until its input closes.

A question is a pickled tuple of a function and its arguments, such as a game's computer with a
view, a level and a seed. The answer is the one line that the function gives.

It imports only what a question's own game needs to think, and so neither discord nor Pillow.
"""

import os
import pickle
import signal
import sys


def serve() -> None:
    # Ctrl-C reaches the whole process group; the bot decides when this one stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    while True:
        try:
            function, *arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        print(function(*arguments), flush=True)


if __name__ == "__main__":
    serve()
