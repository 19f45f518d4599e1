import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.games.registry import GAMES
from bot.matches.manage import privacy
from bot.matches.store import Store
from bot.storage.file import lock, schema
from bot.storage.file.database import Database
from tests.cli.owner import dump, scribble, sql


def test_a_backup_is_one_private_file_with_what_is_committed_and_nothing_more(owner):
    with closing(sqlite3.connect(owner.database, isolation_level=None)) as bot:
        bot.execute("INSERT INTO notes VALUES ('committed', 1)")
        expected = dump(owner.database)
        bot.executescript("BEGIN IMMEDIATE; DELETE FROM events")
        before = owner.files()
        assert owner("backup", "my copy #1?.db")[0] == 0
        assert owner.files() - before == {"my copy #1?.db"}
    copy = owner.folder / "my copy #1?.db"
    assert dump(copy) == expected
    assert copy.stat().st_mode & 0o777 == 0o600


def test_a_backup_replaces_an_earlier_one_and_names_itself_in_a_folder(owner):
    owner("backup", "copy.db")
    sql(owner.database, "DELETE FROM events")
    assert owner("backup", "copy.db")[0] == 0
    assert sql("copy.db", "SELECT * FROM events") == []
    assert owner("backup", ".")[0] == 0
    assert len(list(owner.folder.glob("arboleda-*-manual.db"))) == 1


@pytest.mark.parametrize(
    "name",
    [
        *("arboleda.db", "arboleda.db-wal", "arboleda.db.lock", "soft", "hard"),
        *("notes.txt", "empty", "other.db", "another-bot.db", "gone/copy.db", "gone/"),
    ],
)
def test_a_backup_overwrites_nothing_else(owner, name):
    (owner.folder / "soft").symlink_to(owner.database)
    (owner.folder / "hard").hardlink_to(owner.database)
    (owner.folder / "notes.txt").write_text("Dear diary")
    (owner.folder / "empty").touch()
    sql("other.db", "CREATE TABLE recipes (name)")
    shutil.copy(owner.database, "another-bot.db")
    before = {path: path.read_bytes() for path in owner.folder.iterdir()}
    status, words = owner("backup", name)
    assert status == 2
    assert words.count("\n") == 1
    assert {path: path.read_bytes() for path in owner.folder.iterdir()} == before


@pytest.mark.parametrize("harm", [scribble, lambda path: path.unlink()])
def test_a_damaged_or_missing_database_does_not_spoil_the_last_good_backup(owner, harm):
    owner("backup", "copy.db")
    good = dump("copy.db")
    harm(owner.database)
    assert owner("backup", "copy.db")[0] == 2
    assert dump("copy.db") == good
    assert not list(owner.folder.glob("*partial*"))


def test_restoring_keeps_what_it_replaces_with_the_commits_in_its_log(owner, monkeypatch):
    owner("backup", "copy.db")
    (crashed := owner.folder / "crashed").mkdir()
    with closing(sqlite3.connect(owner.database, isolation_level=None)) as bot:
        bot.execute("INSERT INTO notes VALUES ('only in the log', 1)")
        newer = dump(owner.database)
        for name in ("arboleda.db", "arboleda.db-wal"):
            shutil.copy(name, crashed)
    monkeypatch.setenv("ARBOLEDA_DATABASE", "crashed/arboleda.db")
    status, words = owner("restore", "copy.db")
    (kept,) = crashed.glob("*.replaced-*")
    assert (status, str(kept) in words, "2 matches" in words) == (0, True, True)
    assert dump(crashed / "arboleda.db") == dump("copy.db") != newer
    assert dump(kept / "arboleda.db") == newer


def test_restoring_keeps_even_files_that_cannot_be_read(owner):
    owner("backup", "copy.db")
    wreck = {"arboleda.db": b"wreck", "arboleda.db-wal": b"log", "arboleda.db-shm": b"index"}
    for name, data in wreck.items():
        (owner.folder / name).write_bytes(data)
    assert owner("restore", "copy.db")[0] == 0
    assert {path.name: path.read_bytes() for path in owner.folder.glob("*.replaced-*/*")} == wreck
    assert dump(owner.database) == dump("copy.db")


def test_restoring_works_on_a_machine_with_no_database(owner, monkeypatch):
    owner("backup", "copy.db")
    original = (owner.folder / "copy.db").read_bytes()
    monkeypatch.setenv("ARBOLEDA_DATABASE", "new/place/games.db")
    assert owner("restore", "copy.db")[0] == 0
    assert {p.name for p in owner.folder.glob("new/place/*")} == {"games.db", "games.db.lock"}
    assert dump("new/place/games.db") == dump(owner.database)
    assert (owner.folder / "copy.db").read_bytes() == original


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda copy: copy.unlink(), "no database"),
        (lambda copy: copy.write_bytes(b""), "no database"),
        (lambda copy: copy.write_text("Dear diary" * 100), "not a database"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:20_000]), "damaged"),
        (scribble, "damaged"),
        (lambda copy: sql(copy, "PRAGMA application_id = 7"), "not an Arboleda database"),
        (lambda copy: sql(copy, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}"), "newer"),
        (lambda copy: sql(copy, "UPDATE events SET move = 'x' WHERE seq = 4"), "does not replay"),
    ],
)
def test_an_unfit_copy_is_refused_and_changes_nothing(owner, harm, cause):
    owner("backup", "copy.db")
    harm(owner.folder / "copy.db")
    before = owner.database.read_bytes()
    status, words = owner("restore", "copy.db")
    assert (status, cause in words) == (2, True), words
    assert owner.database.read_bytes() == before
    assert not [name for name in owner.files() if "partial" in name or "replaced" in name]


def test_a_copy_with_a_damaged_match_can_be_insisted_on(owner):
    owner("backup", "copy.db")
    sql("copy.db", "UPDATE events SET move = 'x' WHERE seq = 4")
    status, words = owner("restore", "copy.db", "--allow-damaged")
    assert (status, "arboleda check" in words) == (0, True)
    assert dump(owner.database) == dump("copy.db")


def test_restoring_is_refused_while_the_bot_runs(owner):
    owner("backup", "copy.db")
    with lock.hold(owner.database):
        status, words = owner("restore", "copy.db")
    assert (status, "Stop it first" in words) == (75, True)
    assert not list(owner.folder.glob("*.replaced-*"))


def test_a_restore_leaves_out_those_who_were_erased_since(owner):
    async def erase(user_id):
        store = Store(Database(owner.database), GAMES, lambda: 0)
        await store.open()
        await privacy.erase_person(store, user_id)
        await store.close()

    people = "SELECT DISTINCT user_id FROM events WHERE user_id IS NOT NULL ORDER BY 1"
    (erased,), *others = sql(owner.database, people)
    owner("backup", "copy.db")
    asyncio.run(erase(erased))
    for path in owner.folder.glob("arboleda.db*"):
        path.unlink()
    status, words = owner("restore", "copy.db")
    assert (status, "Erased again" in words) == (0, True)
    assert sql(owner.database, people) == others
    assert sql(owner.database, "SELECT value FROM notes WHERE name = 'restored'") == [(1,)]
