"""`/board`, `/rules` and `/export`, which are for players and onlookers alike."""

from collections.abc import Iterable

import discord

from bot.chat import places, seating
from bot.chat.actions import action, pager
from bot.chat.ask import Ack, Ask
from bot.chat.message import Attachment, Message, lines
from bot.chat.slash import Argument, Command
from bot.chat.text import pack
from bot.core import record
from bot.core.errors import Refusal
from bot.core.game import AnyGame


async def _board(ask: Ask, player: discord.User | None = None, text: bool = False) -> None:
    table = await places.started_here(ask)
    game, view, names = table.game, table.position.view, seating.names(table, ask.say)
    seat = player and table.seat_of(player.id)
    if player and not seat:
        raise Refusal("not-at-this-table")
    if text:
        first, *rest = pack(map(ask.say, game.narrator.position(view, names)))
        await ask.reply(Message(first))
        for more in rest:
            await ask.add(Message(more))
        return
    picture = await ask.services.studio.picture(
        table,
        ask.language,
        lambda scene: game.painter.board(view, scene, seat.number if seat else None),
        game.narrator.caption(view, names),
    )
    heading = f"**{ask.say(game.narrator.progress(view))}** · {seating.scores(table, ask.say)}"
    await ask.reply(Message(heading, attachments=[picture]))


async def _export(ask: Ask) -> None:
    table = await places.started_here(ask)
    names = [seat.name or seating.name(seat, ask.label) for seat in table.seats]
    data = record.write(record.record_of(table.position, names))
    file = Attachment(f"{table.game.name}-{table.match.id}.json", data)
    await ask.reply(Message(ask.say("exported"), attachments=[file]))


async def _rules(ask: Ask, game: str | None = None) -> None:
    table = await places.match_here(ask)
    if game is None and table is None:
        buttons = [
            page.button(ask.label(seating.title(name)), name, "", 0) for name in ask.club.games
        ]
        summaries = (
            f"**{ask.say(seating.title(name))}** · {ask.say(f'{name}-summary')}"
            for name in ask.club.games
        )
        await ask.reply(Message(lines(ask.say("rules-which"), *summaries), [buttons]))
    elif table and game in (None, table.game.name):
        await page.handler(ask, table.game.name, table.match.id if table.match.setup else "", "0")
    else:
        await page.handler(ask, game, "", "0")


@action("rules", Ack.UPDATE)
async def page(ask: Ask, game: str, match_id: str, number: str) -> None:
    view = (await ask.club.look(match_id)).position.view if match_id else None
    pages = ask.club.games[game].narrator.rules(view)
    at = min(int(number), len(pages) - 1)
    await ask.reply(Message(ask.say(pages[at]), [pager(page, ask, at, len(pages), game, match_id)]))


def game_argument(games: Iterable[AnyGame]) -> Argument:
    return Argument("argument-game", choices={g.name: seating.title(g.name) for g in games})


def rules(games: Iterable[AnyGame]) -> Command:
    return Command("rules", _rules, [game_argument(games)])


BOARD = Command(
    "board", _board, [Argument("argument-player", discord.User), Argument("argument-text", bool)]
)
EXPORT = Command("export", _export)
