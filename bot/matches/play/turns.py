"""The one door for every move, whoever or whatever makes it, and the turn that follows."""

from bot.core.errors import IllegalMove, Refusal
from bot.core.game import Level
from bot.core.phrases import Phrase, UserText
from bot.matches.log import moves_in_force
from bot.matches.play import clocks, pings
from bot.matches.table import Table, User
from bot.model.events import By, Moved, Seated, Seating, Undone
from bot.model.match import Pause, Question, QueuedMove, Seat, Status, Vote
from bot.model.notices import MatchNotice, PingReason, Topic, TurnPost

TIMEOUTS_TO_LOSE_SEAT = 3


class Stale(Refusal):
    """The request was made for a position that has passed."""

    def __init__(self) -> None:
        super().__init__("stale")


def name_of(seat: Seat | Seated) -> UserText | Phrase:
    """What to call whoever holds a seat."""
    if seat.name:
        return UserText(seat.name)
    number = (seat.number if isinstance(seat, Seat) else seat.seat) + 1
    if seat.level and seat.user_id is None:
        return Phrase("computer", number=number, level=seat.level.value)
    return Phrase("seat", number=number)


def require_turn(table: Table, user_id: int) -> Seat:
    """The person's seat, if they may move now. Raises Refusal."""
    seat = table.player(user_id)
    if table.unreachable:
        raise Refusal("thread-unreachable")
    if seat.level:
        raise Refusal("seat-is-kept")
    if table.mover is not None and seat is not table.mover:
        raise Refusal("not-your-turn", name=name_of(table.mover))
    return seat


def play(table: Table, user: User, seq: int, move: str) -> None:
    """A person's move, made for the position of event `seq`. Raises Refusal or IllegalMove."""
    if seq != table.match.seq:
        raise Stale
    seat = require_turn(table, user.id)
    submit(table, seat, move, By.PERSON)


def made_at(table: Table, user_id: int, seq: int) -> str | None:
    """The move that a person made in the position of event `seq`, if they did and it stands."""
    after = (event for event in table.events[seq:] if isinstance(event, Moved | Undone))
    moved, seat = next(after, None), table.seat_of(user_id)
    if not (isinstance(moved, Moved) and seat and moved.seat == seat.number):
        return None
    stands = any(each is moved for each in moves_in_force(table.events))
    return moved.move if stands and moved.cause is By.PERSON else None


def play_for_computer(table: Table, seq: int, move: str, *, at_random: bool) -> None:
    """Play the computer's move, unless a person moved or took the seat while it was thinking."""
    if seq == table.match.seq and table.mover and table.computer_to_move:
        by = By.CHANCE if at_random else By.COMPUTER
        submit(table, table.mover, move, by if table.mover.level else By.CLOCK)


def submit(table: Table, seat: Seat, move: str, by: By) -> None:
    """Check the mover's move, log it, and begin the next turn. Raises IllegalMove."""
    match = table.match
    table.position.after(move)
    match.seq = table.log(Moved(table.now, seat.number, by, move, took=match.clock.used))
    match.votes = [vote for vote in match.votes if not _lapses(vote, seat, by)]
    if by.own:
        wake(table, seat)
    begin(table, after=(seat, by))


def _lapses(vote: Vote, seat: Seat, by: By) -> bool:
    """Whether a move closes a vote: any move an undo, and a voter's own move an abandonment."""
    if vote.question is Question.ABANDON:
        return by is By.PERSON and seat.user_id in vote.waiting
    return vote.question is Question.UNDO


def wake(table: Table, seat: Seat) -> None:
    """Note a sign of life from a seat's player, which ends any pause."""
    match = table.match
    seat.timeouts, seat.active_at = 0, table.now
    match.status, match.pause, match.active_at = Status.PLAYING, None, table.now
    accused = (Question.REPLACE, seat.number)
    match.votes = [vote for vote in match.votes if (vote.question, vote.seat) != accused]


