"""Play on from here: a practice match in the asker's DMs, from a reviewed position."""

from bot.chat.kit import describe, direct_messages
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.learn import review_parts as parts
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches.learn import review_practice
from bot.matches.learn.reviews import before


@action(parts.PLAY_ON, Ack.PRIVATE)
async def _play_on(ask: Ask, match_id: str, index: str) -> None:
    store, user, table = ask.store, ask.user, (await parts.load(ask, match_id, index)).table
    if not await ask.acknowledge():
        return
    await review_practice.check(store, user.id)
    title = ask.label("practice-title")
    match = review_practice.match_like(store, table, user.id, ask.language, title)
    text = ask.say(
        "practice-welcome",
        match=describe.match_name(table.match),
        when=parts.when(before(table, int(index))),
        seats=len(table.seats),
    )
    async with direct_messages.greeting(ask, match, text, Refusal("practice-dms-closed")):
        await review_practice.start(store, match, user, table, int(index))
    await ask.tell(Phrase("practice-begun", link=describe.link(match)))
