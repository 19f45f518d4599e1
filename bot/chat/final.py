"""The last post of a match."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat import new, score, seating
from bot.chat.message import Message, lines
from bot.chat.services import Services
from bot.chat.text import markdown, mention
from bot.matches.table import Table
from bot.storage.events import Ended
from bot.words import Words


async def message(
    services: Services, table: Table, story: Sequence[str], pings: Sequence[int]
) -> Message:
    match, position, say = table.match, table.position, markdown(table.match.language)
    names, last = seating.names(table, say), table.events[-1]
    if isinstance(last, Ended) and last.seat is not None:
        result = [say("final-conceded", name=names[last.seat])]
    else:
        winners = tuple(names[seat] for seat in position.verdict.winners or ())
        solo = len(names) == 1
        result = [
            say("final-solo", name=names[0], score=str(position.verdict.scores[0]))
            if solo
            else say("final-winners", names=winners, count=len(winners)),
            *map(say, table.game.narrator.outcome(position.view, names)),
        ]
    text = lines(*story, *result, score.sheet(table, say), " ".join(map(mention, pings)))
    label = Words(match.language)("button-rematch")
    rematch = new.rematch.button(label, match.id, style=ButtonStyle.primary)
    picture = await services.studio.table(table, position, match.language)
    return Message(text, [[rematch]], [picture], pings)
