"""Computer players that go wrong, for the worker process to import."""

import os
import threading


def dies(view, level, seed):
    os._exit(1)


def hangs(view, level, seed):
    threading.Event().wait()


def cheats(view, level, seed):
    return "3"
