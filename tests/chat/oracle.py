"""The promise that results are earned, checked from exported records and the games' rules alone.

It shares no code with `bot/matches`, so that a mistake there is not repeated here.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from bot.core.position import Position
from tests.chat.world import ALL_GAMES

TURNS = {"tiny": 2, "malasavia": 11, "hutan": 18}
OWN_FAULT = {"resigned", "replaced", "out-of-time", "stepped-in"}


@dataclass
class Player:
    name: str
    seat: int
    place: int
    beat: list
    tied: list
    rating_change: int | None
    unaided: bool
    began: bool
    # What first put them out of the running, if anything, and their own moves until then.
    out: str | None = None
    moves: int = 0


def players_of(record):
    """Each person with an award, and what the record's moves and seat changes say of them."""
    history, position = record["history"], _last_position(record)
    humans = len(record["players"]) - len(history.get("computers", ()))
    players = [
        Player(
            *(award[key] for key in ("player", "seat", "place")),
            *(award.get(key, []) for key in ("beat", "tied")),
            award.get("rating_change"),
            award.get("unaided", False),
            began=index < humans,
        )
        for index, award in enumerate(history.get("awards", ()))
    ]
    named = {each.name: each for each in players}
    sitting, kept = {each.seat: each for each in players if each.began}, set()
    for index, mover in enumerate([*position.movers, None]):
        for change in (c for c in history.get("seat_changes", ()) if c["move"] == index):
            seat, cause = change["seat"], change["cause"]
            kept = kept | {seat} if cause == "timed-out" else kept - {seat}
            if cause == "took-over":
                sitting[seat] = named.get(change["player"])
            elif cause in {*OWN_FAULT, "removed"} and (player := sitting.get(seat)):
                player.out = player.out or cause
        player = sitting.get(mover)
        if player and not player.out and index not in history.get("by_computer", ()):
            player.moves += 1
    for each in players if position.to_move is None else ():
        if each.seat in kept or 2 * each.moves <= position.movers.count(each.seat):
            each.out = each.out or "late"
    return players


def check_match(record):
    history, position, players = record["history"], _last_position(record), players_of(record)
    board, made = position.verdict.places, Counter(position.movers)
    rated = history["kind"] in ("ordinary", "league") and "computers" not in history
    left = [c for c in history.get("seat_changes", ()) if c["cause"] == "resigned"]
    assert players or not left, "a resignation was forgotten"

    def at_fault(player):
        return player.began and player.out in {*OWN_FAULT, "late"}

    for one, other in permutations(players, 2):
        index = players.index(other)
        both_played = board and not (one.out or other.out)
        lead = board[other.seat] - board[one.seat] if both_played else None
        assert (index in one.tied) == (lead == 0), "a tie is not that of the scores"
        if both_played:
            assert (index in one.beat) == (lead > 0), "a win is not that of the scores"
        elif index in one.beat:
            assert at_fault(other), "a win came from neither play nor the rival's own fault"
        if one.out and not other.out:
            assert one.place > other.place, "a leaver is not last"
    for player in players:
        change, rivals = player.rating_change, [players[n] for n in player.beat + player.tied]
        if rivals or (change or 0) > 0:
            assert not at_fault(player), "a leaver gained"
            assert 2 * player.moves > made[player.seat] or not made[player.seat], "not own moves"
        if (change or 0) > 0:
            played = (not r.out or 2 * r.moves >= TURNS[record["game"]] for r in rivals)
            assert player.moves and any(played), "a rating came from an early forfeit"
        if (change or 0) < 0:
            assert player.began and player.out != "removed", "a loss was not the loser's own"
        if change is not None:
            assert rated and (left or _stepped_in(history) or any(p.moves for p in players))
        if rated and player.began and player.out in ("resigned", "stepped-in"):
            assert change is not None and change <= 0, "leaving cost nothing"
        if player.unaided:
            assert board and player.moves == made[player.seat] and "assisted" not in history
    for seat in (seat for seat, place in enumerate(history.get("places", ())) if place == 1):
        theirs = any(each.seat == seat and not each.out for each in players)
        assert theirs or seat in history.get("computers", ()), "the computer won for a leaver"


def check_season(records, points, champions):
    """`points` and `champions` are what the league says, by name."""
    earned, moves = Counter(), Counter()
    for record in records:
        players = players_of(record)
        for player in (each for each in players if each.began):
            wins, ties = ([n for n in ns if players[n].began] for ns in (player.beat, player.tied))
            earned[player.name] += 2 * len(wins) + len(ties)
            moves[player.name] += player.moves
    assert +Counter(points) == +earned, "the league's points are not those of its records"
    for name in champions:
        assert earned[name] and moves[name], "a title came without a point and a move"


def check_ratings(records, ratings):
    """Each rating, given by name, is the sum of the changes in the records."""
    total = {}
    for player in (each for record in records for each in players_of(record)):
        if player.rating_change is not None:
            total[player.name] = total.get(player.name, 1000) + player.rating_change
    assert {name: ratings.get(name, 1000) for name in total} == total
    assert set(ratings) <= set(total), "a rating came from no match"


def _stepped_in(history):
    return any(change["cause"] == "stepped-in" for change in history.get("seat_changes", ()))


def _last_position(record):
    start = Position.start(ALL_GAMES[record["game"]], record["setup"], len(record["players"]))
    return start.after_all(record["moves"])
