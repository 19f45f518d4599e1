## When Discord refuses a message

files-refused = ⚠️ Discord would not take the picture or file that goes with this. Try again later.
reply-refused = Discord would not take my answer. Anything that you did is saved: check `/board`.
plain-no-picture = ⚠️ I could not post the picture.
plain-no-deadline = Until I can, this turn has no deadline.
plain-your-turn = { $who }, it is your turn in { $game }.
plain-turn = The next turn of { $game } has begun.
plain-over = This match of { $game } is over. `/score` shows the result.
plain-news = There is news in this match of { $game }. `/games` shows where it stands.
plain-refused = ⚠️ I could not post the whole message.

## A match that has stopped

stopped = { $cause ->
    [failing] ⏸️ { $who }, Discord is not taking my posts for { $game }. Its clock is stopped and I keep trying. You can still play.
    [damaged] ⏸️ { $who }, { $game } is paused, because of a fault in the bot. Ask its owner to read the log and run `arboleda check`.
    [removed] ⏸️ { $who }, { $game } is paused, because I was removed from its server. It goes on if I am invited back within 30 days.
    [deleted] ⏸️ { $who }, { $game } is paused, because the place where it was played has been deleted.
    [locked] ⏸️ { $who }, { $game } is paused, because its thread is locked. It goes on when a moderator unlocks it.
   *[closed] ⏸️ { $who }, { $game } is paused, because Discord will not let me post for it. Ask a moderator to check my permissions, or mention me in its thread if that is private. Then press **Try again**.
}
unknown-game-title = Unknown game
stopped-move-here = Nothing is lost, and **Move it here** carries it on in a new thread.
stopped-move = Nothing is lost. To carry it on elsewhere, use `/games` in a channel of its server.
stopped-lobby = You can also open another lobby elsewhere, with `/new`.
button-retry-thread = Try again
button-move-here = Move it here
not-in-thread = This thread is private and I am not in it, so I could not post the turns. Mention me here to add me, and then try again.

## Several reminders in one message

turns = { $who }, it is your turn in { $count } matches.
reminders = { $who }, a reminder: it is your turn in { $count } matches.
reminders-line = - { $match } · began { $since }
reminders-line-timed = - { $match } · ends { $deadline }
reminders-more = …and { $count } more, which `/games` lists.
