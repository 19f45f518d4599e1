from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.matches.leagues import schedule
from bot.matches.leagues.sign_up import MOST_PLAYERS


def meetings(tables, players):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return [met[pair] for pair in combinations(range(players), 2)]


@pytest.mark.parametrize("seats", schedule.SEATS)
@settings(max_examples=5, deadline=None, derandomize=True)
@given(seed=st.integers())
def test_every_size_of_league_is_balanced(seats, seed):
    rng = Random(seed)
    for players in range(seats, MOST_PLAYERS + 1):
        sizes = schedule.division_sizes(players, seats)
        assert sum(sizes) == players
        assert seats <= min(sizes) >= max(sizes) - 1
        made = 0
        for size in sizes:
            tables = schedule.tables(size, seats, rng)
            made += len(tables)
            check_division(tables, size, seats)
        assert made == schedule.table_count(schedule.division_sizes(players, seats), seats)


def check_division(tables, players, seats):
    assert all(len(set(table)) == len(table) == seats for table in tables)
    sat = Counter((player, seat) for table in tables for seat, player in enumerate(table))
    for player in range(players):
        times = [sat[player, seat] for seat in range(seats)]
        assert sum(times) == schedule.matches_each(players, seats) <= 7
        # An odd number of matches cannot be halved.
        assert max(times) - min(times) == sum(times) % seats
    met = meetings(tables, players)
    assert max(met) - min(met) <= 1
    if seats == 2:
        assert set(met) == {1}


@pytest.mark.parametrize(("players", "seats", "times"), [(7, 3, 1), (7, 4, 2), (13, 4, 1)])
def test_where_all_pairs_can_meet_equally_they_do(players, seats, times):
    tables = schedule.tables(players, seats, Random(1))
    assert (len(tables), set(meetings(tables, players))) == (players, {times})


def test_who_sits_before_whom_changes_between_seasons():
    rng = Random(1)
    before = {table[0] for _ in range(8) for table in schedule.tables(7, 3, rng) if table[1] == 0}
    assert len(before) > 2


@pytest.mark.parametrize("seats", schedule.SEATS)
def test_whoever_comes_back_plays_in_the_division_that_they_earned_or_a_higher_one(seats):
    rng = Random(seats)
    for players in range(seats, 65):
        last = schedule.division_sizes(players, seats)
        earned = [division for division, size in enumerate(last) for _ in range(size)]
        owed = [division for division in earned if rng.random() < 0.8]
        sizes = schedule.division_sizes(max(len(owed) + rng.randrange(4), seats), seats, owed)
        given = [division for division, size in enumerate(sizes) for _ in range(size)]
        assert all(got <= due for got, due in zip(given, owed, strict=False))
        assert min(sizes) >= seats
