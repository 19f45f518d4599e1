"""A private panel in which to make one move outside any match, for a lesson or a second try."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from discord import ButtonStyle
from discord.ui import Button, View
from PIL.Image import Image

from bot.chat.kit.actions import Verb
from bot.chat.kit.ask import Ask
from bot.chat.kit.choices import choice_button, choice_rows
from bot.chat.kit.message import Attachment, Message, lines
from bot.chat.kit.move_text import draft_text
from bot.core.errors import Refusal
from bot.core.game import AnyGame, Scene
from bot.core.phrases import Phrase, UserText
from bot.core.steps import Draft, Picks, follow


class Verbs(NamedTuple):
    """Each is given the exercise's two arguments and then the picks, joined by commas."""

    tap: Verb
    # Back and a choice may lead to the same picks, but may not share an id.
    back: Verb
    # The verb of a menu. The menu's number is the last argument in its id.
    pick: Verb
    confirm: Verb


@dataclass(frozen=True)
class Exercise:
    ask: Ask
    game: AnyGame
    view: Any
    names: Sequence[UserText]
    verbs: Verbs
    # What tells this exercise from the others in a button's id.
    at: tuple[str, int]

    def to(self, picks: Picks = ()) -> tuple[object, ...]:
        """The arguments of a button that leads to these picks."""
        return *self.at, ",".join(picks)

    def move(self, picks: Picks) -> str:
        """Raises Refusal unless the picks make a whole move."""
        move = self._draft(picks).step.move
        if move is None:
            raise Refusal("panel-not-on-offer")
        return move

    async def draw(self, paint: Callable[[Scene], Image], alt: Phrase) -> Attachment:
        ask = self.ask
        return await ask.services.studio.draw(self.game.name, self.names, ask.language, paint, alt)

    async def show(self, picks: Picks, task: str, ways_out: Sequence[Button[View]]) -> None:
        ask, verbs, draft, label = self.ask, self.verbs, self._draft(picks), self.ask.label
        rows = choice_rows(
            draft.step.choices,
            label,
            lambda each: choice_button(verbs.tap, each, label, self.to((*draft.picks, each.id))),
            lambda listed, options, n: verbs.pick.menu(listed, options, *self.to(draft.picks), n),
        )
        controls = list(ways_out)
        if draft.back is not None:
            controls.insert(0, verbs.back.button(label("button-back"), *self.to(draft.back)))
        if draft.step.move is not None:
            confirm, at = label("button-confirm"), self.to(draft.picks)
            controls.append(verbs.confirm.button(confirm, *at, style=ButtonStyle.primary))
        text = lines(task + "\n", draft_text(self.game, self.view, draft, self.names, ask.say))
        picture = await self.draw(
            lambda scene: self.game.painter.panel(self.view, scene, draft.picks),
            Phrase("panel-alt", prompt=draft.step.prompt),
        )
        await ask.reply(Message(text, [*rows, controls], [picture]))

    def _draft(self, picks: Picks) -> Draft:
        found = follow(self.game.composer, self.view, picks)
        if found is None:
            raise Refusal("panel-not-on-offer")
        return found
