"""`/undo`."""

from bot.chat.kit import places
from bot.chat.kit.ask import Ask
from bot.chat.kit.slash import Command
from bot.chat.play.votes import report_asking
from bot.matches.play import votes


async def _undo(ask: Ask) -> None:
    seen = await places.started_here(ask)
    async with ask.club.change(seen.match.id) as table:
        done = votes.ask_undo(table, ask.user, seen.match.seq)
    await report_asking(ask, done=done)


UNDO = Command("undo", _undo)
