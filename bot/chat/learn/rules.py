"""`/rules`: a game's rules, page by page."""

from collections.abc import Iterable

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action, pager
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.slash import Command, game_argument
from bot.core.game import AnyGame


async def _rules(ask: Ask, game: str | None = None) -> None:
    table = await places.match_here(ask)
    if game is None and table is None:
        buttons = [
            page.button(ask.label(describe.title(name)), name, "", 0) for name in ask.club.games
        ]
        summaries = (
            f"**{ask.say(describe.title(name))}** · {ask.say(f'{name}-summary')}"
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


def rules(games: Iterable[AnyGame]) -> Command:
    return Command("rules", _rules, [game_argument(games)])
