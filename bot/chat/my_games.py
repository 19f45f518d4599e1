"""`/games`: a person's unfinished matches, and the way back into those that have stopped."""

from typing import cast

import discord

from bot.chat import faults, places, seating
from bot.chat.actions import action, pager
from bot.chat.ask import Ack, Ask
from bot.chat.delivery import WEEK_IN_MINUTES
from bot.chat.faults import FAULTS
from bot.chat.message import Message, lines, option
from bot.chat.slash import Command
from bot.chat.text import date, relative, shorten
from bot.core.errors import Refusal
from bot.core.phrases import Phrase, UserText
from bot.matches import admission, clocks, leaving, threads
from bot.matches.table import Table
from bot.storage import matches
from bot.storage.rows import Obstacle, Status

# Each takes up to 330 characters, link included.
_PER_PAGE = 6


async def _games(ask: Ask) -> None:
    await page.handler(ask, "0")


@action("games", Ack.UPDATE)
async def page(ask: Ask, number: str) -> None:
    async with ask.club.database.reading() as session:
        match_ids = await matches.live_of(session, ask.user.id, ask.guild_id)
    if not match_ids:
        await ask.reply(Message(ask.say("games-none")))
        return
    pages = -(-len(match_ids) // _PER_PAGE)
    at = min(int(number), pages - 1)
    tables = await ask.club.look_at_all(match_ids[at * _PER_PAGE :][:_PER_PAGE])
    numbered = list(enumerate(tables, at * _PER_PAGE + 1))
    remedies = [
        option(
            ask.label(f"games-{remedy}", number=n, game=seating.title(table.game.name)),
            f"{remedy}:{table.match.id}",
        )
        for n, table in numbered
        for remedy in _remedies(ask, table)
    ]
    text = lines(
        ask.say("games-heading", count=len(match_ids)),
        *(_entry(ask, n, table) for n, table in numbered),
    )
    menu = [mend.menu(ask.label("games-mend"), remedies)] if remedies else []
    await ask.reply(Message(text, [menu, pager(page, ask, at, pages)]))


def _entry(ask: Ask, number: int, table: Table) -> str:
    others = (seat for seat in table.seats if seat.user_id != ask.user.id)
    company = ", ".join(seating.name(seat, ask.say) for seat in others)
    deadline = clocks.deadline(table)
    parts = (
        f"[{ask.say(seating.title(table.game.name))}](<{seating.link(table.match)}>)",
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
    name = seating.name(mover, ask.say)
    if mover.away_until > table.now:
        return Phrase("games-away", name=name, when=date(mover.away_until))
    return Phrase("games-their-turn", name=name, since=since)


def _remedies(ask: Ask, table: Table) -> list[str]:
    seat = table.seat_of(ask.user.id)
    if seat is None or not table.match.status.under_way:
        return []
    if table.unreachable:
        return ["move"] if table.match.obstacle is Obstacle.DELETED else ["move", "retry"]
    return ["resume"] if seat.level or not table.running else []


@action("mend", Ack.PRIVATE)
async def mend(ask: Ask) -> None:
    remedy, match_id = ask.chosen[0].split(":")
    if remedy == "move":
        await _move_here(ask, await ask.club.look(match_id))
    elif remedy == "retry":
        await threads.reopen(ask.club, match_id)
    else:
        async with ask.club.change(match_id) as table:
            leaving.resume(table, ask.user.id)
    link = seating.link((await ask.club.look(match_id)).match)
    await ask.tell(Phrase("games-retrying" if remedy == "retry" else "games-mended", link=link))


async def _move_here(ask: Ask, table: Table) -> None:
    match = table.match
    threads.require_movable(table, ask.user.id)
    if ask.guild_id != (None if match.daily else match.guild_id):
        raise Refusal("move-within-server")
    places.require_rights(ask)
    if ask.guild_id is not None:
        async with ask.club.database.reading() as session:
            await admission.require_allowed(session, ask.guild_id, places.parent_id(ask))
    place = await _new_thread(ask, table) if places.has_threads(ask) else ask.interaction.channel
    await places.note_if_public(ask, place)
    thread_id = place.id if place else ask.channel_id
    await threads.move(ask.club, match.id, ask.user.id, places.parent_id(ask), thread_id)


async def _new_thread(ask: Ask, table: Table) -> discord.Thread:
    channel = cast(discord.TextChannel, ask.interaction.channel)
    kinds = discord.ChannelType
    try:
        return await channel.create_thread(
            name=seating.thread_name(table),
            type=kinds.news_thread if channel.is_news() else kinds.public_thread,
            auto_archive_duration=WEEK_IN_MINUTES,
        )
    except FAULTS as error:
        raise Refusal("try-again" if faults.passing(error) else "no-new-thread") from None


GAMES = Command("games", _games)
