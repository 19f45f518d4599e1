"""The computer players' process: questions in, moves out, until its input closes.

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
            computer, view, level, seed = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        print(computer(view, level, seed), flush=True)


if __name__ == "__main__":
    serve()
