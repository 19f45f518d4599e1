from contextlib import nullcontext
from pathlib import Path

import pytest

from bot.cli import Failure, volume

NAMELESS = f"/var/lib/docker/volumes/{'0f' * 32}/_data"


@pytest.mark.parametrize(
    ("mounts", "fault"),
    [
        ([("/var/lib/docker/volumes/arboleda/_data", "/my\\040data", "ext4")], None),
        ([("/", "/my\\040data", "tmpfs"), ("/home/ana", "/my\\040data", "virtiofs")], None),
        ([], "not on a volume"),
        ([("/", "/my", "ext4"), ("/", "/my\\040data/backups", "ext4")], "not on a volume"),
        ([("/games.db", "/my\\040data/arboleda.db", "ext4")], "not on a volume"),
        ([("/", "/my\\040data", "tmpfs")], "not on a volume"),
        ([(NAMELESS, "/my\\040data", "ext4")], "volume with no name"),
    ],
)
def test_only_a_folder_that_outlasts_the_container_will_do(tmp_path, monkeypatch, mounts, fault):
    lines = (
        f"1 0 8:1 {source} {point} rw shared:1 - {kind} device rw\n"
        for source, point, kind in [("/", "/", "btrfs"), *mounts]
    )
    monkeypatch.setattr(volume, "_MOUNTS", tmp_path / "mountinfo")
    (tmp_path / "mountinfo").write_text("".join(lines))
    with pytest.raises(Failure, match=fault) if fault else nullcontext():
        volume.require(Path("/my data/arboleda.db"))
