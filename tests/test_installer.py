"""deploy/install in a scratch folder, with stand-ins for the system and for two versions."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.settings import NAMES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer needs Linux")

ROOT = Path(__file__).parents[1]
SYSTEM = {
    "id": "echo 0",
    "runuser": 'shift 3; exec "$@"',
    "install": "",
    "journalctl": "",
    "sleep": "",
    "sync": "",
    # Starting a version runs its `started` script, and it stays up if that succeeds.
    "systemctl": """case $1 in
        start) "$HOST/opt/arboleda/started" && touch "$HOST/up" ;;
        stop) rm -f "$HOST/up" ;;
        is-active) [ -e "$HOST/up" ] ;;
    esac""",
}
# `check` finds a fault once a test says so.
ARBOLEDA = """case $1 in
    check) [ ! -e "$HOST/faulty" ] ;;
    backup) cp arboleda.db "$2" ;;
    restore) cp "$3" arboleda.db ;;
esac"""
TABLES = """CREATE TABLE events (match_id, seq); CREATE TABLE seats (match_id, number, plan);
    INSERT INTO events VALUES ('a', 1); PRAGMA user_version = 1"""
MOVE = "INSERT INTO events VALUES ('a', 2);"
UPGRADE = "PRAGMA user_version = 2;"


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


class Host:
    """A machine on which an old version is running, with one move played."""

    def __init__(self, folder):
        self.folder, self.clone = folder, folder / "clone"
        self.database = folder / "var/lib/arboleda/arboleda.db"
        for name in ("var/lib/arboleda", "var/log", "run/systemd/system", "etc/systemd/system"):
            (folder / name).mkdir(parents=True)
        for name, text in SYSTEM.items():
            script(folder / "bin" / name, text)
        script(folder / "bin/python3", "")
        (folder / "etc/systemd/system/arboleda.service").touch()
        self.database.with_name(".env").write_text("DISCORD_TOKEN=token")
        self.sql(TABLES)

        old = folder / "opt/arboleda-versions/old"
        script(old / ".venv/bin/arboleda", ARBOLEDA)
        script(old / "started", "")
        script(old / "deploy/arboleda.service", "")
        (folder / "opt/arboleda").symlink_to(old)

        shutil.copytree(ROOT / "deploy", self.clone / "deploy")
        installer = self.clone / "deploy/install"
        paths = r"(?<=[\s=>])/(?=(opt|var|run|etc|usr)/)"
        installer.write_text(re.sub(paths, f"{folder}/", installer.read_text()))
        packed = "assets bot docs .env.example constraints.txt LICENSE pyproject.toml README.md"
        for name in packed.split():
            (self.clone / name).touch()
        script(self.clone / "scripts/setup", 'cp -R "$HOST/built/." "$(dirname "$0")/.."')
        script(folder / "built/.venv/bin/arboleda", ARBOLEDA)
        script(folder / "built/.venv/bin/python", f'[ "$1" = -m ] || exec {sys.executable} "$@"')

    def sql(self, statements):
        with closing(sqlite3.connect(self.database)) as connection:
            connection.executescript(statements)

    def install(self):
        """Start the installer. The new version waits at its start until `play` is called."""
        for name in ("started", "played"):
            os.mkfifo(self.folder / name)
        script(
            self.folder / "built/started",
            '[ -p "$HOST/started" ] || exit 1; echo >"$HOST/started"; rm "$HOST/started"\n'
            'exit "$(cat "$HOST/played")"',
        )
        environment = {name: value for name, value in os.environ.items() if name not in NAMES}
        environment.pop("PYTHON", None)
        environment |= {"HOST": str(self.folder), "PATH": f"{self.folder}/bin:{os.defpath}"}
        process = subprocess.Popen(
            self.clone / "deploy/install",
            env=environment,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        assert any("Starting the bot" in line for line in process.stdout)
        (self.folder / "started").read_text()
        return process

    def play(self, statements, *, stays_up):
        self.sql(statements)
        (self.folder / "played").write_text("0" if stays_up else "1")

    def outcome(self):
        """The version in use and the moves in the database, once the installer has ended."""
        subprocess.run(["flock", self.folder / "run/arboleda-install.lock", "true"], check=True)
        with closing(sqlite3.connect(self.database)) as connection:
            (moves,) = connection.execute("SELECT count(*) FROM events").fetchone()
            (form,) = connection.execute("PRAGMA user_version").fetchone()
        in_use = (self.folder / "opt/arboleda").resolve().name
        return "old" if in_use == "old" else "new", moves, form


@pytest.mark.parametrize(
    ("statements", "faulty", "outcome"),
    [
        (MOVE, False, ("old", 2, 1)),
        (MOVE, True, ("old", 2, 1)),
        (UPGRADE, True, ("old", 1, 1)),
        ("DELETE FROM events", False, ("old", 1, 1)),
        (UPGRADE + MOVE, True, ("new", 2, 2)),
        (UPGRADE + "INSERT INTO seats VALUES ('a', 0, 'queued')", True, ("new", 1, 2)),
    ],
)
def test_a_failed_upgrade_gives_up_no_move(tmp_path, statements, faulty, outcome):
    host = Host(tmp_path)
    with host.install() as installer:
        if faulty:
            (tmp_path / "faulty").touch()
        host.play(statements, stays_up=False)
        assert "did not come up" in installer.stdout.read()
    assert (installer.returncode, host.outcome()) == (2, outcome)


@pytest.mark.parametrize("hang_up", [False, True])
def test_a_healthy_upgrade_stays_even_if_the_connection_drops(tmp_path, hang_up):
    host = Host(tmp_path)
    with host.install() as installer:
        if hang_up:
            os.killpg(installer.pid, signal.SIGHUP)
            installer.wait()
        host.play(UPGRADE + MOVE, stays_up=True)
        assert ("Arboleda is running" in installer.stdout.read()) != hang_up
    assert host.outcome() == ("new", 2, 2)
    assert installer.returncode == (-signal.SIGHUP if hang_up else 0)
    assert "Arboleda is running" in (tmp_path / "var/log/arboleda-install.log").read_text()
