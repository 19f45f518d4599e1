"""How the bot's process manages memory, which matters on the smallest machines."""

import ctypes
import gc
import platform
from time import monotonic

# The numbers of glibc's options, from malloc.h.
_MMAP_THRESHOLD, _ARENA_MAX = -3, -8
_TRIM_SECONDS = 2


def be_frugal() -> None:
    """Call it after the imports, and before any thread starts."""
    # The modules are here to stay, and each full collection would pause to look through them.
    gc.freeze()
    if platform.libc_ver()[0] == "glibc":
        _tune(ctypes.CDLL(None))


def _tune(glibc: ctypes.CDLL) -> None:
    # By itself glibc gives each thread a heap, and keeps there whatever its largest picture took.
    glibc.mallopt(_ARENA_MAX, 1)
    # Canvases stay out of the heap, where stamps would settle in their holes and stretch it.
    glibc.mallopt(_MMAP_THRESHOLD, 128 * 1024)
    trimmed = monotonic()

    def give_back_holes(*_: object) -> None:
        """Stamps that come and go leave holes in the heap, which glibc keeps unless asked."""
        nonlocal trimmed
        if monotonic() > trimmed + _TRIM_SECONDS:
            trimmed = monotonic()
            glibc.malloc_trim(0)

    # The collector runs only when there is work, so an idle bot is not woken for this.
    gc.callbacks.append(give_back_holes)
