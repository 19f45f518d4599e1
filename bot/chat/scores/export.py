"""`/export`: a match as a record file."""

from bot.chat.kit import describe, places
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Attachment, Message
from bot.chat.kit.slash import Command
from bot.core import record


async def _export(ask: Ask) -> None:
    table = await places.started_here(ask)
    names = [seat.name or describe.name(seat, ask.label) for seat in table.seats]
    data = record.write(record.record_of(table.position, names))
    file = Attachment(f"{table.game.name}-{table.match.id}.json", data)
    await ask.reply(Message(ask.say("exported"), attachments=[file]))


EXPORT = Command("export", _export)
