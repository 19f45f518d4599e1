import re

import pytest

from bot.core.game import Level
from bot.matches.durations import DAY
from bot.model.events import Seated
from tests.chat import settings
from tests.chat.world import Match, answer, buttons, choose


async def leave(match, person, label="Resign"):
    question = (await person.slash(match.thread, "resign")).response
    await person.click(question, label=label)
    return question


async def ways_out(match, person):
    return buttons((await person.slash(match.thread, "resign")).response)


def with_button(match, label):
    return next(message for message in reversed(match.messages) if label in buttons(message))


@pytest.mark.parametrize("game", ["hutan", "malasavia"])
async def test_a_resigned_seat_goes_to_the_computer_and_then_to_a_newcomer(world, game):
    match = await world.start(game, world.ana, world.ben, world.cai)
    first, second, _ = await match.people()
    await leave(match, first, "Keep playing")
    assert await match.mover() is first
    await leave(match, first)
    assert await match.mover() is second

    offer = with_button(match, "Ask for this seat")
    assert "already have" in answer(await second.click(offer, label="Ask for this seat"))
    await world.dee.click(offer, label="Ask for this seat")
    request = match.last
    await world.restart()
    assert "not waiting" in answer(await world.dee.click(request, label="Agree"))
    await second.click(request, label="Agree")

    log = [e for e in (await match.table()).events if isinstance(e, Seated) and e.seat == 0]
    assert [(e.cause, e.user_id) for e in log] == [
        ("start", first.id),
        ("resigned", None),
        ("took-over", world.dee.id),
    ]
    assert world.pings(match.thread, world.dee)
    assert "no longer free" in answer(await first.click(offer, label="Ask for this seat"))


