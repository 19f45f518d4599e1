## Filling in a real table's scorecard

scorecard-open = Score a real table
scorecard-which-game = 🎲 Which game did you play? You count, and I do the sums.
scorecard-title = { $game } at a real table · { $variant }
scorecard-variant = Variant
scorecard-members = Players who are on Discord
scorecard-guests = Guests
scorecard-guests-help = The others' names, with commas between them. They will show in the result.
scorecard-players = Players and variant
scorecard-enter = Tap each player to enter what they have. Only you see this, and it is saved as you go.
scorecard-mend = Tap the red button to mend it. What you typed is still there.
scorecard-tie = Choose the order
scorecard-ready = -# Only you see this until you post it.
scorecard-ready-correction = -# Tap a player to correct their figures. A correction asks the players to agree again.
scorecard-keep = Post and keep
scorecard-keep-correction = Post the correction
scorecard-kept = Kept, and on its way to the channel. `/score` lists it.
scorecard-total = Total
scorecard-delete = Delete
scorecard-delete-draft = Delete all that you have entered for this table?
scorecard-delete-result = Delete this result and its post, for everyone?
scorecard-discard = Only undo my changes
scorecard-back = Back

## What is wrong

scorecard-fault = ⚠️ **{ $name }** · { $fault }
scorecard-together = ⚠️ **All the players together** · { $fault }
scorecard-unreadable = { $line }: I cannot read “{ $typed }”. Type whole numbers, such as `12`, `4+6+2` or `4 6 2`.
scorecard-seats = ⚠️ This game is for { $least } to { $most } players, and you have named { $seats }. Change that under **Players and variant**.
scorecard-begun = You have another table half scored. **Score a real table** opens it, to finish or delete.
scorecard-changed = This table has changed since. Open it again from `/score`.
scorecard-unfinished = Some figures are missing or impossible. Open the table again from `/score`.
scorecard-kept-already = This result has been kept. To change it, use **Correct or delete** on its post.
scorecard-elsewhere = Your correction is saved. To post it, open the result in { $place }, where it was posted.
scorecard-gone = I cannot find that table. It may have been deleted.
scorecard-not-yours = Only the person who entered this result can correct it. A server manager can also delete it.
scorecard-not-on-it = You are not one of the members named in this result.
scorecard-corrected-since = This result has been corrected since. Look at it again in its new post or in `/score`.
scorecard-too-many = You can keep { $most } results in a day. This one is saved as a draft, which you can post { $when }.

## The result

scorecard-guest = (guest)
scorecard-asks = { $who }: is this right? It counts in your stats only if you agree.
scorecard-by = -# Entered by { $who } { $when }{ $corrections ->
    [0] { "" }
   *[other] , and corrected since
}. It moves no rating and sets no record.
scorecard-agree = Agree
scorecard-disown = Take my name off
scorecard-correct = Correct or delete
scorecard-agreed = This result now counts in your `/stats`.
scorecard-disowned = Your name is off this result, and it does not count for you.
scorecard-entry = -# 🎲 { $game } · Played at a real table { $when }{ $pending ->
    [0] { "" }
   *[other] { " " }· { $pending } yet to agree
}
scorecard-stats = 🎲 { $game } at a real table: **{ $played }** played · **{ $wins }** won · latest score **{ $latest }**
