import re
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from bot import cli
from bot.core import record
from bot.core.options import FileRule, Option
from bot.games.registry import GAMES
from tests.games.tiny.game import TINY


@pytest.fixture(autouse=True)
def tiny(monkeypatch):
    """Tiny, with an option that takes a file: its text is the first bonus."""
    game = replace(TINY, options=(Option("bonus", file=FileRule(8, bytes.decode)),))
    monkeypatch.setitem(GAMES, "tiny", game)


def arena(*words):
    return cli.main(["arena", *map(str, words)])


def matches_in(folder):
    """Each record's players, and its last position."""
    records = [record.read(path.read_bytes()) for path in sorted(folder.iterdir())]
    return [(r.players, record.start_of(r, GAMES).through(r.moves)[-1]) for r in records]


def row(text, level):
    line = next(line for line in text.splitlines() if line.startswith(level))
    return [float(number) for number in re.findall(r"-?[0-9.]*[0-9]", line)]


def test_seats_rotate_and_the_records_name_the_levels(tmp_path):
    assert arena("tiny", "easy", "normal", "hard", "--games", 4, "--out", tmp_path / "new") == 0
    matches = matches_in(tmp_path / "new")
    assert [players for players, _ in matches] == [
        ("easy", "normal", "hard"),
        ("normal", "hard", "easy"),
        ("hard", "easy", "normal"),
        ("easy", "normal", "hard"),
    ]
    assert all(end.to_move is None for _, end in matches)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_table_agrees_with_the_records_and_ties_share_the_win(level, tmp_path, capsys):
    arena("tiny", "easy", "hard", "--games", 25, "--out", tmp_path)
    ends = [(players.index(level), end.verdict) for players, end in matches_in(tmp_path)]
    scores = [verdict.scores[seat] for seat, verdict in ends]
    wins = [100 * (seat in verdict.winners) / len(verdict.winners) for seat, verdict in ends]
    assert 50 in wins
    *figures, mean_time, worst_time = row(capsys.readouterr().out, level)
    wanted = [fmean(scores), stdev(scores) / 5, fmean(wins), stdev(wins) / 5]
    assert figures == pytest.approx(wanted, abs=0.051)
    assert mean_time <= worst_time


def test_wins_are_also_counted_by_seat(tmp_path, capsys):
    arena("tiny", "easy", "hard", "--games", 25, "--out", tmp_path)
    winners = [end.verdict.winners for _, end in matches_in(tmp_path)]
    wins = [fmean(100 * (seat in each) / len(each) for each in winners) for seat in (0, 1)]
    assert row(capsys.readouterr().out, "Wins % by seat")[::2] == pytest.approx(wins, abs=0.051)


def test_a_seed_settles_the_matches(tmp_path):
    def moves(seed, folder):
        arena("tiny", "easy", "easy", "--seed", seed, "--out", tmp_path / folder)
        return [(end.state, end.moves) for _, end in matches_in(tmp_path / folder)]

    assert moves(1, "first") == moves(1, "again") != moves(2, "other")


def test_the_progress_bar_stays_out_of_the_results(capsys):
    arena("tiny", "hard", "--games", 1)
    printed = capsys.readouterr()
    assert "1/1" in printed.err
    assert "1/1" not in printed.out
    assert "wins" not in printed.out


def test_a_solo_scenario_shows_how_often_its_target_is_reached(tmp_path, capsys):
    arena("hutan", "easy", "--games", 1, "--option", "scenario=A", "--out", tmp_path)
    [(_, end)] = matches_in(tmp_path)
    printed = capsys.readouterr().out
    assert end.verdict.variant == "A"
    assert "on target %" in printed
    assert row(printed, "easy")[1] == 100 * (end.verdict.scores[0] >= end.verdict.target)


def test_a_file_option_is_read_from_its_path(tmp_path):
    (tmp_path / "bonus.txt").write_text("2")
    arena("tiny", "hard", "--option", f"bonus={tmp_path / 'bonus.txt'}", "--out", tmp_path / "out")
    assert {end.state.bonuses[0] for _, end in matches_in(tmp_path / "out")} == {"2"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tiny easy easy easy easy easy", "takes 1 to 4 players"),
        ("tiny easy --games 0", "at least 1"),
        ("tiny easy --option bonus", "NAME=VALUE"),
        ("tiny easy --option colour=red", "no option 'colour'; it has bonus"),
        ("tiny easy --option bonus=missing", "missing cannot be read"),
        ("tiny easy --option bonus=long", "over the limit of 8 bytes"),
        ("malasavia easy easy --option sheet=binary", "not text"),
        ("tiny easy --out long", "cannot be written"),
        ("hutan easy --option variant=huge", "try standard, family, advanced"),
        ("hutan easy --option scenario=A --option scenario=B", "given twice"),
        ("hutan easy --option layout=spiral", "spiral"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "long").write_text("123456789")
    (tmp_path / "binary").write_bytes(b"a\xff\xff")
    assert arena(*words.split()) != 0
    printed = capsys.readouterr()
    assert not printed.out
    [line] = [each for each in printed.err.splitlines() if each and "%|" not in each]
    assert cause in line
