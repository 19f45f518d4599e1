## When the computer fails

post-by-chance = ⚠️ The computer could not think, so this move was picked at random: { $played }
hint-failed = The computer could not think of a hint, so none has been used. Try again in a moment.
