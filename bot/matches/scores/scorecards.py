"""A real table's scorecard: its draft, its sums, keeping it, and its players' agreement."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from bot.core import scorer as scoring
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.phrases import Phrase
from bot.core.scorer import Entry, Form, Order, Scorer, Terms
from bot.core.verdict import Verdict
from bot.matches.durations import DAY
from bot.matches.table import User
from bot.model.notices import ChannelNotice
from bot.model.scorecards import Scorecard, Scored
from bot.storage import outbox, scorecards
from bot.storage.file.session import Session
from bot.storage.outbox import ToChannel, ToPerson
from bot.storage.scorecards import Totals
from bot.storage.visibility import Sight

if TYPE_CHECKING:
    from bot.matches.store import Store

MOST_IN_A_DAY = 20
# The topics of two letters: one posts a card or brings its post up to date, and one deletes a post.
SHOW, WITHDRAW = "scorecard", "scorecard-withdrawn"


class Place(NamedTuple):
    """Where a card is posted, and in which language."""

    channel_id: int
    place_id: int
    private: bool
    language: str


@dataclass
class Sums:
    """All that follows from a card, as far as it is filled in."""

    terms: Terms
    forms: Sequence[Form] = ()
    # One for each player, once the players and the variant's choice are settled.
    entries: Sequence[Entry] = ()
    # What is wrong with the table as a whole.
    fault: Phrase | None = None
    # The answers to the tie-break, if it is needed.
    orders: list[Order] = field(default_factory=list)
    # The result, once nothing is missing.
    verdict: Verdict | None = None


def scorer_of(game: AnyGame) -> Scorer:
    assert game.scorer is not None
    return game.scorer


def add_up(game: AnyGame, card: Scorecard) -> Sums:
    scorer, seats = scorer_of(game), len(card.players)
    choice = scorer.choice(card.variant)
    terms = Terms(card.variant, seats, card.picks if choice else (), card.kept_at is not None)
    sums = Sums(terms)
    if seats not in game.seats:
        least, most = game.seats[0], game.seats[-1]
        sums.fault = Phrase("scorecard-seats", seats=seats, least=least, most=most)
    if sums.fault or (choice and not card.picks):
        return sums
    sums.forms = scorer.forms(terms)
    sums.entries = [scoring.enter(scorer, terms, player.typed) for player in card.players]
    if any(entry.breakdown is None for entry in sums.entries):
        return sums
    try:
        verdict = scorer.verdict(terms, [entry.counts for entry in sums.entries])
    except Refusal as refusal:
        sums.fault = Phrase("scorecard-together", fault=refusal.phrase)
        return sums
    sums.orders = scoring.orders(verdict) if scorer.tie_break else []
    if not sums.orders:
        sums.verdict = verdict
    elif card.tie_order in sums.orders:
        sums.verdict = scoring.in_order(verdict, card.tie_order)
    return sums


def as_kept(game: AnyGame, card: Scorecard) -> Sums:
    """A result, with the scores and places that it was kept with.

    Should the rules no longer give those, it has no entries, and its verdict no breakdown.
    """
    sums = add_up(game, card)
    scores = tuple(player.score for player in card.players)
    places = tuple(player.place for player in card.players)
    if sums.verdict and (sums.verdict.scores, sums.verdict.places) == (scores, places):
        return sums
    return Sums(sums.terms, verdict=Verdict(scores, (), places, card.variant))


def seat(card: Scorecard, players: Sequence[Scored]) -> None:
    """Set a card's players. Those who stay keep their figures, and the new take over the rest."""
    before = card.players
    staying = {_who(player): player for player in reversed(before)}
    kept = [staying.pop(_who(player), None) for player in players]
    left = (old for old in before if not any(old is each for each in kept))
    card.players = [
        replace(player, typed=(old or next(left, player)).typed)
        for player, old in zip(players, kept, strict=True)
    ]
    if [*map(_who, before)] != [*map(_who, players)]:
        card.tie_order = ()


def _who(player: Scored) -> int | str:
    return player.user_id or player.name


async def draft_of(store: "Store", user_id: int, guild_id: int | None) -> Scorecard | None:
    async with store.database.reading(consistent=False) as session:
        return await scorecards.draft_of(session, user_id, guild_id)


