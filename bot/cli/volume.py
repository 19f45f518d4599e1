"""Whether the database's folder will outlast a restart, and whether the bot may write in it."""

import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.cli import Failure
from bot.settings import DEFAULT_DATABASE, Settings

_MOUNTS = Path("/proc/self/mountinfo")
_IN_MEMORY = ("tmpfs", "ramfs", "devtmpfs")
_LAYERED = ("overlay", "aufs", "fuse.fuse-overlayfs")
# Docker and Podman give a random name to a container's own files, and to a volume that has no
# name. The next container gets another.
_RANDOM_NAME = re.compile(r"[0-9a-f]{64}")
# systemd's private /tmp, and the scratch folder of a pod.
_SCRATCH = re.compile(r"/systemd-private-|/kubernetes\.io~empty-dir/")
# Set by our own image, Heroku and Dokku, Railway, Render, Fly.io, Koyeb and Cloud Run, in order.
_PLATFORMS = (
    "ARBOLEDA_IN_IMAGE",
    "DYNO",
    "RAILWAY_PROJECT_ID",
    "RENDER_SERVICE_ID",
    "FLY_MACHINE_ID",
    "KOYEB_APP_NAME",
    "K_SERVICE",
)
# What a platform builds afresh at each deploy, even where it is mounted like a volume.
_REBUILT = (Path("/"), Path("/app"), Path("/tmp"))


class _Mount(NamedTuple):
    point: Path
    kind: str
    device: str
    # The part of the device that is mounted.
    part: str


def require(chosen: Settings, environment: Mapping[str, str] = os.environ) -> None:
    """Refuse a database that could not be written, or would be lost. Raises Failure."""
    if sys.platform != "linux":
        if chosen.require_volume:
            raise Failure("ARBOLEDA_REQUIRE_VOLUME needs Linux, to see what is mounted.")
        return
    database = chosen.database
    _require_writable(database.parent, environment)
    if chosen.require_volume is not False:
        _require_lasting(database, environment, on_a_volume=bool(chosen.require_volume))
    earlier = chosen.file.with_name(DEFAULT_DATABASE)
    if earlier.parent.is_mount() and earlier.exists() and not database.exists():
        raise Failure(
            f"ARBOLEDA_DATABASE names {database}, but this volume's matches are in {earlier}.\n"
            "Empty the setting, or move that file to where it points."
        )


def _require_writable(folder: Path, environment: Mapping[str, str]) -> None:
    with suppress(PermissionError):
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        if os.access(nearest, os.W_OK | os.X_OK):
            return
    remedy = f"Give it to that user, with: chown -R {os.getuid()} FOLDER"
    if "RAILWAY_PROJECT_ID" in environment:
        remedy = "Railway's volumes belong to root, so set RAILWAY_RUN_UID=0."
    elif "NOTIFY_SOCKET" in environment:
        remedy += (
            f"\nThen let the service see it: run `systemctl edit arboleda`, and add "
            f"BindPaths={folder} under [Service]."
        )
    else:
        remedy += "\nIn a container, FOLDER is the host's folder that is mounted there."
    raise Failure(f"{folder} cannot be written by user {os.getuid()}, who runs the bot.\n{remedy}")


def _require_lasting(database: Path, environment: Mapping[str, str], *, on_a_volume: bool) -> None:
    mount = _mount_of(database)
    starts_afresh = on_a_volume or any(name in environment for name in _PLATFORMS)
    if mount.kind in _IN_MEMORY:
        fault = "is in memory"
    elif (
        mount.kind in _LAYERED
        or _SCRATCH.search(mount.part)
        or (mount.point == Path("/") and _RANDOM_NAME.search(mount.device + mount.part))
        or (mount.point in _REBUILT and starts_afresh)
    ):
        fault = "is not on a volume"
    elif re.search(f"/{_RANDOM_NAME.pattern}/_data$", mount.part):
        fault = "is on a volume with no name"
    else:
        return
    raise Failure(
        f"{database} {fault}, so a restart could lose every match.\n"
        f"Mount a named volume there, as with --volume arboleda:{database.parent}, or point "
        "ARBOLEDA_DATABASE at a disk that lasts.\n"
        "To try the bot out regardless, set ARBOLEDA_REQUIRE_VOLUME=no."
    )


def _mount_of(database: Path) -> _Mount:
    """Find the mount that holds the database's folder, where SQLite also keeps its log."""
    found = _Mount(Path("/"), "", "", "")
    for line in _MOUNTS.read_text(errors="replace").splitlines() if _MOUNTS.exists() else ():
        fields = line.split(" ")
        point = Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), fields[4]))
        if point in database.parents and point.is_relative_to(found.point):
            kind, device = fields[fields.index("-") + 1 :][:2]
            found = _Mount(point, kind, device, fields[3])
    return found
