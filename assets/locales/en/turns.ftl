## Posts

post-begins = **{ $game }** begins, with { $names }. Play with the buttons. New to it? Tap **How to play**.
post-round-ends = -# ━━━ { $round } is over ━━━
post-by-clock = ⏰ Time ran out, so the computer played this turn: { $played }
post-by-computer = The computer played this turn: { $played }
post-by-plan = { $played } (queued earlier)
post-undone = { $people ->
    [one] ↩️ { $name } took back their last move. This is undone:
   *[other] ↩️ { $name } took back their last move. Any queued moves are cancelled, and this is undone:
}
post-your-turn = { $who }, it is your turn.
post-to-move = **{ $name }** is to move.
post-deadline = Time runs out { $when }.
post-bank = Time bank: **{ $left }**.
post-bank-low = ⏳ Time bank: **{ $left }**. Whoever uses theirs up is placed last.
span-days = { $hours ->
    [0] { $days } days
   *[other] { $days } days { $hours } h
}
span-hours = { $hours } hours
span-minutes = { $minutes } min
away-until = { $name } is away until { $when }.
final-winners = { $count ->
    [one] 🏆 **{ $names } wins!**
   *[other] 🏆 **{ $names } share the win!**
}
final-solo = 🏆 **{ $name } finishes with a score of { $score }.**
final-conceded = 🏆 **{ $name } wins**, as the last player at the table.
button-rematch = Rematch
button-play = Play

## The move panel

button-confirm = Confirm
button-back = Back
button-reset = Reset
button-hint = Hint
button-queue = Queue this move
button-plan = Plan my move
button-queue-another = { $count ->
    [one] Add a second choice
   *[other] Add a third choice
}
button-unqueue = { $count ->
    [one] Cancel queued move
   *[other] Cancel queued moves
}
button-show-hint = Show the hint
button-back-to-move = Back to my move
panel-alt = Your move so far, with the next choices marked. { $prompt }
panel-more = More: { $choices }
panel-many-more = { $count } more, from { $first } to { $last }
panel-waiting = It is { $name }'s turn. You can try moves here, and queue up to { $most }.
panel-waiting-for-news = It is { $name }'s turn. You can try moves here, but not queue one: more will be revealed before you play.
panel-queued = Your queued move: { $move }
panel-hint = 💡 This is what the computer would play.
hint-question = { $people ->
    [one] 💡 A hint shows what the computer would play. If you take one, **this match sets no records**.
   *[other] 💡 A hint shows what the computer would play. If you take one, **this match sets no records**, for anyone at the table.
}
panel-not-on-offer = That choice is not open to you here, so it was not made.
stale = The match has moved on since then, so that did nothing.
panel-stale = { stale } This is the position now.
panel-kept = The match has moved on, and your move still fits. This is the position now.
panel-kept-part = The match has moved on, and only the start of your move still fits. This is the position now.
panel-match = **{ $match }** [(open)](<{ $link }>)
move-saved = ✅ Saved. { $played }
move-refused =
    { $reason }
    -# Nothing was played. `/play` offers only legal moves.
move-too-long = A move may have { $limit } characters at most.
not-your-turn = It is not your turn: { $name } is to move. With `/play` you can try moves while you wait.
nothing-to-try = You have no move to try just now.
no-hints = Hints are only for friendly matches, practice, and ordinary matches with one person.
seat-is-kept = The computer is keeping your seat. Take it back from `/play` or `/games`.
thread-unreachable = This match is paused, because I cannot post in its thread. Use `/games` to try again or to move it.

## Reasons for points

reason = **{ $points }** { $cause }
reasons-own = > { $reasons }
reasons-rival = > { $name }: { $reasons }

## The next turn

button-next-turn = Next turn ({ $count })
button-skip-turn = Skip ({ $count } more)
next-none = No match is waiting for you. `/games` lists yours, and `/new` starts one.

## Queued moves

plans-heading = Your queued moves, in order of preference:
plan-line = { $number }. { $move }
plan-spoilt = ~~{ $move }~~ (no longer fits)
plan-queued = { $count ->
    [one] It is secret, and will be played when your turn comes if it is still legal and still means the same. If not, I will tell you.
   *[other] They are secret. When your turn comes, I play the first that is still legal and still means the same. If none is, I will tell you.
}
plans-full = You can queue { $most } moves at most. Cancel them to start again.
plan-cancelled = { $count ->
    [one] Your queued move is cancelled.
   *[other] Your queued moves are cancelled.
}
plan-dropped = { $name }, your queued move no longer fits, so it was dropped.
no-plan = You have no queued move: it has been played or dropped.

## Lookups

button-goals = Goals
button-zoom = Zoom
button-whole-table = Whole table
goals-of = -# You have no seat here, so this is how { $name } stands.
goals-alt = What { $name } can still win, as the text says.
exported = The record of this match, without anything that is still secret. `arboleda replay` and `arboleda render` read it.
rules-which = Which game would you like to learn?