async def begin(
    store: "Store",
    user_id: int,
    guild_id: int | None,
    game: str,
    variant: str,
    players: list[Scored],
) -> Scorecard:
    """Save a new draft. Raises Refusal if its author has one, whose figures would be lost."""
    card = Scorecard(
        id=store.new_id(),
        author_id=user_id,
        game=game,
        variant=variant,
        guild_id=guild_id,
        players=players,
    )
    async with store.writing(makes_work=False) as session:
        if await scorecards.draft_of(session, user_id, guild_id):
            raise Refusal("scorecard-begun")
        await scorecards.save(session, card)
    return card


async def _own(session: Session, user_id: int, card_id: str) -> Scorecard:
    card = await scorecards.card(session, card_id)
    if card is None:
        raise Refusal("scorecard-gone")
    if card.author_id != user_id:
        raise Refusal("scorecard-not-yours")
    return card


async def _own_draft(session: Session, user_id: int, card_id: str) -> Scorecard:
    card = await _own(session, user_id, card_id)
    if card.kept_at is not None:
        raise Refusal("scorecard-kept-already")
    return card


async def draft(store: "Store", user_id: int, card_id: str) -> Scorecard:
    """A person's own draft, to read. Raises Refusal."""
    async with store.database.reading(consistent=False) as session:
        return await _own_draft(session, user_id, card_id)


@asynccontextmanager
async def change(store: "Store", user_id: int, card_id: str) -> AsyncIterator[Scorecard]:
    """A person's own draft, which is saved when the block ends. Raises Refusal."""
    async with store.writing(makes_work=False) as session:
        card = await _own_draft(session, user_id, card_id)
        yield card
        await scorecards.save(session, card)


async def correction(store: "Store", user_id: int, card_id: str) -> Scorecard:
    """The draft that corrects a person's own result, begun now if need be. Raises Refusal."""
    async with store.writing(makes_work=False) as session:
        kept = await _own(session, user_id, card_id)
        card = await scorecards.correction_of(session, card_id)
        if card is None:
            card = replace(kept, id=store.new_id(), corrects=kept.id, kept_at=None, post_id=None)
            await scorecards.save(session, card)
    return card


async def keep(
    store: "Store", user_id: int, card_id: str, place: Place, may_ping: Callable[[int], bool]
) -> bool:
    """Keep a draft and have it posted. False if it is a correction that changes nothing.

    A member is pinged to agree, but not again by a correction unless they had agreed.
    """
    async with store.writing() as session:
        card = await _own_draft(session, user_id, card_id)
        verdict = add_up(store.games[card.game], card).verdict
        if verdict is None or verdict.places is None:
            raise Refusal("scorecard-unfinished")
        asked: set[int | None] = set()
        if card.corrects:
            before = await _own(session, user_id, card.corrects)
            await scorecards.delete(session, card.id)
            if _substance(card) == _substance(before):
                return False
            asked = {player.user_id for player in before.players if player.pending}
            await _withdraw(store, session, before, before.post_id)
            card = replace(
                card,
                id=before.id,
                corrects=None,
                kept_at=before.kept_at,
                revision=card.revision + 1,
            )
        else:
            await _require_room(store, session, user_id)
            card = replace(card, kept_at=store.now(), **place._asdict())
        for player, score, rank in zip(card.players, verdict.scores, verdict.places, strict=True):
            player.score, player.place, player.agreed = score, rank, player.user_id == user_id
        await scorecards.save(session, card)
        new = (p.user_id for p in card.players if p.pending and p.user_id not in asked)
        pings = tuple(each for each in new if each and may_ping(each))
        await _send(store, session, card, ChannelNotice(SHOW, card.id, pings))
    return True


def _substance(card: Scorecard) -> object:
    players = [(_who(player), player.typed) for player in card.players]
    return card.variant, card.picks, card.tie_order, players


async def _require_room(store: "Store", session: Session, user_id: int) -> None:
    times = await scorecards.kept_since(session, user_id, store.now() - DAY)
    if len(times) >= MOST_IN_A_DAY:
        raise Refusal("scorecard-too-many", most=MOST_IN_A_DAY, when=f"<t:{times[0] + DAY}:R>")


