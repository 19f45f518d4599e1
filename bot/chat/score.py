"""`/score`."""

from bot.chat import places, seating
from bot.chat.ask import Ask
from bot.chat.message import Message, lines
from bot.chat.slash import Command
from bot.core.phrases import Say
from bot.matches.table import Table


def sheet(table: Table, say: Say) -> str:
    """Each player's score, item by item."""
    verdict, items = table.position.verdict, table.game.narrator.items
    return lines(
        *(
            lines(
                say("name-and-score", name=name, score=str(total)),
                "-# " + " · ".join(f"{say(item)} {points}" for item, points in items(breakdown)),
            )
            for name, total, breakdown in zip(
                seating.names(table, say), verdict.scores, verdict.breakdown, strict=True
            )
        )
    )


async def _score(ask: Ask) -> None:
    await ask.reply(Message(sheet(await places.started_here(ask), ask.say)))


SCORE = Command("score", _score)
