"""`/score`: one match item by item, or a list of matches."""

import discord

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines, option
from bot.chat.kit.slash import Argument, Command
from bot.chat.kit.text import mention, relative
from bot.chat.scores import audience, match_search, replay, result_text
from bot.chat.scores.sharing import Lookup
from bot.core.errors import Refusal
from bot.core.phrases import Phrase, Say
from bot.matches import kinds
from bot.storage import listings, matches
from bot.storage.listings import Listing, Search
from bot.storage.rows import Status
from bot.storage.visibility import Sight

# Each takes up to 350 characters.
_PER_PAGE = 5


async def _score(ask: Ask, player: discord.User | None = None, match: str | None = None) -> None:
    if match is not None:
        await ONE.answer(ask, await match_search.meant(ask, match))
    elif player is not None:
        await MANY.answer(ask, str(player.id), "0")
    elif match_id := await match_search.here(ask):
        await ONE.answer(ask, match_id)
    else:
        async with ask.club.database.reading() as session:
            if await matches.occupying(session, ask.channel_id):
                raise Refusal("not-started")
        await MANY.answer(ask, "", "0")


async def _one(ask: Ask, sight: Sight, match_id: str) -> Message:
    table = await audience.table(ask, sight, match_id)
    match, game, say = table.match, table.game, ask.say
    if until := kinds.sealed_until(match, sight.user_id, table.now):
        sealed = say("daily-sealed", when=relative(until))
        return Message(lines(result_text.heading(table, say), describe.scores(table, say), sealed))
    verdict, view = await result_text.verdict_of(ask.club, table), table.position.view
    playing = match.status is Status.PLAYING
    standing = game.narrator.progress(view) if playing else _standing(match.status, match.active_at)
    text = lines(
        f"{result_text.heading(table, say)} · {say(standing)}",
        result_text.winner(table, verdict, say),
        result_text.items(table, verdict, say),
        say("scores-so-far") if match.status.under_way else None,
    )
    picture = await ask.services.studio.score(table, ask.language)
    return Message(text, [[replay.button(ask.label, match_id)]], [picture])


async def _many(ask: Ask, sight: Sight, player: str, number: str) -> Message:
    """One person's matches or, with none named, the channel's or else the asker's."""
    search, channel = Search(sight), places.parent_id(ask)
    async with ask.club.database.reading() as session:
        found = [] if player else await match_search.in_channels(session, search, [channel])
        heading = Phrase("scores-of-channel")
        if not found:
            user_id = int(player or ask.user.id)
            found = await match_search.of_people(session, search, [user_id])
            heading = Phrase("scores-of-player", who=mention(user_id))
        pages = -(-len(found) // _PER_PAGE)
        at = max(min(int(number), pages - 1), 0)
        shown = await listings.load(session, found[at * _PER_PAGE :][:_PER_PAGE])
    if not shown:
        empty = Phrase("scores-none-of", who=mention(int(player))) if player else "scores-none"
        return Message(ask.say(empty))
    options = [option(match_search.brief(match, ask.label), match.id) for match in shown]
    return Message(
        lines(ask.say(heading), *(_entry(match, ask.say) for match in shown)),
        [
            [look_into.menu(ask.label("scores-open"), options)],
            pager(MANY.turn, ask, at, pages, player),
        ],
    )


def _entry(match: Listing, say: Say) -> str:
    place = "" if match.daily else f" · <#{match.thread_id}>"
    winners = match.places if match.places and len(match.seats) > 1 else [0] * len(match.seats)
    scores = (
        "🏆 " * (winners[seat.number] == 1)
        + say("name-and-score", name=describe.name(seat, say), score=str(seat.score))
        for seat in match.seats
    )
    standing = say(_standing(match.status, match.active_at))
    return lines(" · ".join(scores), f"-# {say(match_search.title(match))} · {standing}{place}")


def _standing(status: Status, since: int) -> Phrase:
    return Phrase("scores-standing", status=status.value, when=relative(since))


@action("look-into", Ack.PRIVATE)
async def look_into(ask: Ask) -> None:
    await ONE.answer(ask, ask.chosen[0])


ONE = Lookup("score", _one)
MANY = Lookup("scores", _many)
SCORE = Command("score", _score, [Argument("argument-player", discord.User), match_search.MATCH])
