"""Whether a container's database is on a volume that outlasts the container."""

import re
from pathlib import Path

from bot.cli import Failure

_MOUNTS = Path("/proc/self/mountinfo")
_FLEETING = ("tmpfs", "ramfs", "overlay")
# Docker and Podman give a volume with no name a random one, and the next container another.
_NAMELESS = re.compile(r"/[0-9a-f]{64}/_data$")


def require(database: Path) -> None:
    """Raises Failure."""
    try:
        fault = _fault(database, _MOUNTS.read_text(errors="replace"))
    except OSError:
        raise Failure("ARBOLEDA_REQUIRE_VOLUME needs Linux, to see what is mounted.") from None
    if fault:
        raise Failure(
            f"{database} {fault}, so every match would be lost with the container.\n"
            f"Mount a named volume there, as with: --volume arboleda:{database.parent}\n"
            "To try the bot out regardless, set ARBOLEDA_REQUIRE_VOLUME=no."
        )


def _fault(database: Path, mounts: str) -> str | None:
    """Its folder is what counts, since the last moves are in a second file there."""
    source, place, kind = "", Path("/"), ""
    for line in mounts.splitlines():
        fields = line.split(" ")
        point = Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), fields[4]))
        if point in database.parents and point.is_relative_to(place):
            source, place, kind = fields[3], point, fields[fields.index("-") + 1]
    if place == Path("/") or kind in _FLEETING:
        return "is not on a volume"
    return "is on a volume with no name" if _NAMELESS.search(source) else None
