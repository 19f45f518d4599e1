"""Starting a try at the daily deal, in the asker's DMs."""

from collections.abc import Collection

from bot.chat.kit import describe, direct_messages
from bot.chat.kit.ask import Ask
from bot.chat.kit.text import markdown, relative
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches import durations
from bot.matches.start import daily
from bot.model.match import Match


async def begin(ask: Ask, match: Match, other_options: Collection[Phrase]) -> None:
    """Turn a match that was to be held where the asker is into their try of today."""
    if match.guild_id is None:
        raise Refusal("daily-in-servers")
    if other_options:
        raise Refusal("daily-is-fixed", options=tuple(other_options))
    await ask.interaction.response.defer(ephemeral=True, thinking=True)
    day = match.daily = durations.day_of(match.created_at)
    try:
        await daily.check(ask.store, match, ask.user.id)
        welcome, closed = _welcome(match, day), Refusal("daily-dms-closed")
        async with direct_messages.greeting(ask, match, welcome, closed):
            await daily.start(ask.store, match, ask.user)
    except daily.AlreadyTried as tried:
        link = describe.link((await ask.store.look(tried.match_id)).match)
        raise Refusal("daily-tried", link=link, when=relative(durations.end_of(day))) from None
    await ask.tell(Phrase("daily-begun", link=describe.link(match)))


def _welcome(match: Match, day: str) -> str:
    title = Phrase("daily-title", game=describe.title(match.game), day=day)
    return markdown(match.language)(
        "daily-welcome", title=title, when=relative(durations.end_of(day))
    )
