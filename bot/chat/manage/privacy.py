"""Getting one's data, and erasing it."""

from discord import ButtonStyle

from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Attachment, Message, Row
from bot.chat.play import resign
from bot.core.phrases import Say
from bot.matches.manage import privacy


def buttons(label: Say) -> Row:
    return [my_data.button(label("button-my-data")), ask_erase.button(label("button-erase"))]


@action("my-data", Ack.PRIVATE)
async def my_data(ask: Ask) -> None:
    ask.services.exports.spend(ask.user.id, ask.store.now())
    data = Attachment("my-data.json", await privacy.data_of(ask.store, ask.user.id))
    await ask.reply(Message(ask.say("my-data"), attachments=[data]))


@action("ask-erase", Ack.PRIVATE)
async def ask_erase(ask: Ask) -> None:
    row = [
        erase.button(ask.label("button-erase-now"), style=ButtonStyle.danger),
        resign.stay.button(ask.label("button-cancel")),
    ]
    await ask.reply(Message(ask.say("erase-question"), [row]))


@action("erase", Ack.UPDATE)
async def erase(ask: Ask) -> None:
    await privacy.erase_person(ask.store, ask.user.id)
    await ask.reply(Message(ask.say("erased")))
