"""How the bot's process manages memory, which matters on the smallest machines."""

import ctypes
import gc
import platform
from time import monotonic

from bot import words

# The numbers of glibc's options, from malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_TRIM_SECONDS = 2
# A turn makes thousands of objects that are gone when it ends. At Python's own 700, the collector
# would look through them a dozen times for nothing.
_OBJECTS_BETWEEN_COLLECTIONS = 5_000


def be_frugal() -> None:
    """Tune the collector and the heap. Call it after the imports, and before any thread starts."""
    for language in words.LANGUAGES:
        words.bundle(language)
    # Modules and messages are here to stay, and each full collection would look through them.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 5, 5)
    if platform.libc_ver()[0] == "glibc":
        _tune(ctypes.CDLL(None))


def _tune(glibc: ctypes.CDLL) -> None:
    # By itself glibc gives each thread a heap, and keeps there whatever its largest picture took.
    glibc.mallopt(_ARENA_MAX, 1)
    # Canvases stay out of the heap, where stamps would settle in their holes and stretch it.
    glibc.mallopt(_MMAP_THRESHOLD, 128 * 1024)
    # Otherwise each turn gives the top of the heap back, and the next fetches it a page at a time.
    glibc.mallopt(_TRIM_THRESHOLD, 2 * 1024 * 1024)
    trimmed = monotonic()

    def give_back_holes(*_: object) -> None:
        """Stamps that come and go leave holes in the heap, which glibc keeps unless asked."""
        nonlocal trimmed
        if monotonic() > trimmed + _TRIM_SECONDS:
            trimmed = monotonic()
            glibc.malloc_trim(0)

    # The collector runs only when there is work, so an idle bot is not woken for this.
    gc.callbacks.append(give_back_holes)
