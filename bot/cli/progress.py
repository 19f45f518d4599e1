"""A progress bar on the standard error."""

import sys
from collections.abc import Iterator

_WIDTH = 30


def counted(total: int, *, in_logs: bool = False) -> Iterator[int]:
    """Count up to a total under a bar. Off a terminal it shows only `in_logs`, and in tenths."""
    live = sys.stderr.isatty()
    for done in range(total + 1) if total else ():
        if live or (in_logs and done and done * 10 // total > (done - 1) * 10 // total):
            bar = "#" * (_WIDTH * done // total)
            end = "\r" if live and done < total else "\n"
            print(f"[{bar:{_WIDTH}}] {done}/{total}", end=end, file=sys.stderr, flush=True)
        if done < total:
            yield done
