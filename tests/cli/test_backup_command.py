import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from bot.storage.file import backup_command
from tests.cli.owner import dump

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /proc")


def set_command(owner, line):
    (owner.folder / ".env").write_text(f"ARBOLEDA_BACKUP_COMMAND={line}\n")


@pytest.mark.skipif(not shutil.which("rclone"), reason="it needs rclone")
def test_rclone_takes_a_backup_away_and_that_copy_restores(owner, tmp_path_factory):
    away, before = tmp_path_factory.mktemp("far away"), dump(owner.database)
    set_command(owner, f"rclone --config {os.devnull} copy {{file}} {shlex.quote(str(away))}")
    assert owner("backup", ".")[0] == 0
    for path in owner.folder.glob("arboleda*"):
        path.unlink()
    assert owner("restore", *away.iterdir())[0] == 0
    assert dump(owner.database) == before


def test_it_gets_the_whole_path_and_neither_a_shell_nor_the_token(owner, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "s3cret")
    set_command(owner, """sh -c 'printf "%s\\n" "$@" >seen; env >>seen' name ~ * """)
    assert owner("backup", "my copy; true.db")[0] == 0
    seen = (owner.folder / "seen").read_text()
    assert seen.splitlines()[:3] == ["~", "*", str(owner.folder / "my copy; true.db")]
    assert ("PATH=" in seen, "s3cret" in seen) == (True, False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sh -c 'seq 100000; echo no route >&2; exit 3' s3cret", "status 3: "),
        ("no-such-program s3cret", "cannot be started"),
    ],
)
def test_a_failure_is_told_briefly_and_the_backup_stays(owner, line, cause):
    set_command(owner, line)
    status, words = owner("backup", "copy.db")
    assert (status, cause in words, "s3cret" in words) == (2, True, False)
    assert (len(words) < 600, dump("copy.db")) == (True, dump(owner.database))


def test_one_that_hangs_is_ended_with_its_children(owner, monkeypatch):
    monkeypatch.setattr(backup_command, "_PATIENCE_SECONDS", 1)
    set_command(owner, "sh -c 'sleep 600 & echo $! >child; wait'")
    status, words = owner("backup", "copy.db")
    assert (status, "was stopped after" in words) == (2, True)
    command_line = Path("/proc", (owner.folder / "child").read_text().strip(), "cmdline")
    assert not (command_line.exists() and command_line.read_bytes())
