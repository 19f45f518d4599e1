import sqlite3
from contextlib import closing
from types import SimpleNamespace

from bot.storage.file import schema
from bot.storage.leaderboards import Board


async def test_a_page_of_ratings_is_counted_from_the_index_alone(tmp_path):
    schema.migrate(path := tmp_path / "arboleda.db")
    steps = []

    async def explain(statement, *values):
        with closing(sqlite3.connect(path)) as database:
            steps.extend(
                row[-1] for row in database.execute(f"EXPLAIN QUERY PLAN {statement}", values)
            )
        return []

    await Board(1, "hutan").page(SimpleNamespace(all=explain), 1990, 10)
    reads = [step for step in steps if " ratings " in step]
    assert ["COVERING INDEX ratings_by_merit" in step for step in reads] == [True, True]
