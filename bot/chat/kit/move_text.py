"""A move in words, with the reason for each point that it wins or loses."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.chat.kit.message import lines
from bot.core.game import AnyGame
from bot.core.phrases import Phrase, Say, UserText
from bot.core.steps import Draft
from bot.core.teaching import Reason


def reasons_line(reasons: Iterable[Reason], say: Say) -> str:
    """Such as "+2 tree · +3 fills an area"."""
    return " · ".join(
        say("reason", points=f"{each.points:+}".replace("-", "−"), cause=each.cause)
        for each in reasons
    )


def reasons_text(game: AnyGame, view: Any, move: str, names: Sequence[UserText], say: Say) -> str:
    """A line for the mover, and one for each rival whose score a legal move changes."""
    reasons = game.teacher.reasons(view, move) if game.teacher else []
    mover, told = game.rules.to_move(view), []
    for seat in sorted({each.seat for each in reasons}, key=lambda seat: (seat != mover, seat)):
        line = reasons_line((each for each in reasons if each.seat == seat), say)
        key = "reasons-own" if seat == mover else "reasons-rival"
        told.append(say(key, name=names[seat], reasons=line))
    return lines(*told)


def draft_text(
    game: AnyGame,
    view: Any,
    draft: Draft,
    names: Sequence[UserText],
    say: Say,
    prompt: Phrase | None = None,
) -> str:
    """What is picked so far, what it scores and why, and the step's question or another."""
    step = draft.step
    reasons = step.move and reasons_text(game, view, step.move, names, say)
    return lines(*map(say, step.notes), reasons, say(prompt or step.prompt))
