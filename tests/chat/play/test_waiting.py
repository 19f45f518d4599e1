"""What those who are waiting see and can do. The timing is tested in `tests/matches`."""

from bot.matches.durations import DAY, HOUR
from bot.model.match import Status
from tests.chat import settings
from tests.chat.world import answer, buttons, choose


def with_button(match, label):
    return [message for message in match.messages if label in buttons(message)]


async def test_the_question_and_the_post_name_every_move_that_an_undo_takes_back(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    first, second, third = await match.people()
    await match.move("1")
    await match.move("3")
    await first.slash(match.thread, "undo")
    question = match.last
    await second.click(question, label="Agree")
    await world.restart()
    await third.click(question, label="Agree")

    for message in (question, match.posts[-1]):
        assert f"{first.name} said 1" in message.content
        assert f"{second.name} said 3" in message.content
    assert not with_button(match, "Agree")


async def test_a_request_that_lapses_is_announced_and_loses_its_buttons(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    first, *_ = await match.people()
    await match.move()
    await first.slash(match.thread, "undo")
    await match.move()

    assert "undo has lapsed" in match.messages[-2].content
    assert match.last.attachments
    assert not with_button(match, "Agree")


async def test_one_nudge_a_day_waits_for_quiet_hours_and_offers_a_clock(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    mover, second, third = await match.people()
    await settings.quiet_hours(world, mover, "UTC", "00:00-08:00")
    panel = (await second.slash(match.thread, "play")).response
    games = (await third.slash(world.channel, "games")).response
    assert "quiet hours" in answer(await second.click(panel, label="Nudge"))
    refused = await choose(third, games, f"nudge:{match.id}")
    assert "once a day" in answer(refused)

    pinged = len(world.pings(match.thread, mover))
    await world.restart(8 * HOUR)
    assert len(world.pings(match.thread, mover)) == pinged + 1

    await choose(third, refused.response, "1d")
    question = match.last
    assert "1 day a turn" in question.content
    for person in (mover, second):
        await person.click(question, label="Agree")
    assert (await match.table()).match.deadline == world.store.now() + DAY
    assert world.pinged(match.last) == [mover.id]


async def test_after_a_week_those_who_wait_can_replace_or_wait_but_not_end(world):
    match = await world.start("tiny", world.ana, world.ben)
    absent, present = await match.people()
    await world.wait(7 * DAY)
    (question,) = with_button(match, "Wait")
    assert [*buttons(question)] == [f"Replace {absent.name}", "Wait"]
    assert world.pinged(question) == [present.id]

    assert "in a week" in answer(await present.click(question, label="Wait"))
    await world.restart()
    await world.wait(7 * DAY)
    assert len(with_button(match, "Wait")) == 2
    asked = (await world.press_id(present, match.thread, f"ask-abandon:{match.id}")).response
    await present.click(asked, label="Propose to abandon")
    await world.wait(3 * DAY)
    assert "has lapsed" in match.last.content
    assert (await match.table()).match.status is Status.PLAYING


async def test_a_vote_that_is_ignored_for_three_days_is_settled(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    absent, _, present = await match.people()
    await world.wait(7 * DAY)
    await present.click(with_button(match, "Wait")[0], label=f"Replace {absent.name}")
    await world.wait(3 * DAY)
    assert absent.id not in (await match.table()).user_ids
    assert not with_button(match, "Agree")
