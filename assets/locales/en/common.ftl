list = { $first } and { $last }
list-before-i = { list }
# For a label that is the same in every language, such as a cell's name.
verbatim = { $text }
seat = Player { $number }
computer = { $level ->
    [easy] CPU { $number } (easy)
    [hard] CPU { $number } (hard)
   *[normal] CPU { $number } (normal)
}
match-name = { $game }: { $names }
name-and-score = { $name } **{ $score }**
language = { $name ->
    [es] Español
   *[en] English
}
pace-live = Live, 3 minutes a turn
pace-12h = 12 hours a turn
pace-1d = 1 day a turn
pace-3d = 3 days a turn
pace-relaxed = Relaxed, no deadline
page-previous = Previous
page-next = Next
done = Done.
nothing-changed = Nothing has changed.

## When something goes wrong

not-saved = **Not saved**: the bot cannot write to its database just now. Nothing has changed. Try again in a minute, and tell the bot's owner if it goes on.
match-damaged = This match's saved data is damaged. The bot's owner can find the cause with `arboleda check`.
went-wrong = Something went wrong in the bot, and it has been logged. Check `/board` before you try again.
try-again = Discord did not answer. Try again in a moment.
unknown-button = I do not know that button. Use `/play` or `/games`.
too-often = You can ask for that { $uses } times in { $minutes } minutes. Try again { $when }.
no-such-match = I cannot find that match.
no-match-here = No match is being played here. `/games` lists yours, and `/new` starts one.
not-started = This match has not started yet. Its host starts it from the lobby.
match-over = This match is over.
not-a-player = You have no seat in this match. You can follow it with `/board` and `/score`.
not-at-this-table = That person has no seat in this match.
no-undo = Moves cannot be taken back in this kind of match.
