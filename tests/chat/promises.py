"""Two promises, checked against the messages that got through and not against the bot's clocks."""

from bot.matches.durations import HOUR, LIVE, MINUTE
from bot.matches.play import quiet_hours
from bot.model.events import By, Moved, Seated, Seating, Undone
from bot.model.match import Obstacle


def turn_before(events):
    """The number of the event that began the turn which follows these."""
    return max(
        seq
        for seq, event in enumerate(events, 1)
        if isinstance(event, Moved | Undone)
        or (isinstance(event, Seated) and event.cause is Seating.START)
    )


def check_lost_turns(table, faults, since, acted):
    """Promise 1, for the events after `since`. `acted` has each person's own moves and presses."""
    for index, event in list(enumerate(table.events))[since:]:
        if not (isinstance(event, Moved) and event.cause is By.CLOCK):
            continue
        seq = turn_before(table.events[:index])
        began = table.events[seq - 1]
        if isinstance(began, Moved) and (began.cause, began.seat) == (By.CLOCK, event.seat):
            continue
        lost_at = event.at - faults.world.skew
        boards = [
            each
            for each in faults.shown
            if each.has_picture and any(f":{table.match.id}:{seq}:" in b for b in each.buttons)
        ]
        # A change of pace posts the turn again, and only a live board offers to go slow.
        live = is_live(boards[-1])
        posted_at = min(each.at for each in boards if is_live(each) == live)
        pace, notice = (LIVE, 2 * MINUTE) if live else (12 * HOUR, 2 * HOUR)
        lost = sum(
            len(range(max(out.start, posted_at), min(out.stop, lost_at))) for out in faults.outages
        )
        assert lost_at - posted_at - lost >= pace, "a turn was cut short"
        seatings = (e for e in table.events[:index] if isinstance(e, Seated))
        player = [each.user_id for each in seatings if each.seat == event.seat][-1]
        calls = [sent.at for sent in faults.sent if player in sent.pings] + acted[player]
        own_move = isinstance(began, Moved | Undone) and began.seat == event.seat
        called = own_move or any(boards[0].at <= at <= lost_at - notice for at in calls)
        assert called, "a turn was lost too soon after its first ping"


def is_live(board):
    return any(each.startswith("go-slow:") for each in board.buttons)


def check_reached(table, faults, since):
    """Promise 2. The first `since` messages were sent before the present turn."""
    match, sent = table.match, faults.shown
    if not match.status.under_way:
        return
    in_thread = [at for at, each in enumerate(sent) if each.channel_id == match.thread_id]
    if match.obstacle is Obstacle.FAILING:
        assert faults.active, "nothing fails, yet a post waits"
        assert match.deadline is None
    elif match.obstacle:
        notes = [each for each in sent[max(in_thread, default=0) :] if each.text.startswith("⏸️")]
        assert notes or not any(_may_ping(table, who) for who in table.user_ids), "an untold stop"
        assert match.deadline is None
    elif not table.running:
        offers = [b for at in in_thread if at >= since for b in sent[at].buttons]
        assert f"resume:{match.id}" in offers, "an untold pause"
    else:
        offers = [b for at in in_thread if at >= since for b in sent[at].buttons]
        assert any(f":{match.id}" in each for each in offers), "a turn was not posted"
        # Someone who is at their panel has a minute to notice their turn.
        watching = table.mover.user_id in table.present and table.now < match.clock.began + MINUTE
        if match.clock.unpinged and not watching:
            assert not _may_ping(table, table.mover.user_id), "a ping is held for no reason"


def _may_ping(table, user_id):
    person = table.person(user_id)
    return person.away_until <= table.now and not quiet_hours.around(person, table.now)