async def test_the_last_person_wins_at_once_and_may_play_on_for_fun(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    await leave(match, first)
    final = match.last
    assert f"**{second.name} wins**" in final.content and world.pinged(final) == [second.id]
    assert not any("Ask for this seat" in buttons(message) for message in match.messages)
    assert "no unfinished" in answer(await second.slash(world.channel, "games"))
    assert "over" in answer(await world.press_id(second, match.thread, f"claim:{match.id}"))

    assert "no seat" in answer(await first.click(final, label="Play on"))
    assert "in your DMs" in answer(await second.click(final, label="Play on"))
    practice = await Match.found_in(world, second.user.dm_channel)
    assert [seat.user_id for seat in (await practice.table()).seats] == [None, second.id]
    assert len(await practice.moves()) == 1


async def test_a_leaver_who_asks_for_the_seat_back_is_known_to_stay_last(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    await leave(match, world.cai)
    await world.press(world.cai, with_button(match, "Ask for this seat"), "take-over")
    assert "stay last" in match.last.content
    await world.ana.click(match.last, label="Agree")
    await match.finish()
    assert "Cai resigned, and is placed last" in match.last.content


async def test_the_match_ends_when_the_last_person_resigns(world):
    match = await world.start("hutan", computers=["easy"])
    await leave(match, world.ana)
    assert "no winner" in match.last.content
    assert not any(buttons(post) for post in match.posts)
    assert "no unfinished" in answer(await world.ana.slash(world.channel, "games"))


async def test_all_can_agree_to_abandon(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    first, second, third = await match.people()
    await leave(match, second, "Propose to abandon")
    request = match.last
    await first.click(request, label="Agree")
    await match.move()
    assert (await match.table()).running
    await third.click(request, label="Agree")
    assert "agreed to abandon" in match.last.content


async def test_the_others_can_replace_a_player_who_is_silent_for_seven_days(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    first, second, third = await match.people()
    label = f"Replace {first.name}"
    await world.wait(7 * DAY - 1)
    assert label not in await ways_out(match, second)
    await world.wait(1)
    assert label in await ways_out(match, second)

    await second.click(with_button(match, label), label=label)
    assert world.pinged(match.last) == [third.id]
    await third.click(match.last, label="Agree")
    assert await match.people() == [second, third]
    assert await match.mover() is second


async def test_a_player_who_moves_or_is_away_is_not_silent(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    await world.wait(7 * DAY)
    reminder = match.last
    await settings.pick(world, second, 14)
    await match.move()
    await world.wait(10 * DAY)

    assert "only after 7 days" in answer(await world.press(second, reminder, "replace"))
    assert not any("Replace" in label for label in await ways_out(match, first))


@pytest.mark.parametrize("from_list", [False, True])
async def test_a_match_silent_for_60_days_is_shelved_and_can_be_resumed(world, from_list):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    await world.wait(60 * DAY - 1)
    assert (await match.table()).running
    await world.restart()
    await world.wait(1)
    assert "shelved" in match.last.content
    assert "no seat" in answer(await world.cai.click(match.last, label="Resume"))

    listed = (await second.slash(world.channel, "games")).response
    assert "shelved" in listed.content
    if from_list:
        await choose(second, listed, f"resume:{match.id}")
    else:
        await second.click(match.last, label="Resume")
    assert world.pinged(match.last) == [first.id]
    await match.finish()


async def test_a_newcomer_is_let_in_though_the_lobby_was_deleted_and_is_left_in_peace(world):
    match = await world.start("hutan", world.ana, world.ben, world.cai)
    await world.bot.get_channel(world.channel.id).get_partial_message(match.thread.id).delete()
    await leave(match, world.cai)
    await settings.pick(world, world.dee, 3)
    await world.press(world.dee, with_button(match, "Ask for this seat"), "take-over")
    await world.ana.click(match.last, label="Agree")

    assert len(world.requests("POST", "/threads")) == 1
    assert world.dee in await match.people()
    assert not world.pings(match.thread, world.dee)


async def test_playing_on_refuses_a_proposal_to_abandon(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    await leave(match, second, "Propose to abandon")
    agree = buttons(match.last)["Agree"]
    await match.move()
    assert "no longer open" in answer(await world.press_id(first, match.thread, agree))


async def test_the_others_turns_are_not_a_players_silence(world):
    match = await world.start("hutan", world.ana, world.ben, pace="12h")
    first, second = await match.people()
    await settings.pick(world, second, 7)
    await world.wait(7 * DAY)
    assert (await match.table()).seats[0].timeouts == 1
    assert f"Replace {first.name}" not in await ways_out(match, second)


async def test_downtime_is_not_silence(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    await world.restart(down_for=8 * DAY)
    await world.wait(7 * DAY - 1)
    assert f"Replace {first.name}" not in await ways_out(match, second)
    await world.wait(1)
    assert f"Replace {first.name}" in await ways_out(match, second)


async def test_downtime_is_not_silence_in_a_seat_that_the_computer_keeps(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    async with world.store.change(match.id) as table:
        table.player(second.id).level = Level.EASY
    await world.wait(DAY)
    await world.restart(down_for=8 * DAY)
    await world.wait(6 * DAY - 1)
    assert f"Replace {second.name}" not in await ways_out(match, first)
    await world.wait(1)
    assert f"Replace {second.name}" in await ways_out(match, first)


async def test_a_lobby_played_in_place_can_be_left_without_its_message(world):
    match = await world.start("tiny", world.ana, world.ben)
    await match.finish()
    lobby = (await world.ana.click(match.last, label="Rematch")).response

    assert (await world.ben.slash(match.thread, "export")).response.attachments
    await world.ana.slash(match.thread, "resign")
    assert "cancelled" in lobby.content


async def test_a_leaver_is_charged_although_the_others_never_finish(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    await leave(match, world.cai)
    await world.wait(60 * DAY)
    assert "ends with no winner" in match.last.content
    assert re.search(r"Ratings: Cai \d+\? \(−\d+\)\n", match.last.content)


async def test_someone_whose_only_rival_is_silent_wins_by_replacing_them(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    await world.wait(7 * DAY)
    label = f"Replace {first.name}"
    await second.click(with_button(match, label), label=label)
    assert f"**{second.name} wins**" in match.last.content
    assert "Play on" in buttons(match.last)