def begin(table: Table, after: tuple[Seat, By] | None = None) -> None:
    """Sum up the present position, start its clock and have it posted."""
    match, position = table.match, table.position
    match.mover = position.to_move
    for seat, score in zip(table.seats, position.verdict.scores, strict=True):
        seat.score = score
    clocks.restart(table)
    mover = table.mover
    if mover is None:
        finish(table)
        return
    last, by = after or (None, None)
    late = last if by is By.CLOCK else None
    if late and position.verdict.turn_open:
        # The computer finishes the turn that it began.
        match.clock.expired, late = True, None
    queued, mover.plan = plans_of(mover), None
    plan = next((each for each in queued if holds(table, mover, each)), None)
    called = [] if plan or (mover is last and by is By.PERSON) else _person_to_move(table)
    dropped = (mover.number,) if queued and not plan else ()
    table.tell(TurnPost(match.seq, pings.call(table, called, PingReason.TURN), dropped))
    if late:
        _count_timeout(table, late)
    if plan:
        submit(table, mover, plan.move, By.PLAN)


def plans_of(seat: Seat) -> list[QueuedMove]:
    """A seat's queued moves, the most wanted first."""
    plan = seat.plan
    return [QueuedMove(plan.move, plan.meaning), *plan.fallbacks] if plan else []


def holds(table: Table, seat: Seat, plan: QueuedMove) -> bool:
    """Whether a queued move would be legal if the seat moved now, and means what it meant."""
    rules, state = table.game.rules, table.position.state
    if seat is not table.mover and (state := rules.as_mover(state, seat.number)) is None:
        return False
    try:
        rules.apply(state, plan.move)
        return rules.meaning(rules.view(state), plan.move) == plan.meaning
    except IllegalMove:
        return False


def post_again(table: Table, caller_id: int | None) -> None:
    """Post the present turn anew, for a match that has been out of sight."""
    called = [user_id for user_id in _person_to_move(table) if user_id != caller_id]
    table.tell(TurnPost(table.match.seq, pings.call(table, called, PingReason.TURN)))


def finish(table: Table) -> None:
    stop(table, Status.FINISHED)
    table.tell(TurnPost(table.match.seq, pings.call(table, table.user_ids, PingReason.NEWS)))


def stop(table: Table, status: Status) -> None:
    match = table.match
    match.status, match.active_at = status, table.now
    match.mover, match.pause, match.votes = None, None, []
    for seat in table.seats:
        seat.plan = None


def reseat(table: Table, seat: Seat, cause: Seating, called: tuple[int, ...] = ()) -> None:
    """Log and announce that a seat has changed hands."""
    seq = table.log(Seated(table.now, seat.number, cause, seat.user_id, seat.name, seat.level))
    seat.plan = None
    # Votes lapse when a seat changes hands, since they were put to a different set of players.
    table.match.votes = []
    if seat is table.mover:
        clocks.restart(table)
    table.tell(
        MatchNotice(
            Topic.SEATED, pings.call(table, called, PingReason.NEWS), seq=seq, seat=seat.number
        )
    )


def _person_to_move(table: Table) -> list[int]:
    """Whom the turn waits for: one person, or nobody if the computer is to play it."""
    mover = table.mover
    if mover is None or mover.user_id is None or mover.level or table.match.clock.expired:
        return []
    return [mover.user_id]


def _count_timeout(table: Table, seat: Seat) -> None:
    seat.timeouts += 1
    if seat.timeouts >= TIMEOUTS_TO_LOSE_SEAT and seat.user_id is not None:
        seat.level = Level.EASY
        reseat(table, seat, Seating.TIMED_OUT, called=(seat.user_id,))
    pause_if_deserted(table)


def deserted(table: Table) -> bool:
    """Whether every person has timed out."""
    return all(seat.timeouts for seat in table.seats if seat.user_id is not None)


def pause_if_deserted(table: Table) -> None:
    """Pause a deserted match, so that computers do not play on alone. A live one goes slow."""
    if deserted(table) and not (table.has_banks or table.plays_live):
        table.match.pause = Pause.TIMED_OUT
        # Whoever is to move has been called by the turn's post.
        others = [each for each in table.user_ids if each not in _person_to_move(table)]
        table.tell(MatchNotice(Topic.PAUSED, pings.call(table, others, PingReason.NEWS)))
