"""Old messages keep their buttons for ever, so a released verb keeps its arguments."""

import inspect

import pytest

import bot.chat.demo  # noqa: F401  Importing it declares every action.
from bot.chat.kit import actions
from bot.chat.scores.sharing import Lookup

RELEASED = """
    abandon:match add-computer:match admin-ask-end:match admin-channels admin-end:match
    admin-language admin-pace admin-replace:match ask-erase back:match:seq:picks cancel:match
    claim:match confirm:match:seq:picks demo:game erase games:number hint:match:seq hours-form
    join:match leaderboard:game:day:number leap:match leave:match look-into mend my-data
    play:match queue:match:seq:picks rematch:match remove:match
    replace:match:seat replay:match reset:match:seq:picks resign:match resume:match
    rules:game:match:number score:match scores:player:number set-away set-dms:wanted set-hours
    set-language set-reminders share-leaderboard:game:day:number share-replay:match
    share-score:match share-scores:player:number share-stats:player start:match stats:player stay
    step:match:number:tag steps:match take:match:seq:picks take-over:match:seat
    tap:match:seq:picks unqueue:match vote:match:vote:answer watch:match
"""
# The move panel's shared handlers call a match or a game the subject, and a seq or a move's index
# or a lesson the number.
RELEASED += """
    pick:subject:number:picks:menu
    lesson:subject:number:picks lesson-back:subject:number:picks lesson-play:subject:number:picks
    lesson-pick:subject:number:picks:menu lesson-show:subject:number
    try:subject:number:picks try-back:subject:number:picks try-play:subject:number:picks
    try-pick:subject:number:picks:menu try-show:subject:number
"""


@pytest.mark.parametrize("button", RELEASED.split())
def test_a_released_button_finds_its_handler_with_its_arguments_in_order(button):
    verb, *arguments = button.split(":")
    handler, given = actions._ACTIONS[verb].handler, ["ask"]
    if isinstance(lookup := getattr(handler, "__self__", None), Lookup):
        handler, given = lookup.make, ["ask", "sight"]

    bound = inspect.signature(handler).bind(*given, *arguments).arguments
    assert [name.strip("_").removesuffix("_id") for name in bound] == [*given, *arguments]
