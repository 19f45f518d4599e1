## Reminders

nudge-turn = { $who }, it is your turn in { $game }.
nudge-reminder = { $who }, a reminder: your turn in { $game } began { $since }.
nudge-deadline = { $who }, your time in { $game } runs out { $deadline }. The computer will then play this turn for you.
nudge-bank = ⏳ { $who }, it is your turn in { $game }, and your time bank there runs out { $deadline }. You would then be placed last.
nudge-vote = { $who }, the others in { $game } are waiting for your answer to a question.
nudge-invitation = { $who }, you are invited to a match of { $game }.
nudge-news = { $who }, there is news in your match of { $game }.

## Seats

news-timed-out = { $name } has run out of time three turns in a row. The computer keeps the seat until they take it back.
news-returned = { $name } is back.
news-resigned = { $before } has left the match. The computer plays that seat, and a newcomer may ask for it.
news-replaced = { $before } has been replaced by the computer. A newcomer may ask for the seat.
news-stepped-in = { $name } has used a manager's power at their own table, and so will be placed last.
news-removed = A manager or an organiser has removed { $before }. The computer plays that seat, and a newcomer may ask for it.
news-out-of-time = { $before } has used up their time bank, and is placed last. The computer plays that seat.
news-took-over = { $name } takes over the seat of { $before }. Welcome!
news-paused = Everybody has run out of time, so the match is paused. Any player can resume it.
news-shelved = Nobody has played for 60 days, so this match is shelved. Any player can resume it.
news-abandoned = { $cause ->
    [season-over] The season has closed, and this table could not be played. It has no winner.
    [idle] Nobody has played for 60 days, so the match ends with no winner. Whoever left it is still placed last.
    [agreed] The players agreed to abandon the match. It has no winner.
    [admin] A manager or an organiser has ended the match. It has no winner.
   *[deserted] The last player has left, so the match ends with no winner.
}
resign-question = { $others ->
    [0] Resign? Nobody else is playing, so the match will end with no result.
    [one] Resign? You will be ranked last, and the match ends at once.
   *[other] Resign? The computer will take your seat, and you will be ranked last for good.
}
resign-or-abandon = You can instead propose that everybody abandons the match.
no-abandon = This kind of match cannot be abandoned. You can play on, or resign.
resigned = You have left the match.
resumed = The match goes on.
already-running = The match is already running.
seat-taken = That seat is no longer free.
not-silent = A player can be replaced only after 7 days of silence, not counting time away.
replace-yourself = That is your own seat. Play with `/play`, or leave with `/resign`.
button-resign = Resign
button-abandon = Propose to abandon
button-stay = Keep playing
button-replace = Replace { $name }
button-take-over = Ask for this seat
button-take-back = Take my seat back
button-resume = Resume
button-play-on = Play on

## Questions for the table

vote-undo = { $asker } asks for an undo. If everybody else agrees before the next move, this is taken back:
vote-abandon = { $asker } proposes to abandon the match, with no winner. Everybody must agree before their next move.
vote-replace = { $asker } proposes that the computer replaces { $name }, who has been silent for 7 days.
vote-take-over = { $asker } asks to take over the seat of { $name }. One player's word is enough.
vote-stays-last = They left this match, so they would play for fun and stay last.
news-declined = The request was turned down or withdrawn. Play goes on as it was.
asked = I have asked the others.
vote-counted = Thanks. Others have still to answer.
vote-closed = That question is no longer open.
not-your-vote = That question is not waiting for your answer.
already-asked = The players have been asked that already, and have not all answered.
proposal-limit = The table can be asked { $limit } times a day from one seat, not counting what it agrees to. Ask again { $when }.
nothing-to-undo = You have no move to take back.
undo-revealed = That move cannot be taken back, because new cards or a die have been revealed since.
button-agree = Agree
button-decline = Decline
undo-move = > { $played }
undo-computer-moves = The computer is about to move, so the others would have no time to agree. Ask again after its move.
vote-clock = { $asker } proposes to go on with a clock: { $pace }.
vote-live = { $asker } proposes to go on live, with 3 minutes a turn. Quiet hours and holidays are then set aside for this match.
vote-slow = { $asker } proposes to go on at a slow pace: { $pace }. The clock runs until all agree.
vote-limit = -# { $question ->
    [live] It lapses if it has not been agreed in 3 minutes.
    [replace] Whoever has not answered in 3 days stops counting.
   *[other] It lapses if it has not been agreed in 3 days.
}
news-unanswered = Three days have passed, so the question is settled without those who did not answer.
news-lapsed = { $question ->
    [live] The proposal to go live has lapsed, since not everybody agreed in time.
    [slow] The proposal to go slow has lapsed.
    [undo] The request for an undo has lapsed, since not everybody agreed in time.
    [abandon] The proposal to abandon has lapsed, since not everybody agreed in time.
    [replace] The proposal to replace a player has lapsed.
    [clock] The proposal of a clock has lapsed.
   *[take-over] The request for a seat has lapsed.
}
news-clock = From here on, the pace is: { $pace }.
news-slowed = Play was interrupted, so the match is no longer live. { news-clock }
no-live = A league's match cannot go live.
live-already = This match is live already.
slow-already = This match is no longer live.
clock-already = This match has a clock already.
propose-clock = Propose a clock to the table
news-stalled = { $name } has not moved for a week or more. Let the computer take that seat, or wait?
button-wait = Wait
button-go-live = Go live
button-go-slow = Go slow
waiting-on = I will ask again in a week, unless the match has moved by then.
end-question = End { $match } with no winner? Everybody else must agree.
games-nudge = { $number }. { $game }: nudge whoever is to move

## /games

games-none = You have no unfinished matches. `/new` starts one.
games-heading = **Your matches** ({ $count })
games-with = with { $names }
games-lobby = in its lobby
games-your-turn = 🟢 **your turn**, began { $since }
games-their-turn = { $name }'s turn began { $since }
games-away = { $name } is to move, but away until { $when }
games-deadline = ends { $when }
halt = { $cause ->
    [deleted] ⏸️ paused: its thread was deleted
    [locked] ⏸️ paused: its thread is locked
    [closed] ⏸️ paused: I cannot post in its thread
    [damaged] ⏸️ paused: its data cannot be read, so ask the bot's owner
    [shelved] 💤 shelved
   *[other] ⏸️ paused
}
games-nudge-menu = Nudge someone
games-mend = Get a match going again
games-resume = { $number }. { $game }: resume, in my own seat
games-move = { $number }. { $game }: move it to a new thread here
games-retry = { $number }. { $game }: try its thread again
games-mended = The match goes on: { $link }
games-retrying = I am trying the thread again: { $link }
move-within-server = A match can move only within its own server. Use `/games` there, in the channel that you want.
no-new-thread = Discord would not let me open a thread here. Try another channel.
