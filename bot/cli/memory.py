"""How the bot's process manages memory, which matters on the smallest machines."""

import ctypes
import gc
import platform

# The numbers of glibc's options, from malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def be_frugal() -> None:
    """Call it after the imports, and before any thread starts."""
    # The modules are here to stay, and each full collection would pause to look through them.
    gc.freeze()
    # By itself glibc gives each thread a heap, and keeps there whatever its largest picture took.
    if platform.libc_ver()[0] == "glibc":
        choose = ctypes.CDLL(None).mallopt
        choose(_ARENA_MAX, 1)
        # Above the size of a turn's canvas, which is better used again than mapped anew.
        choose(_MMAP_THRESHOLD, 1_000_000)
        choose(_TRIM_THRESHOLD, 4_000_000)
