import json
import os
import re
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from bot import settings
from bot.cli import Failure, volume

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists its mounts")

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
IMAGE = dict(re.findall(r"(ARBOLEDA_\w+)=(\w+)", DOCKERFILE))
RANDOM = "0f" * 32
VPS = ("/", "/", "ext4")
CONTAINER = ("/", "/", "overlay")
DATA = "/my\\040data"
NAMED = ("/var/lib/docker/volumes/arboleda/_data", DATA, "ext4")


@pytest.fixture
def start(tmp_path, monkeypatch):
    def start(mounts, writable=True, **environment):
        lines = (
            f"1 0 8:1 {part} {at} rw shared:1 - {kind} device rw\n" for part, at, kind in mounts
        )
        (tmp_path / "mountinfo").write_text("".join(lines))
        monkeypatch.setattr(volume, "_MOUNTS", tmp_path / "mountinfo")
        monkeypatch.setattr(os, "access", lambda *_: writable)
        environment = {"ARBOLEDA_DATABASE": "/my data/arboleda.db"} | environment
        volume.require(settings.read(environment, tmp_path), environment)

    return start


@pytest.mark.parametrize("setting", [{}, {"ARBOLEDA_REQUIRE_VOLUME": ""}])
@pytest.mark.parametrize(
    ("mounts", "fault"),
    [
        ([VPS], None),
        ([("/@", "/", "btrfs")], None),
        ([CONTAINER, NAMED], None),
        ([CONTAINER, ("/", DATA, "tmpfs"), ("/home/ana", DATA, "virtiofs")], None),
        ([CONTAINER], "not on a volume"),
        ([(f"/var/lib/docker/btrfs/subvolumes/{RANDOM}", "/", "btrfs")], "not on a volume"),
        ([CONTAINER, ("/", "/my", "ext4"), ("/", f"{DATA}/backups", "ext4")], "not on a volume"),
        ([CONTAINER, ("/games.db", f"{DATA}/arboleda.db", "ext4")], "not on a volume"),
        ([VPS, ("/tmp/systemd-private-1-arboleda/tmp", DATA, "ext4")], "not on a volume"),
        ([VPS, ("/", DATA, "tmpfs")], "in memory"),
        ([CONTAINER, (f"/var/lib/docker/volumes/{RANDOM}/_data", DATA, "ext4")], "with no name"),
    ],
)
def test_with_no_setting_only_a_folder_that_lasts_will_do(start, mounts, fault, setting):
    with pytest.raises(Failure, match=fault) if fault else nullcontext():
        start(mounts, **setting)
    start(mounts, ARBOLEDA_REQUIRE_VOLUME="no")


@pytest.mark.parametrize(
    "sign",
    [
        {"DYNO": "worker.1"},
        {"ARBOLEDA_REQUIRE_VOLUME": "yes"},
        IMAGE | {"ARBOLEDA_REQUIRE_VOLUME": ""},
    ],
)
def test_a_platform_that_starts_afresh_needs_a_volume(start, sign):
    start([VPS, NAMED], **sign)
    with pytest.raises(Failure, match="not on a volume"):
        start([VPS], **sign)
    with pytest.raises(Failure, match="not on a volume"):
        start([VPS, ("/app", "/app", "ext4")], ARBOLEDA_DATABASE="/app/arboleda.db", **sign)


@pytest.mark.parametrize(
    ("environment", "remedy"),
    [
        ({}, r"chown -R \d+ FOLDER\n.*the host's folder"),
        ({"RAILWAY_PROJECT_ID": "1"}, "RAILWAY_RUN_UID=0"),
        ({"NOTIFY_SOCKET": "unused", "ARBOLEDA_DATABASE": "/home/ana/a.db"}, "BindPaths=/home/ana"),
    ],
)
def test_a_folder_that_cannot_be_written_is_refused_with_its_remedy(start, environment, remedy):
    with pytest.raises(Failure, match=remedy):
        start([VPS], writable=False, **environment)


def test_a_setting_does_not_hide_the_matches_that_a_volume_has(start, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "is_mount", lambda path: path == tmp_path)
    (tmp_path / "arboleda.db").touch()
    start([VPS], ARBOLEDA_DATABASE="")
    with pytest.raises(Failure, match="this volume's matches are in"):
        start([VPS], ARBOLEDA_DATABASE="other.db")


@pytest.mark.parametrize(
    ("given", "run"),
    [
        ((ROOT / "Procfile").read_text().split()[1:], "[run]"),
        ([], "[run]"),
        (["restore", "my copy.db"], "[restore][my copy.db]"),
    ],
)
def test_the_image_takes_a_command_or_the_procfiles_line(tmp_path, given, run):
    entry = json.loads(re.search("ENTRYPOINT (.*)", DOCKERFILE)[1])
    (tmp_path / "arboleda").write_text('#!/bin/sh\nprintf "[%s]" "$@"')
    (tmp_path / "arboleda").chmod(0o755)
    path = {"PATH": f"{tmp_path}:{os.defpath}"}
    assert subprocess.check_output([*entry, *given], env=path, text=True) == run
