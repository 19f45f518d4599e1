command-review = review
command-review-help = See and retry your costliest moves
review-argument-match = match
review-argument-match-help = A finished match; type a player

button-review = Review
button-review-refresh = Refresh
button-play-from-here = Play on from here
button-show-answer = Show the answer
button-to-review = To the review

## Why there is none

review-none = You have no finished match to review here. Pick someone else's with `/review match:`.
review-no-analyst = The computer cannot review this game.
review-unfinished = A match can be reviewed once it is finished.
review-abandoned = That match was never finished, so it has no review.
review-sealed = Others may still be playing this daily deal. Its review opens when the day ends, { $when }.
review-no-moves = Nobody chose a move in that match, so there is nothing to review.
review-busy = Too many reviews are waiting for the computer. Try again in a few minutes.
review-gone = That part of the review is not there any more. Open it again with `/review`.

## While it is being made

review-heading = **Review: { $name }** · { $match }
review-progress = { $bar } The computer has studied { $done } of { $moves ->
    [one] 1 move
   *[other] { $moves } moves
  }.
review-ahead = { $moves ->
    [one] 1 move of another review comes
   *[other] { $moves } moves of other reviews come
  } first.
review-kept = -# You need not wait here: the review is kept. If this stops moving, press Refresh.
review-slow = The computer is busy, but it will finish. Press **Refresh** later.
review-failed = The computer could not finish. Press **Refresh** to have it try again.

## Its pages

review-when = { $progress } · move { $number }
review-opinion = -# This is the computer's opinion, give or take { $noise }, from what the player could see.{ $seats ->
    [one] {""}
   *[other] {" "}Points count as gained or lost on the rivals.
  }
review-no-mistakes = No clear mistakes.
review-turning-point = ### The turning point
review-swing =
    Before: { $before }
    After: { $after }
review-mistake = ### { $rank ->
    [1] The costliest move
    [2] The second costliest
   *[other] The third costliest
  } loses { $points } points
review-why-unknown = The computer prefers it in the long run, but no short line shows why.
review-for-now = It scores { $points } less for now, but is expected to end better.
review-so-far = so far
review-played = Played
review-better = Better
review-move = **{ $heading }** · { $move }
review-alt = Two moves compared. { $first }: { $worse }. { $second }: { $better }.
review-find = ### ⭐ The best find gains { $points } points on the { $level ->
    [easy] easy
   *[other] normal
  } computer's move
review-usual = { $level ->
    [easy] Easy
   *[other] Normal
  } computer
review-mean = ### On average, a move loses { $points } points
review-levels = The computer's moves lose **{ $easy }** at easy, **{ $normal }** at normal and **{ $hard }** at hard.
review-made-for = { $moves ->
    [one] 1 move that the computer made for this player is
   *[other] { $moves } moves that the computer made for this player are
  } left out.
review-chart-note = { $marked ->
    [0] {""}
    [one] {"The number marks the costliest move. "}
   *[other] {"The numbers mark the costliest moves. "}
  }{ $seats ->
    [one] Luck moves the line too.
   *[other] Luck and the rivals move the line too, and it does not show what a move gives to a rival.
  }
review-chart-title = Expected final score
review-chart-move = Move
review-chart-final = Final
review-chart-alt = A chart of the expected final score after each move: { $scores }.

## Try again

retry-heading = **Try again** · { $when }
retry-task = Find a better move than this, which loses { $points } points.
    ↳ { $move }
retry-yours = Your try
retry-better = ✅ That is **{ $points }** points better than the move that was played, and the computer sees nothing clearly better.
retry-sound = ✅ The computer sees nothing clearly better.
retry-closer = 🟡 That beats the move that was played, but it still loses **{ $points }** points.
retry-same = ❌ That loses **{ $points }** points, and is not clearly better or worse than the move that was played.
retry-worse = ❌ That loses **{ $points }** points, which is more than the move that was played.
retry-not-judged = The computer could not judge that move. Press Confirm to ask again.

## Play on from here

practice-title = Practice
practice-welcome =
    ### Practice from { $match }
    { $when }. What is still to be drawn or rolled is as it was then{ $seats ->
        [one] {""}
       *[other] , and the computer plays for the others
    }. It counts for nothing, so use **Hint** freely. `/resign` ends it.
practice-begun = Your practice match is waiting in your DMs: { $link }
practice-limit = You have { $limit } practice matches running, which is the limit. Finish one in your DMs, or end it there with `/resign`.
practice-dms-closed = A practice match is played in a DM, and your DMs are closed to me. Allow direct messages in this server's privacy settings, then press again.

## When the computer fails

post-by-chance = ⚠️ The computer could not think, so this move was picked at random: { $played }
hint-failed = The computer could not think of a hint, so none has been used. Try again in a moment.
