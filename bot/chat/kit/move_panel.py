"""The move panel: a private message that builds a move from the game's composer, tap by tap.

It serves any source of positions. A button's id has two arguments that name the position, and
then the picks so far, joined by commas.
"""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from discord import ButtonStyle
from discord.ui import Button, View
from PIL.Image import Image

from bot.chat.kit.actions import Handler, Verb, action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.choices import choice_button, choice_rows
from bot.chat.kit.message import Attachment, Message, lines
from bot.core.errors import Refusal
from bot.core.game import AnyGame, Scene
from bot.core.phrases import Phrase, Say, UserText
from bot.core.steps import Draft, Picks, follow

log = logging.getLogger(__name__)


class Steps(NamedTuple):
    """The verbs with which a source's panel goes from step to step."""

    tap: Verb
    # Back and a choice may lead to the same picks, but may not share an id.
    back: Verb
    # A menu. Its number follows the picks in its id.
    pick: Verb

    def lead_to(self, redraw: Handler) -> None:
        """Declare all three. `redraw` is given the `Ask`, the position and the joined picks."""

        async def pick(ask: Ask, subject: str, number: str, picks: str, _menu: str) -> None:
            await redraw(ask, subject, number, f"{picks},{ask.chosen[0]}")

        for verb, handler in zip(self, (redraw, redraw, pick), strict=True):
            action(verb, Ack.UPDATE)(handler)


@dataclass(frozen=True)
class Source(ABC):
    """A position in which the asker composes a move. Each kind adds its words and controls."""

    steps: ClassVar[Steps]

    ask: Ask
    game: AnyGame
    view: Any
    names: Sequence[UserText]
    # What names the position in a button's id, such as a match and its `seq`.
    at: tuple[str, object]

    @abstractmethod
    def preface(self, draft: Draft) -> str:
        """The words above the move."""

    @abstractmethod
    def controls(self, draft: Draft) -> list[Button[View]]:
        """The row under the choices."""

    def to(self, picks: Picks = ()) -> tuple[object, ...]:
        """The arguments of a button that leads to these picks."""
        return *self.at, ",".join(picks)

    def draft(self, picks: Picks) -> Draft:
        """Where the picks lead. Raises Refusal if one was never on offer."""
        draft = follow(self.game.composer, self.view, picks)
        if draft is None:
            raise Refusal("panel-not-on-offer")
        return draft

    def move(self, picks: Picks) -> str:
        """The move that the picks make. Raises Refusal unless it is whole."""
        move = self.draft(picks).step.move
        if move is None:
            raise Refusal("panel-not-on-offer")
        return move

    def back_button(self, draft: Draft) -> Button[View]:
        return self.steps.back.button(self.ask.label("button-back"), *self.to(draft.back or ()))

    def confirm_button(self, does: Verb, draft: Draft, key: str = "button-confirm") -> Button[View]:
        return does.button(self.ask.label(key), *self.to(draft.picks), style=ButtonStyle.primary)

    async def draw(self, paint: Callable[[Scene], Image], alt: Phrase) -> Attachment:
        ask = self.ask
        return await ask.services.studio.draw(self.game.name, self.names, ask.language, paint, alt)

    def text(self, draft: Draft) -> str:
        """The preface, what is picked so far, what it scores and why, and the step's question."""
        step, say = draft.step, self.ask.say
        reasons = step.move and reasons_text(self.game, self.view, step.move, self.names, say)
        # The reasons are a quotation, which some clients carry on to the next line.
        quoted = reasons and reasons + "\n"
        return lines(self.preface(draft), *map(say, step.notes), quoted, say(step.prompt))

    async def message(self, draft: Draft) -> Message:
        """The panel at one step: its words, its choices, its controls and its picture."""
        steps, picks, label = self.steps, draft.picks, self.ask.label
        rows = choice_rows(
            draft.step.choices,
            label,
            lambda each: choice_button(steps.tap, each, label, self.to((*picks, each.id))),
            lambda listed, options, n: steps.pick.menu(listed, options, *self.to(picks), n),
        )
        pictures = await self._pictures(draft)
        text = lines(self.text(draft), None if pictures else self.ask.say("plain-no-picture"))
        return Message(text, [*rows, self.controls(draft)], pictures)

    async def _pictures(self, draft: Draft) -> list[Attachment]:
        """The step's picture, or none if the painter fails: the words are enough to move by."""
        try:
            picture = await self.draw(
                lambda scene: self.game.painter.panel(self.view, scene, draft.picks),
                Phrase("panel-alt", prompt=self.ask.label(draft.step.prompt).replace("**", "")),
            )
        except Exception:
            log.exception("The panel of %s at %s cannot be drawn", *self.at)
            return []
        return [picture]


def picks_in(joined: str) -> Picks:
    return tuple(pick for pick in joined.split(",") if pick)


def reasons_text(game: AnyGame, view: Any, move: str, names: Sequence[UserText], say: Say) -> str:
    """Why a legal move scores, as in "+2 tree · +3 fills an area": a line for each seat."""
    reasons = game.teacher.reasons(view, move) if game.teacher else []
    mover, told = game.rules.to_move(view), []
    for seat in sorted({each.seat for each in reasons}, key=lambda seat: (seat != mover, seat)):
        line = " · ".join(
            say("reason", points=f"{each.points:+}", cause=each.cause)
            for each in reasons
            if each.seat == seat
        )
        key = "reasons-own" if seat == mover else "reasons-rival"
        told.append(say(key, name=names[seat], reasons=line))
    return lines(*told)
