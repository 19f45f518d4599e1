"""A game's rules: in one picture under How to play, and page by page in `/rules`."""

from collections.abc import Iterable
from random import Random
from typing import Any

from discord import ButtonStyle

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, in_rows, lines
from bot.chat.kit.slash import Command, game_argument
from bot.chat.learn import first_match, lessons
from bot.chat.play import verbs
from bot.core.game import AnyGame
from bot.core.phrases import Phrase
from bot.core.position import Position


async def _rules(ask: Ask, game: str | None = None) -> None:
    table, games = await places.match_here(ask), ask.store.games
    if game is None and table is None:
        buttons = (page.button(ask.label(describe.title(name)), name, "", 0) for name in games)
        text = lines(ask.say("rules-which"), first_match.summaries(games, ask.say))
        await ask.reply(Message(text, in_rows(buttons)))
    elif table and game in (None, table.game.name):
        await page.handler(ask, table.game.name, table.match.id, "0")
    else:
        await page.handler(ask, game, "", "0")


async def view_of(ask: Ask, match_id: str) -> Any:
    """The position that the rules are to speak of, or None for the game in general."""
    table = await ask.store.look(match_id) if match_id else None
    return table.position.view if table and table.match.setup else None


@action("rules", Ack.UPDATE)
async def page(ask: Ask, game: str, match_id: str, number: str) -> None:
    view, found = await view_of(ask, match_id), ask.store.games[game]
    pages = found.narrator.rules(view)
    at, pictures = min(int(number), len(pages) - 1), []
    if teacher := found.teacher:
        pictures.append(
            await ask.services.studio.draw(
                game,
                (),
                ask.language,
                lambda scene: teacher.rules_picture(view, scene, at),
                Phrase("rules-alt", game=describe.title(game), page=at + 1),
            )
        )
    turn = pager(page, ask, at, len(pages), game, match_id)
    await ask.reply(Message(ask.say(pages[at]), [turn], pictures))


def rules(games: Iterable[AnyGame]) -> Command:
    return Command("rules", _rules, [game_argument(games)])


@action(verbs.HOW_TO_PLAY, Ack.PRIVATE)
async def _how_to_play(ask: Ask, game: str, match_id: str) -> None:
    teacher = ask.store.games[game].teacher
    if teacher is None:
        await page.handler(ask, game, match_id, "0")
        return
    view = await _view(ask, match_id)
    alt = Phrase("how-to-play-alt", game=describe.title(game))
    picture = await ask.services.studio.draw(
        game, (), ask.language, lambda scene: teacher.summary_picture(scene, view), alt
    )
    row = [
        lessons.go_on.button(ask.label("button-lessons"), game, style=ButtonStyle.primary),
        page.button(ask.label("button-rules"), game, match_id, 0),
    ]
    await ask.reply(Message(ask.say(teacher.summary(view)), [row], [picture]))


async def _view(ask: Ask, match_id: str) -> Any:
    """The match's position or, since a lobby has none, a sample deal of the variant chosen."""
    if not match_id:
        return None
    table = await ask.store.look(match_id)
    if table.match.setup:
        return table.position.view
    game, seats = table.game, max(table.game.seats)
    return Position.start(game, game.dealer.deal(table.match.options, seats, Random(0)), seats).view
