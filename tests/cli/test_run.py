"""What `arboleda run` does short of Discord. tests/process has the rest."""

import logging
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path
from shutil import which

import pytest

from bot.chat import library_patches
from bot.chat.client import Arboleda
from bot.cli import Failure, PassingFailure, logs, memory
from bot.storage import lock
from bot.storage.database import StorageFailure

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
