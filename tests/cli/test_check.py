import shutil

import pytest

from bot.assets import ASSETS
from bot.cli import check_assets
from bot.storage.file import lock, schema
from bot.storage.file.backups import BackupFolder
from tests.cli.owner import dump, parties, scribble, sql

FIRST = "000000000000"
SUMMARIES = (
    "SELECT status, seq, mover, number, user_id, name, level, score"
    " FROM matches JOIN seats ON id = match_id"
)


@pytest.fixture
def quick(monkeypatch):
    """The assets take longer than all the rest, and have tests of their own."""
    monkeypatch.setattr(check_assets, "fault", lambda: None)


def test_a_healthy_installation_passes_without_a_token_even_while_the_bot_runs(owner):
    before = dump(owner.database)
    with lock.hold(owner.database):
        status, words = owner("check")
    assert (status, "2 matches" in words, "no DISCORD_TOKEN" in words) == (0, True, True)
    assert dump(owner.database) == before


def test_a_missing_database_is_not_made_and_is_a_fault_only_if_there_was_one(owner, quick):
    daily = BackupFolder.of(owner.database).add(0, "daily")
    owner.database.unlink()
    status, words = owner("check")
    assert (status, f"arboleda restore {daily}" in words) == (1, True)
    daily.unlink()
    assert owner("check")[0] == 0
    assert not owner.database.exists()


def test_an_invalid_setting_is_named_and_a_token_is_not_shown(owner, quick, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret words")
    status, words = owner("check")
    assert (status, "DISCORD_TOKEN holds a space" in words, "secret" in words) == (1, True, False)
    monkeypatch.setenv("ARBOLEDA_BACKUPS_KEPT", "many")
    assert "ARBOLEDA_BACKUPS_KEPT must be" in owner("check")[1]


@pytest.mark.parametrize(
    ("lost", "named"),
    [("art/common/crown.png", "crown.png"), ("locales/es/lobby.ftl", "lacks messages")],
)
def test_a_missing_asset_is_named(owner, monkeypatch, lost, named):
    copy = shutil.copytree(ASSETS, owner.folder / "assets")
    (copy / lost).unlink()
    monkeypatch.setattr(check_assets, "ASSETS", copy)
    status, words = owner("check")
    assert (status, named in words, "Install Arboleda again" in words) == (1, True, True)


def test_a_damaged_file_is_sent_to_its_backups(owner, quick):
    scribble(owner.database)
    for options in ((), ("--mend",)):
        status, words = owner("check", *options)
        assert (status, "is damaged" in words, "arboleda restore" in words) == (1, True, True)


@pytest.mark.parametrize(
    ("harm", "part"),
    [
        ("UPDATE matches SET seq = 99", "seq"),
        ("UPDATE matches SET mover = 7", "mover"),
        ("UPDATE matches SET status = 'finished'", "status"),
        ("UPDATE seats SET score = 500", "scores"),
        ("UPDATE seats SET user_id = 5, name = 'Eve' WHERE number = 0", "seats"),
        ("UPDATE seats SET level = 'hard'", "seats"),
        ("DELETE FROM seats WHERE number = 1", "scores, seats"),
    ],
)
def test_a_summary_that_its_log_contradicts_is_found_and_mended(owner, quick, harm, part):
    right = sql(owner.database, SUMMARIES)
    sql(owner.database, harm)
    status, words = owner("check")
    assert (status, f"its log in: {part}\n" in words, "check --mend" in words) == (1, True, True)
    assert owner("check", "--mend")[0] == 0
    assert sql(owner.database, SUMMARIES) == right
    assert sql(owner.database, "SELECT count(*) FROM outbox") == [(len(parties()),)]


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE events SET move = 'x' WHERE seq = 4",
        "UPDATE events SET seat = 1 - seat WHERE seq = 4",
        "UPDATE events SET kind = 'danced' WHERE seq = 4",
        "DELETE FROM events WHERE seq = 4",
        "DELETE FROM events WHERE seq > 0",
        "UPDATE matches SET setup = '{' WHERE 1",
        "UPDATE matches SET setup = NULL WHERE 1",
        "UPDATE matches SET game = 'chess' WHERE 1",
    ],
)
def test_a_damaged_match_is_named_and_can_be_given_up(owner, quick, harm):
    key = "match_id" if "events" in harm else "id"
    sql(owner.database, f"{harm} AND {key} = '{FIRST}'")
    status, words = owner("check")
    assert (status, f"--discard {FIRST}" in words, ": 1 match\n" in words) == (1, True, True)
    assert owner("check", "--discard", FIRST)[0] == 0
    assert sql(owner.database, "SELECT id FROM matches") == [(parties()[1].id,)]
    (backup,) = owner.folder.glob("backups/*-mend.db")
    assert sql(backup, "SELECT count(*) FROM matches") == [(2,)]


def test_mending_spares_sound_matches_and_waits_for_the_bot_to_stop(owner, quick):
    before = dump(owner.database)
    assert "not a damaged match" in owner("check", "--discard", FIRST)[1]
    with lock.hold(owner.database):
        assert "Stop it first" in owner("check", "--mend")[1]
    assert dump(owner.database) == before


def test_an_older_database_is_examined_without_being_upgraded(owner, quick, monkeypatch):
    (later := owner.folder / "later.sql").write_text("CREATE TABLE later (a);")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
    before = dump(owner.database)
    status, words = owner("check")
    assert (status, "2 matches" in words, dump(owner.database)) == (0, True, before)


def test_a_backup_command_that_is_not_installed_is_a_fault(owner, quick, monkeypatch):
    monkeypatch.setenv("ARBOLEDA_BACKUP_COMMAND", "no-such-program {file}")
    status, words = owner("check")
    assert (status, "no-such-program, which is not installed" in words) == (1, True)
