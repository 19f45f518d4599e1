"""Every column is classed, so that a new one cannot be forgotten by erasure or the data copy."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage import erasure
from bot.storage.file import schema

# A mark says what a column holds:
#   @ a person's id     ~ a name, or words that a person wrote
#   * people's ids or names inside a longer text, which erasure edits by itself
#   $ a server's id     # another of Discord's ids, which goes with its server or its match
COLUMNS = {
    "daily_posts": """$guild_id #channel_id @manager_id language hour time_zone set_at posted_at
        week_began_at refused due""",
    "entrants": "league_id number @user_id ~name division gone champion call aside",
    "erased_tries": "day mark",
    "erasures": "mark",
    "events": "match_id seq kind at seat cause move took keep @user_id ~name level",
    "fixtures": "league_id number match_id entrants outcome",
    "leagues": """id $guild_id #channel_id @organiser_id ~title season previous_id game options
        language seats pace days stage began_at closes_at downtime has_banks #sign_up_id
        #standings_id changed due renews""",
    "lessons": "@user_id game lesson",
    "matches": """id game options language pace daily @host_id created_at $guild_id #channel_id
        #lobby_id #thread_id #post_id *invited setup status pause obstacle assisted *votes clock
        seq mover active_at deadline due think_at kind ~title serial size *lobby unreadable
        slow_pace""",
    "notes": "name value",
    "outbox": """id match_id $guild_id #channel_id @user_id *lane *notice nonce attempts due
        tried_at""",
    "people": "@user_id language time_zone quiet reminders by_dm away_until",
    "placings": """match_id number $guild_id #channel_id game solo finished_at @user_id ~name seat
        part place score variant turn record before after earned beaten""",
    "players": "id @user_id $guild_id ~name ~folded ~nickname ~username",
    "plays": "$guild_id game matches",
    "practice_starts": "match_id seq",
    "public_threads": "#thread_id $guild_id",
    "puzzle_attempts": "@user_id day game $guild_id ~name line misses spoilt solved_at streak",
    "ratings": "@user_id $guild_id game mu sigma matches points",
    "removers": "league_id @user_id",
    "results": "number match_id $guild_id game verdict rated unrated",
    "reviewed_moves": "id match_id move judgement",
    "rivalries": "player rival game ahead level behind",
    "saved_sheets": "id $guild_id game @user_id ~name sheet default_for",
    "scorecard_players": "card_id number @user_id ~name typed agreed score place",
    "scorecards": """id corrects @author_id game variant picks tie_order $guild_id #channel_id
        #place_id private #post_id language kept_at revision""",
    "seats": """match_id number live @user_id ~name level vacated score timeouts active_at
        away_until away_used bank low_bank plan proposals proposed_at""",
    "servers": """$guild_id #channels language pace left_at #results_channel_id #role_id
        role_pinged_at""",
    "sheet_drafts": "@user_id game ~sheet ~typed",
    "tallies": """@user_id $guild_id game variant solo #channel_id private matches wins scored
        points best stars""",
    "tries": "match_id @user_id $guild_id game day score",
}
MARKS = "@~*$#"


def marked(table, mark):
    return [column[1:] for column in COLUMNS[table].split() if column[0] == mark]


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    path = tmp_path_factory.mktemp("columns") / "arboleda.db"
    schema.migrate(path)
    with closing(sqlite3.connect(path)) as connection:
        yield connection


def test_every_column_is_classed(database):
    found = database.execute(
        "SELECT tables.name, columns.name FROM sqlite_master AS tables,"
        " pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite_%'"
    )
    classed = {(table, c.lstrip(MARKS)) for table in COLUMNS for c in COLUMNS[table].split()}
    assert set(found) == classed


@pytest.mark.parametrize("table", COLUMNS)
def test_a_persons_id_and_words_are_erased(table):
    if table in erasure.OWN_ROWS:
        assert marked(table, "@") == [erasure.OWN_ROWS[table]]
    else:
        assert [*marked(table, "@"), *marked(table, "~")] == [*erasure.SHARED_ROWS.get(table, ())]


def goes_with_its_server(database, table):
    parents = database.execute(
        "SELECT \"table\" FROM pragma_foreign_key_list(?) WHERE on_delete = 'CASCADE'", [table]
    )
    return table in erasure.SERVER_ROWS or any(
        goes_with_its_server(database, parent) for (parent,) in parents.fetchall()
    )


@pytest.mark.parametrize("table", [t for t in COLUMNS if marked(t, "$") or marked(t, "#")])
def test_a_servers_ids_are_erased(database, table):
    assert goes_with_its_server(database, table)
