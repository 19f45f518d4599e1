command-puzzle = puzzle
command-puzzle-help = Solve today's puzzle
button-puzzle = Puzzle
button-game-puzzle = { $game } puzzle
button-next-puzzle = Next puzzle
button-solve = Solve

puzzle-of-today = 🧩 **Today's { $game } puzzle** · { $grade }
puzzle-of-day = 🧩 **{ $game } puzzle of { $day }** · { $grade }
puzzle-grade = { $grade ->
    [easy] easy
    [medium] medium
   *[hard] hard
}
puzzle-task-score = **Finish with { $best } points.** { $turns ->
    [one] This is your last turn.
   *[other] You have { $turns } turns, and all their cards are shown.
}
puzzle-task-lead = **Win by { $best }**, against the best defence.

puzzle-right = ✅ Right.
puzzle-missed-score = ❌ That ends on { $reach } at best: **{ $short } short** of { $best }.
puzzle-missed-lead = ❌ That { $result ->
    [win] wins by only { $by }
    [level] ends level
   *[loss] loses by { $by }
} at best: **{ $short } short**.
puzzle-how = { $tries ->
    [1] at the first try
   *[other] in { $tries } tries
}
puzzle-solved = ✅ **Solved { $how }.**
puzzle-finished = ✅ **Solved.**
puzzle-proven = { $seats ->
    [1] No line scores more than your { $best }.
   *[other] No line wins by more than your { $best }.
}
puzzle-streak = 🔥 Streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}
puzzle-shown = -# After Show me, it does not count for your streak.
puzzle-erased = -# It does not count for your streak, since you had begun it before erasing your data.
puzzle-past = -# A puzzle counts for your streak only on its own day.
puzzle-tomorrow = -# New puzzles come { $when }.
puzzle-shared = { $name } solved it { $how }.

puzzle-closed = That puzzle is no longer open here. `/puzzle` opens today's.
puzzle-no-more = You have solved all this game's other puzzles for now. `/puzzle` has a new one each day.
puzzle-not-judged = The computer could not finish, and nothing was counted. Press again.
