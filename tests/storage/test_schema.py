import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.storage.file import schema
from bot.storage.file.backups import BackupFolder
from bot.storage.file.database import Database
from bot.storage.file.schema import UnavailableDatabase, UnusableDatabase
from tests.cli.owner import dump, sql

PRESENT = len(schema.MIGRATIONS)


@pytest.fixture
def path(tmp_path):
    schema.migrate(tmp_path / "arboleda.db")
    sql(tmp_path / "arboleda.db", "INSERT INTO notes VALUES ('mine', 1)")
    return tmp_path / "arboleda.db"


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Pretend that a later Arboleda has these further migrations."""

    def release(*scripts):
        files = [tmp_path / f"{number}.sql" for number in range(len(scripts))]
        for file, script in zip(files, scripts, strict=True):
            file.write_text(script)
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *files])

    return release


async def start(path, backups=None):
    database = Database(path, backups)
    try:
        await database.open()
    finally:
        await database.close()


async def test_a_new_database_is_private_and_needs_no_backup(tmp_path):
    await start(tmp_path / "new/arboleda.db")
    await start(tmp_path / "new/arboleda.db")
    (made,) = tmp_path.glob("new/*")
    assert (schema.version(made), made.stat().st_mode & 0o777) == (PRESENT, 0o600)


async def test_the_first_format_is_backed_up_and_then_upgraded(tmp_path, monkeypatch):
    path = tmp_path / "arboleda.db"
    with monkeypatch.context() as earlier:
        earlier.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        await start(path)
    before = dump(path)
    await start(path)
    (backup,) = tmp_path.glob("backups/*-format-1.db")
    assert (schema.version(path), schema.version(backup), dump(backup)) == (PRESENT, 1, before)


async def test_a_failed_upgrade_leaves_the_old_version_whole(path, release):
    before = dump(path)
    release("DELETE FROM notes; CREATE TABLE later (a);", "DROP TABLE nothing_so_named;")
    with pytest.raises(UnusableDatabase, match="its upgrade failed"):
        await start(path)
    assert (schema.version(path), dump(path)) == (PRESENT, before)


async def test_there_is_no_upgrade_without_its_backup(path, release):
    release("CREATE TABLE later (a);")
    with pytest.raises(UnusableDatabase, match="cannot be made"):
        await start(path, BackupFolder.of(path, path / "not a folder"))
    assert schema.version(path) == PRESENT


async def test_a_disk_that_fills_during_an_upgrade_may_be_tried_again(path, release):
    release("PRAGMA max_page_count = 1; CREATE TABLE later AS SELECT zeroblob(100000);")
    with pytest.raises(UnavailableDatabase, match="disk full"):
        await start(path)
    assert schema.version(path) == PRESENT


@pytest.mark.parametrize("files", [["arboleda.db"], ["arboleda.db", "arboleda.db-wal"]])
async def test_a_newer_database_is_refused_untouched_even_after_a_crash(path, files):
    (folder := path.parent / "newer").mkdir()
    with closing(sqlite3.connect(path)) as newer:
        newer.execute(f"PRAGMA user_version = {PRESENT + 1}")
        if len(files) == 1:
            newer.execute("PRAGMA wal_checkpoint")
        for name in files:
            shutil.copy(path.parent / name, folder)
    before = [(folder / name).read_bytes() for name in files]
    with pytest.raises(UnusableDatabase, match="newer Arboleda"):
        await start(folder / "arboleda.db")
    assert [(folder / name).read_bytes() for name in files] == before


async def test_another_programs_database_and_a_folder_are_refused(tmp_path):
    sql(tmp_path / "recipes.db", "CREATE TABLE recipes (name)")
    with pytest.raises(UnusableDatabase, match="not an Arboleda database"):
        await start(tmp_path / "recipes.db")
    with pytest.raises(UnusableDatabase, match="not a file"):
        await start(tmp_path)
