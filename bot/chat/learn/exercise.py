"""The move panel outside any match: a task, with an answer to show and a judge for any other."""

from abc import abstractmethod
from typing import ClassVar, Self

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit.actions import Verb, action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.move_panel import Source, Steps, picks_in
from bot.core.steps import Draft, Picks


class Exercise(Source):
    """A kind of exercise fills in the abstract methods, and calls `declare` once."""

    _show_me: ClassVar[Verb]
    _confirm: ClassVar[Verb]

    @classmethod
    @abstractmethod
    async def find(cls, ask: Ask, subject: str, number: str, /) -> Self:
        """The exercise whose `at` a button's id holds. Raises Refusal."""

    @abstractmethod
    async def answer(self) -> str:
        """The move that Show me fills in."""

    @abstractmethod
    def way_out(self) -> Button[View]:
        """The button that leaves the exercise undone."""

    @abstractmethod
    async def judge(self, picks: Picks, move: str) -> None:
        """Answer a move that the asker has confirmed."""

    @classmethod
    def declare(cls, verb: str) -> None:
        """Declare the actions: `verb` for a tap, and with -back, -pick, -show and -play."""

        async def redraw(ask: Ask, subject: str, number: str, picks: str) -> None:
            await (await cls.find(ask, subject, number)).show(picks_in(picks))

        async def show_me(ask: Ask, subject: str, number: str) -> None:
            found = await cls.find(ask, subject, number)
            await found.show(found.game.composer.picks_for(found.view, await found.answer()))

        async def confirm(ask: Ask, subject: str, number: str, picks: str) -> None:
            found, made = await cls.find(ask, subject, number), picks_in(picks)
            await found.judge(made, found.move(made))

        cls.steps = Steps(Verb(verb), Verb(f"{verb}-back"), Verb(f"{verb}-pick"))
        cls.steps.lead_to(redraw)
        cls._show_me = action(f"{verb}-show", Ack.UPDATE)(show_me)
        cls._confirm = action(f"{verb}-play", Ack.UPDATE)(confirm)

    async def show(self, picks: Picks = ()) -> None:
        await self.ask.reply(await self.message(self.draft(picks)))

    def controls(self, draft: Draft) -> list[Button[View]]:
        back = [] if draft.back is None else [self.back_button(draft)]
        confirm = [] if draft.step.move is None else [self.confirm_button(self._confirm, draft)]
        return [*back, self._show_me_button(), self.way_out(), *confirm]

    def try_again(self, style: ButtonStyle = ButtonStyle.secondary) -> Button[View]:
        return self.steps.tap.button(self.ask.label("button-try-again"), *self.to(), style=style)

    def after_miss(self) -> list[Button[View]]:
        """The buttons under a wrong answer."""
        return [self.try_again(ButtonStyle.primary), self._show_me_button(), self.way_out()]

    def _show_me_button(self) -> Button[View]:
        return self._show_me.button(self.ask.label("button-show-me"), *self.at)