def moderated(card: Scorecard, manages: int | None) -> bool:
    """Whether a card is a result in the server that someone manages, who may then delete it."""
    return manages is not None and card.guild_id == manages and card.kept_at is not None


async def delete(store: "Store", user_id: int, card_id: str, manages: int | None) -> None:
    """Delete a person's own draft, or a result and its post. Raises Refusal."""
    async with store.writing() as session:
        card = await scorecards.card(session, card_id)
        if not (card and moderated(card, manages)):
            card = await _own(session, user_id, card_id)
        await scorecards.delete(session, card_id)
        await _withdraw(store, session, card, card.post_id)


async def agree(store: "Store", user: User, card_id: str, revision: int) -> None:
    """Count a result for one of its members, if it is still as they saw it. Raises Refusal."""
    async with _answering(store, user.id, card_id) as (card, player):
        if card.revision != revision:
            raise Refusal("scorecard-corrected-since")
        player.agreed, player.name = True, user.name


async def disown(store: "Store", user_id: int, card_id: str) -> None:
    """Take a member's name off a result, which keeps their figures. Raises Refusal."""
    async with _answering(store, user_id, card_id) as (_, player):
        player.user_id, player.name, player.agreed = None, "", False


@asynccontextmanager
async def _answering(
    store: "Store", user_id: int, card_id: str
) -> AsyncIterator[tuple[Scorecard, Scored]]:
    """A result and one of its members. A change to them also reaches an unfinished correction."""
    async with store.writing() as session:
        card = await scorecards.card(session, card_id)
        if card is None:
            raise Refusal("scorecard-gone")
        player = next((each for each in card.players if each.user_id == user_id), None)
        if player is None:
            raise Refusal("scorecard-not-on-it")
        yield card, player
        await scorecards.save(session, card)
        if copy := await scorecards.correction_of(session, card_id):
            copy.players = [
                replace(player, typed=each.typed) if each.user_id == user_id else each
                for each in copy.players
            ]
            await scorecards.save(session, copy)
        await _send(store, session, card, ChannelNotice(SHOW, card.id))


async def _send(store: "Store", session: Session, card: Scorecard, notice: ChannelNotice) -> None:
    address = (
        ToChannel(card.guild_id, card.place_id) if card.guild_id else ToPerson(card.author_id or 0)
    )
    await outbox.add_bulletin(session, address, notice, store.now())


async def _withdraw(store: "Store", session: Session, card: Scorecard, post_id: int | None) -> None:
    if post_id:
        await _send(store, session, card, ChannelNotice(WITHDRAW, str(post_id)))


async def note_post(store: "Store", shown: Scorecard, post_id: int) -> None:
    """Note a card's post, or have it deleted if the card was corrected or deleted meanwhile."""
    async with store.writing() as session:
        card = await scorecards.card(session, shown.id)
        if card and card.revision == shown.revision:
            await scorecards.save(session, replace(card, post_id=post_id))
        else:
            await _withdraw(store, session, shown, post_id)


async def to_post(store: "Store", card_id: str) -> Scorecard | None:
    async with store.database.reading(consistent=False) as session:
        return await scorecards.card(session, card_id)


async def seen(store: "Store", sight: Sight, card_id: str) -> Scorecard:
    """A result for a reader. Raises Refusal if it is gone or out of their sight."""
    async with store.database.reading(consistent=False) as session:
        card = await scorecards.seen(session, sight, card_id)
    if card is None:
        raise Refusal("share-hidden" if sight.user_id is None else "scorecard-gone")
    return card


async def in_channel(store: "Store", sight: Sight, channel_id: int) -> list[Scorecard]:
    async with store.database.reading(consistent=False) as session:
        return await scorecards.in_channel(session, sight, channel_id)


async def of_person(store: "Store", sight: Sight, user_id: int) -> list[Scorecard]:
    """The latest results in sight that a person has agreed to."""
    async with store.database.reading(consistent=False) as session:
        return await scorecards.of_person(session, sight, user_id)


async def totals(store: "Store", sight: Sight, user_id: int) -> list[Totals]:
    async with store.database.reading(consistent=False) as session:
        return await scorecards.totals(session, sight, user_id)
