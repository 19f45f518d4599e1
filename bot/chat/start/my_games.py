"""`/games`: a person's unfinished matches."""

from bot.chat.kit import describe
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines, option
from bot.chat.kit.slash import Command
from bot.chat.kit.text import date, relative, shorten
from bot.chat.play import stopped
from bot.chat.start import open_tables
from bot.core.phrases import Phrase, UserText
from bot.matches.play import clocks
from bot.matches.table import Table
from bot.storage import matches
from bot.storage.rows import Status

# Each takes up to 330 characters, link included.
_PER_PAGE = 6


async def _games(ask: Ask) -> None:
    await page.handler(ask, "0")


@action("games", Ack.UPDATE)
async def page(ask: Ask, number: str) -> None:
    async with ask.club.database.reading() as session:
        match_ids = await matches.live_of(session, ask.user.id, ask.guild_id)
    if not match_ids:
        await ask.reply(await open_tables.screen(ask, above=ask.say("games-none")))
        return
    pages = -(-len(match_ids) // _PER_PAGE)
    at = min(int(number), pages - 1)
    tables = await ask.club.look_at_all(match_ids[at * _PER_PAGE :][:_PER_PAGE])
    numbered = list(enumerate(tables, at * _PER_PAGE + 1))
    remedies = [
        option(
            ask.label(f"games-{remedy}", number=n, game=describe.title(table.game.name)),
            f"{remedy}:{table.match.id}",
        )
        for n, table in numbered
        for remedy in stopped.remedies(ask, table)
    ]
    text = lines(
        ask.say("games-heading", count=len(match_ids)),
        *(_entry(ask, n, table) for n, table in numbered),
    )
    menu = [stopped.mend.menu(ask.label("games-mend"), remedies)] if remedies else []
    await ask.reply(Message(text, [menu, pager(page, ask, at, pages)]))


def _entry(ask: Ask, number: int, table: Table) -> str:
    others = (seat for seat in table.seats if seat.user_id != ask.user.id)
    company = ", ".join(describe.name(seat, ask.say) for seat in others)
    deadline = clocks.deadline(table)
    parts = (
        f"[{ask.say(describe.title(table.game.name))}](<{describe.link(table.match)}>)",
        company and ask.say("games-with", names=UserText(shorten(company, 30))),
        ask.say(_standing(ask, table)),
        deadline and ask.say("games-deadline", when=relative(deadline)),
    )
    return f"**{number}.** " + " · ".join(part for part in parts if part)


def _standing(ask: Ask, table: Table) -> Phrase:
    match, mover = table.match, table.mover
    if match.status is Status.LOBBY or mover is None:
        return Phrase("games-lobby")
    if table.unreachable:
        return Phrase("games-unreachable", obstacle=str(match.obstacle))
    if not table.running:
        return Phrase("games-shelved" if match.status is Status.SHELVED else "games-paused")
    since = relative(match.clock.began)
    if mover.user_id == ask.user.id and not mover.level:
        return Phrase("games-your-turn", since=since)
    name = describe.name(mover, ask.say)
    if mover.away_until > table.now:
        return Phrase("games-away", name=name, when=date(mover.away_until))
    return Phrase("games-their-turn", name=name, since=since)


GAMES = Command("games", _games)
