"""`/games`: a person's unfinished matches, the most urgent first, and the open tables."""

from bot.chat.kit import describe
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, lines, option
from bot.chat.kit.slash import Command
from bot.chat.kit.text import MESSAGE_LENGTH, date, relative
from bot.chat.play import next_turn, stopped
from bot.chat.start import open_tables
from bot.core.phrases import Phrase
from bot.matches import whereabouts
from bot.matches.log import DamagedMatch
from bot.matches.outbox import stops
from bot.matches.play import clocks
from bot.matches.table import Table
from bot.model.match import Obstacle, Status

# Their names and links alone take up to 195 characters each.
_PER_PAGE = 10


async def _games(ask: Ask) -> None:
    await page.handler(ask, "0")


@action("games", Ack.UPDATE)
async def page(ask: Ask, number: str) -> None:
    match_ids = await whereabouts.unfinished(ask.store, ask.user.id, ask.guild_id)
    if not match_ids:
        await ask.reply(await open_tables.screen(ask, above=ask.say("games-none")))
        return
    pages = -(-len(match_ids) // _PER_PAGE)
    at = min(int(number), pages - 1)
    tables = await stops.listed(ask.store, match_ids[at * _PER_PAGE :][:_PER_PAGE])
    numbered = list(enumerate(tables, at * _PER_PAGE + 1))
    remedies = [
        option(
            ask.label(f"games-{remedy}", number=n, game=describe.match_name(table.match)),
            f"{remedy}:{table.match.id}",
        )
        for n, table in numbered
        for remedy in stopped.remedies(ask, table)
    ]
    heading = ask.say("games-heading", count=len(match_ids))
    text = _fitted(heading, [_entry(ask, n, table) for n, table in numbered])
    only_nudges = all(each.value.startswith("nudge:") for each in remedies)
    purpose = ask.label("games-nudge-menu" if only_nudges else "games-mend")
    menu = [stopped.mend.menu(purpose, remedies[:MENU_OPTIONS])] if remedies else []
    play = [next_turn.most_urgent_button(ask.label)] if at == 0 and _any_waits(ask, tables) else []
    own = Message(text, [play, menu, pager(page, ask, at, pages)])
    await ask.reply(await open_tables.below(ask, own) if at == 0 else own)


def _fitted(heading: str, entries: list[list[str]]) -> str:
    """List every match, dropping last details from the least urgent until the message has room."""
    while len(text := lines(heading, *map(" · ".join, entries))) > MESSAGE_LENGTH:
        max(reversed(entries), key=len).pop()
    return text


def _any_waits(ask: Ask, tables: list[Table]) -> bool:
    return any(table.running and _is_to_move(ask, table) for table in tables)


def _is_to_move(ask: Ask, table: Table) -> bool:
    mover = table.mover
    return mover is not None and mover.user_id == ask.user.id and not mover.level


def _entry(ask: Ask, number: int, table: Table) -> list[str]:
    """A match's line, in parts, of which the first matter most."""
    deadline = clocks.deadline(table)
    name = ask.say(describe.match_name(table.match))
    parts = (
        f"**{number}.** [{name}](<{describe.link(table.match)}>)",
        ask.say(_standing(ask, table)),
        deadline and ask.say("games-deadline", when=relative(deadline)),
        *(() if table.halt is Obstacle.DAMAGED else _progress(ask, table)),
    )
    return [part for part in parts if part]


def _progress(ask: Ask, table: Table) -> list[str]:
    """The round, and the scores of the asker and their best rival; in a lobby, the company."""
    rivals = [seat for seat in table.seats if seat.user_id != ask.user.id]
    best = max(rivals, key=lambda seat: seat.score, default=None)
    own, names = table.seat_of(ask.user.id), describe.names(table, ask.say)
    if table.match.status is Status.LOBBY or own is None:
        return [ask.say("games-with", names=names[best.number])] if best else []
    scores = [ask.say("games-own-score", score=str(own.score))]
    if best:
        scores.append(ask.say("name-and-score", name=names[best.number], score=str(best.score)))
    try:
        return [ask.say(table.game.narrator.progress(table.position.view)), ", ".join(scores)]
    except DamagedMatch:
        return [", ".join(scores)]


def _standing(ask: Ask, table: Table) -> Phrase:
    match, mover = table.match, table.mover
    if match.status is Status.LOBBY:
        return Phrase("games-lobby")
    if table.halt or mover is None:
        return describe.halt(table.halt or match.status)
    since = relative(match.clock.began)
    if _is_to_move(ask, table):
        return Phrase("games-your-turn", since=since)
    name = describe.names(table, ask.say)[mover.number]
    if mover.away_until > table.now:
        return Phrase("games-away", name=name, when=date(mover.away_until))
    return Phrase("games-their-turn", name=name, since=since)


GAMES = Command("games", _games)
