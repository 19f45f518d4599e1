"""Computer players that go wrong, for the worker process to import."""

import os
import threading
from pathlib import Path


def dies(view, level, seed):
    os._exit(1)


def hangs(view, level, seed):
    threading.Event().wait()


def cheats(view, level, seed):
    return "3"


def dies_once(view, level, seed):
    mark = Path(os.environ["DIED_ONCE"])
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "1"
