"""What `arboleda run` does short of Discord. tests/process has the rest."""

import logging
import os
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path
from shutil import which

import pytest

from bot.chat import library_patches
from bot.chat.client import Arboleda
from bot.cli import Failure, PassingFailure, logs, memory, volume
from bot.storage.file import lock
from bot.storage.file.backups import BackupFolder
from bot.storage.file.database import StorageFailure
from tests.cli.owner import sql

UNIT = Path(__file__).parents[2] / "deploy/arboleda.service"


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """In place of logging in, the bot finds its disk full."""

    async def start(self, token):
        raise StorageFailure("database or disk is full")

    monkeypatch.setattr(Arboleda, "start", start)
    monkeypatch.setattr(logs, "start", lambda level, token: None)
    monkeypatch.setattr(library_patches, "keep_no_threads", lambda: None)
    monkeypatch.setattr(memory, "be_frugal", lambda: None)


def test_with_no_token_it_says_where_to_get_one_and_where_to_put_it(owner):
    before = owner.files()
    status, words = owner("run")
    assert (status, str(owner.folder / ".env") in words, "Reset Token" in words) == (2, True, True)
    assert owner.files() == before


def test_an_unreadable_database_is_left_for_the_owner(owner, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    owner.database.write_text("Dear diary" * 100)
    status, words = owner("run")
    assert (status, "restore a backup" in words) == (2, True)
    assert owner.database.read_text() == "Dear diary" * 100


def test_a_full_disk_at_the_start_is_worth_another_try(owner, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    status, words = owner("run")
    assert (status, "Is the disk full" in words) == (75, True)


@pytest.mark.parametrize("spelling", ["arboleda.db", "link.db", "linked/arboleda.db"])
def test_a_second_bot_is_refused_however_it_spells_the_path(owner, monkeypatch, spelling):
    (owner.folder / "link.db").symlink_to(owner.database)
    (owner.folder / "linked").symlink_to(owner.folder)
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    monkeypatch.setenv("ARBOLEDA_DATABASE", spelling)
    with lock.hold(owner.database):
        status, words = owner("run")
    assert (status, "already running" in words) == (75, True)


def logged(name, error):
    record = logging.LogRecord(name, logging.ERROR, "", 0, "Sent %s", ("s3cret",), None)
    record.exc_info = (type(error), error, None)
    return logs.Formatter("s3cret").format(record)


def test_the_token_is_taken_out_of_messages_and_tracebacks():
    line = logged("bot", ValueError({"Authorization": "Bot s3cret"}))
    assert (line.count("[token]"), "s3cret" in line) == (2, False)


def test_a_failed_reconnection_takes_one_line():
    assert logged("discord.shard", OSError("no route")).endswith("[token] (OSError('no route'))")


def test_the_unit_restarts_only_what_may_pass_and_never_exhausts_the_logins():
    unit = ConfigParser()
    unit.read(UNIT)
    final = unit["Service"]["RestartPreventExitStatus"].split()
    assert str(Failure.status) in final
    assert str(PassingFailure.status) not in final
    assert 24 * 60 * 60 / unit["Service"].getint("RestartSec") < 1000 / 2


@pytest.mark.skipif(not which("systemd-analyze"), reason="it needs systemd")
def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    copy = tmp_path / UNIT.name
    copy.write_text(UNIT.read_text().replace("/opt/arboleda/.venv/bin/arboleda", sys.executable))
    verdict = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True)
    assert (verdict.returncode, UNIT.name in verdict.stderr) == (0, False), verdict.stderr


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_lost_database_beside_its_backups_is_refused_with_two_ways_out(owner, monkeypatch, harm):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    backup = BackupFolder.of(owner.database).add(0, "daily")
    for path in owner.folder.glob("arboleda.db-*"):
        path.unlink()
    harm(owner.database)
    status, words = owner("run")
    assert (status, f"arboleda restore {backup}" in words, "afresh" in words) == (2, True, True)
    backup.parent.rename("earlier")
    assert "Is the disk full" in owner("run")[1]


def test_it_does_not_start_where_a_volume_is_required_and_missing(owner, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    monkeypatch.setenv("ARBOLEDA_REQUIRE_VOLUME", "yes")
    monkeypatch.setattr(volume, "_MOUNTS", Path(os.devnull))
    status, words = owner("run")
    assert (status, "Mount a named volume" in words) == (2, True)


@pytest.mark.parametrize("command", [["check"], ["restore", "copy.db"]])
def test_a_missing_column_is_not_called_a_full_disk(owner, command):
    sql(owner.database, "ALTER TABLE events RENAME COLUMN seq TO other")
    owner("backup", "copy.db")
    status, words = owner(*command)
    assert ("no such column" in words, "disk full" in words, status == 75) == (True, False, False)
