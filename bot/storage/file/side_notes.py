"""A few numbers that outlive a restart even when the database is full, damaged or restored."""

import json
import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path

_FILE_BYTES = 1024


class SideNotes:
    """A small file beside the database. Whatever cannot be saved is remembered until the exit."""

    def __init__(self, database: Path) -> None:
        self._path = Path(f"{database}.notes")

    def __getitem__(self, name: str) -> int:
        """0 if it was never noted."""
        return self._notes.get(name, 0)

    def update(self, **notes: int) -> bool:
        """Gives whether they were saved."""
        self._notes.update(notes)
        try:
            # The file is overwritten at a fixed size, so that this works on a full disk too.
            with os.fdopen(os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
                file.write(json.dumps(self._notes).encode().ljust(_FILE_BYTES))
        except OSError:
            return False
        return True

    @cached_property
    def _notes(self) -> dict[str, int]:
        with suppress(OSError, ValueError):
            if isinstance(found := json.loads(self._path.read_bytes()), dict):
                return {name: value for name, value in found.items() if isinstance(value, int)}
        return {}
