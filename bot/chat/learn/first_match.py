"""Play the computer: a friendly match against the easy level, with no lobby."""

from collections.abc import Iterable

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, in_rows, lines
from bot.chat.play import resign
from bot.chat.start import new
from bot.core.phrases import Phrase, Say
from bot.matches import quitting
from bot.matches.table import Table


def button(label: Say, game: str) -> Button[View]:
    return play.button(label("button-play-computer"), game, style=ButtonStyle.primary)


def summaries(games: Iterable[str], say: Say) -> str:
    """A line on each game, for someone who knows none."""
    return lines(
        *(
            say("game-summary", game=describe.title(game), summary=Phrase(f"{game}-summary"))
            for game in games
        )
    )


@action("computer", Ack.PRIVATE)
async def choose(ask: Ask) -> None:
    label, games = ask.label, ask.store.games
    buttons = (
        play.button(
            label("button-play-game", game=describe.title(game)), game, style=ButtonStyle.primary
        )
        for game in games
    )
    text = lines(ask.say("first-match-which"), summaries(games, ask.say))
    await ask.reply(Message(text, in_rows(buttons)))


@action("computer-game", Ack.UPDATE)
async def play(ask: Ask, game: str) -> None:
    if running := await _own_match_here(ask):
        anew = ask.label("button-start-anew")
        row = [
            _replace.button(anew, game, running.match.id, style=ButtonStyle.danger),
            resign.stay.button(ask.label("button-cancel")),
        ]
        question = ask.say("first-match-replace", game=describe.title(running.game.name))
        await ask.reply(Message(question, [row]))
        return
    table = await new.against_computer(ask, game)
    await ask.reply(new.begun(ask, table.match))


@action("computer-anew", Ack.UPDATE)
async def _replace(ask: Ask, game: str, match_id: str) -> None:
    places.require_rights(ask)
    async with ask.store.change(match_id) as table:
        if _is_own(ask, table):
            quitting.resign(table, ask.user.id)
    await play.handler(ask, game)


async def _own_match_here(ask: Ask) -> Table | None:
    table = await places.occupant(ask)
    return table if table and _is_own(ask, table) else None


def _is_own(ask: Ask, table: Table) -> bool:
    """Whether ending it would cost nobody else anything."""
    return table.match.status.live and table.user_ids == [ask.user.id]
