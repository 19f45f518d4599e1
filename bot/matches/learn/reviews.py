"""Which matches have a review, whose moves it is about, and how far it has got."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict

from bot.core.errors import Refusal
from bot.core.game import Analyst
from bot.core.position import Position
from bot.core.review import Judgement
from bot.matches import kinds
from bot.matches.log import moves_in_force
from bot.matches.scores import authors
from bot.matches.scores.authors import Author
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.events import By, Moved
from bot.model.match import Status
from bot.storage import reviews


@dataclass
class Player:
    """A person or a computer in one seat. A seat that changed hands has had several."""

    author: Author
    seat: int
    # The indexes of the moves that they chose.
    moves: list[int] = field(default_factory=list)
    # How many more were made for them, by the clock or the computer.
    made_for: int = 0


@dataclass(frozen=True)
class Review:
    """One player's part of a finished match, with the judgements that have been made so far."""

    table: Table
    analyst: Analyst[Any]
    player: Player
    others: list[Player]
    judgements: list[Judgement]
    # The player's moves that are in the worker's queue, and how many of anyone else's come first.
    waiting: int
    ahead: int

    @property
    def complete(self) -> bool:
        return len(self.judgements) == len(self.player.moves)

    def judgement(self, index: int) -> Judgement:
        """The judgement of one move. Raises Refusal if it is gone, as after a restore."""
        found = next((each for each in self.judgements if each.index == index), None)
        if found is None:
            raise Refusal("review-gone")
        return found


async def load(store: Store, table: Table, user_id: int, index: int | None = None) -> Review:
    """Load the review of whoever chose move `index`, or else of the asker. Raises Refusal."""
    analyst, match_id = _require_reviewable(table), table.match.id
    async with store.database.reading() as session:
        players = _players(table, await reviews.copied_events(session, match_id))
        player = _meant(players, user_id, index)
        stored = await reviews.judgements(session, match_id)
        waiting = [each for each in player.moves if each in stored and stored[each] is None]
        ahead = await reviews.count_ahead(session, match_id, waiting[0]) if waiting else 0
    made = [judgement for each in player.moves if (judgement := stored.get(each))]
    others = [each for each in players if each is not player]
    return Review(table, analyst, player, others, made, len(waiting), ahead)


async def about(store: Store, user_id: int, among: list[str]) -> list[dict[str, Any]]:
    """The judgements of a person's moves in these matches, for the copy of their data."""
    async with store.database.reading(consistent=False) as session:
        match_ids = await reviews.reviewed(session, among)
    found = []
    for table in await store.look_at_all(match_ids):
        async with store.database.reading(consistent=False) as session:
            players = _players(table, await reviews.copied_events(session, table.match.id))
            stored = await reviews.judgements(session, table.match.id)
        own = (index for each in players if each.author.user_id == user_id for index in each.moves)
        made = filter(None, map(stored.get, own))
        found += [{"match_id": table.match.id} | asdict(judgement) for judgement in made]
    return found


def before(table: Table, index: int) -> Position:
    """The position in which a move was made."""
    return table.position_after([moved.move for moved in moves_in_force(table.events)[:index]])


def _require_reviewable(table: Table) -> Analyst[Any]:
    if table.game.analyst is None:
        raise Refusal("review-no-analyst")
    if table.match.status is not Status.FINISHED:
        raise Refusal("review-unfinished" if table.match.status.live else "review-abandoned")
    # A daily deal has no review until its day ends, even for its player, who could pass the best
    # moves on.
    if (until := kinds.closes_at(table.match)) and table.now < until:
        raise Refusal("review-sealed", when=f"<t:{until}:R>")
    return table.game.analyst


def _players(table: Table, copied_events: int) -> list[Player]:
    """All who chose a move, by seat."""
    copied = {id(event) for event in table.events[:copied_events]}
    signed = zip(
        moves_in_force(table.events), authors.of_moves(table.seats, table.events), strict=True
    )
    found: dict[object, Player] = {}
    for index, (moved, author) in enumerate(signed):
        if id(moved) in copied:
            continue
        who = (moved.seat, author.user_id or author.level)
        player = found.setdefault(who, Player(author, moved.seat))
        if _chose(author, moved):
            player.moves.append(index)
        else:
            player.made_for += 1
    return sorted((each for each in found.values() if each.moves), key=lambda each: each.seat)


def _chose(author: Author, moved: Moved) -> bool:
    if author.user_id is None and author.level:
        return moved.cause is By.COMPUTER
    return moved.cause in (By.PERSON, By.PLAN)


def _meant(players: Sequence[Player], user_id: int, index: int | None) -> Player:
    if not players:
        raise Refusal("review-no-moves")
    if index is None:
        # An onlooker begins with a person, if there was one.
        return min(players, key=lambda p: (p.author.user_id != user_id, p.author.user_id is None))
    found = next((each for each in players if index in each.moves), None)
    if found is None:
        raise Refusal("review-gone")
    return found
