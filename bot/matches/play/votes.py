"""What needs the other players' consent: an undo, a pace, giving up, and changes of player."""

import secrets
from collections.abc import Iterable

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.durations import DAY, LIVE
from bot.matches.play import leaving, pace, pings, undo
from bot.matches.play.turns import Stale
from bot.matches.table import Table, User
from bot.model.events import Ending, Seating
from bot.model.match import Question, Seat, Vote
from bot.model.notices import MatchNotice, PingReason, Topic

# For each seat, not counting those that are agreed.
PROPOSALS_A_DAY = 3


def ask_undo(table: Table, user: User, seq: int) -> bool:
    """Propose an undo. Like each `ask_` here, gives True if there was nobody to ask."""
    seat = table.player(user.id)
    if seq != table.match.seq:
        raise Stale
    if seat.level:
        raise Refusal("seat-is-kept")
    undo.moves_to_keep(table, seat)
    undo.require_time_to_agree(table)
    return _ask(table, Question.UNDO, user, seat)


def ask_abandon(table: Table, user: User) -> bool:
    if not kinds.policy(table.match).abandon:
        raise Refusal("no-abandon")
    return _ask(table, Question.ABANDON, user, table.player(user.id))


def ask_clock(table: Table, user: User, seconds: int) -> bool:
    seat = table.player(user.id)
    if table.match.pace:
        raise Refusal("clock-already")
    return _ask(table, Question.CLOCK, user, seat, seconds)


def ask_live(table: Table, user: User) -> bool:
    seat = table.player(user.id)
    if not kinds.policy(table.match).live:
        raise Refusal("no-live")
    if table.plays_live:
        raise Refusal("live-already")
    if not table.running:
        raise Refusal("halt", cause=str(table.halt))
    return _ask(table, Question.LIVE, user, seat, LIVE)


def ask_slow(table: Table, user: User) -> bool:
    """Propose to go on at a slow pace or, if someone else has, agree with them."""
    seat = table.player(user.id)
    if not table.plays_live:
        raise Refusal("slow-already")
    for vote in table.match.votes:
        if vote.question is Question.SLOW and user.id in vote.waiting:
            return answer(table, user.id, vote.id, agree=True)
    return _ask(table, Question.SLOW, user, seat, table.match.slow_pace)


def ask_replace(table: Table, user: User, number: int) -> bool:
    seat = table.seats[number]
    if seat is table.player(user.id):
        raise Refusal("replace-yourself")
    if seat not in leaving.silent_seats(table):
        raise Refusal("not-silent")
    return _ask(table, Question.REPLACE, user, seat)


def ask_take_over(table: Table, user: User, number: int) -> bool:
    table.require_under_way()
    if table.seat_of(user.id):
        raise Refusal("already-seated")
    if not table.seats[number].on_offer:
        raise Refusal("seat-taken")
    return _ask(table, Question.TAKE_OVER, user, table.seats[number])


def find(table: Table, vote_id: str) -> Vote | None:
    return next((vote for vote in table.match.votes if vote.id == vote_id), None)


def answer(table: Table, user_id: int, vote_id: str, *, agree: bool) -> bool:
    """Count one answer, and give True if it settles the question. The asker may withdraw it."""
    vote = find(table, vote_id)
    if vote is None:
        raise Refusal("vote-closed")
    if not agree and (user_id in vote.waiting or user_id == vote.asker_id):
        _settle(table, vote)
        table.tell(MatchNotice(Topic.DECLINED))
        return True
    if user_id not in vote.waiting:
        raise Refusal("not-your-vote")
    vote.waiting.remove(user_id)
    # One player's word is enough to let a newcomer in.
    if vote.waiting and vote.question is not Question.TAKE_OVER:
        return False
    _settle(table, vote)
    if asker := table.seat_of(vote.asker_id):
        asker.proposals = max(asker.proposals - 1, 0)
    _carry_out(table, vote)
    return True


def excuse(table: Table, vote: Vote, user_id: int) -> None:
    """Stop waiting for someone's answer. Only a replacement goes on without it; the rest lapse."""
    vote.waiting.remove(user_id)
    replacing = vote.question is Question.REPLACE
    if replacing and vote.waiting:
        return
    _settle(table, vote)
    # Since it was asked, the player in question may have gone on holiday.
    if replacing and table.seats[vote.seat] in leaving.silent_seats(table):
        table.tell(MatchNotice(Topic.UNANSWERED))
        _carry_out(table, vote)
    else:
        table.tell(MatchNotice(Topic.LAPSED, vote=vote.question.value))


def note_closed(table: Table, before: Iterable[Vote]) -> list[int]:
    """Announce each vote that has lapsed. Gives the messages whose buttons are now of no use."""
    closed = [vote for vote in before if vote not in table.match.votes]
    for vote in closed:
        if vote.waiting and table.match.status.under_way:
            # Ahead of the post that calls the next player, which should stay the last message.
            table.notices.insert(0, MatchNotice(Topic.LAPSED, vote=vote.question.value))
    return [vote.post_id for vote in closed if vote.post_id]


def _settle(table: Table, vote: Vote) -> None:
    table.match.votes.remove(vote)
    vote.waiting = []


def _ask(
    table: Table, question: Question, asker: User, seat: Seat, seconds: int | None = None
) -> bool:
    if any(vote.question is question for vote in table.match.votes):
        raise Refusal("already-asked")
    excused = {asker.id, seat.user_id}
    if question is Question.REPLACE:
        excused |= {silent.user_id for silent in leaving.silent_seats(table)}
    waiting = [user_id for user_id in table.user_ids if user_id not in excused]
    vote = Vote(secrets.token_hex(4), question, asker.id, asker.name, seat.number, waiting, seconds)
    if not waiting:
        _carry_out(table, vote)
        return True
    _count_proposal(table, table.seat_of(asker.id) or seat)
    table.match.votes.append(vote)
    table.tell(
        MatchNotice(Topic.VOTE, pings.call(table, waiting, PingReason.VOTE, vote.id), vote=vote.id)
    )
    return False


def _count_proposal(table: Table, seat: Seat) -> None:
    """Count a proposal against its asker's seat, or the one they ask for. Raises Refusal."""
    if not seat.proposals or table.now >= seat.proposed_at + DAY:
        seat.proposals, seat.proposed_at = 0, table.now
    if seat.proposals >= PROPOSALS_A_DAY:
        again = f"<t:{seat.proposed_at + DAY}:R>"
        raise Refusal("proposal-limit", limit=PROPOSALS_A_DAY, when=again)
    seat.proposals += 1


def _carry_out(table: Table, vote: Vote) -> None:
    seat = table.seats[vote.seat]
    match vote.question:
        case Question.UNDO:
            undo.take_back(table, seat)
        case Question.ABANDON:
            leaving.abandon(table, Ending.AGREED)
        case Question.CLOCK | Question.LIVE | Question.SLOW:
            pace.change(table, vote.pace, vote.asker_id)
        case Question.REPLACE:
            leaving.vacate(table, seat, Seating.REPLACED)
        case Question.TAKE_OVER:
            leaving.take_over(table, seat, User(vote.asker_id, vote.asker_name))
