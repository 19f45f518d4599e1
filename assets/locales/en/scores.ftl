## Commands

command-leaderboard = leaderboard
command-leaderboard-help = Ratings, or today's daily deal
command-stats = stats
command-stats-help = See someone's wins and progress
command-replay = replay
command-replay-help = Watch a match again, move by move
argument-daily = daily
argument-daily-help = Today's solo deal: one try, by DM
leaderboard-argument-daily = daily
leaderboard-argument-daily-help = The daily deal's scores instead

## /score

scores-of-channel = **Matches in this channel**
scores-of-player = **Matches of** { $who }
scores-none = There are no scores to show yet, for this channel or for you. `/new` starts a match.
scores-none-of = { $who } has no match to show here yet.
scores-open = See one in detail
scores-running = running
scores-standing = { $status ->
    [playing] Running, last move { $when }
    [shelved] Shelved, last move { $when }
    [abandoned] Ended with no winner { $when }
   *[finished] Finished { $when }
}
scores-so-far = -# These would be the scores if the match ended now.
scores-alt = Where each player's points come from: { $scores }.
scores-chart-alt = A chart of the scores turn by turn, ending with { $scores }.
scores-sheet-button = Score sheet
scores-chart-button = Chart
export-none = You have no match to export here. Pick someone else's with `/export match:`.
scores-nameless = Someone
scores-solo = { $variant }, solo
scores-provisional = -# A rating with ? is provisional, and ranks below the rest, until it rests on { $matches } matches.

## Names and results

name-left = { $name } (left)
# Where a picture's font lacks the name, and has the seat's number in its place.
name-stand-in = { $name } ({ $seat })
result-place = **{ $place }.** { $total }
result-none = Ended with no winner.

## Sharing

share-button = Share in this channel
share-by = -# Shared by { $name }
share-done = Shared in this channel.
share-hidden = Not everyone here can see that match, so I have not shared it. You can share it where it is played.
share-not-allowed = You cannot post in this channel, so I cannot share it for you.

## The final post

button-next-level = Next level: { $level ->
    [hard] hard
   *[normal] normal
}
button-next-scenario = Next: { $scenario }
final-ratings = 📊 Ratings: { $changes }
final-rating = { $name } { $rating } ({ $change })
final-why = -# { $why ->
    [resigned] { $name } resigned, and is placed last.
    [silent] { $name } was replaced after a week of silence, and is placed last.
    [out-of-time] { $name } ran out of time, and is placed last.
    [stepped-in] { $name } used a manager's power at their own table, and is placed last.
    [removed] { $name } was removed and is placed last. That costs them no rating, and gives the others none.
   *[few-moves] { $last ->
        [0] { $name } made too few of that seat's moves to gain anything.
       *[other] { $name } made too few of that seat's moves, and is placed last.
    }
}{ $early ->
    [0] { "" }
   *[other] { " " }They played less than half a match, so nobody gains rating from it.
}
final-unrated = -# Not rated: { $why ->
    [friendly] it was a friendly match.
    [computer] it began with a computer at the table.
   *[no-moves] nobody made a move.
}
final-no-winner = **The match is over, and nobody has earned the win.**
final-practice = -# A practice match counts for nothing.
final-record-server = 🌟 New server record ({ $variant }): { $names }
final-record-personal = 📈 New personal best ({ $variant }): { $names }
final-assisted = -# A hint or an undo was used, so this match sets no records.

## /leaderboard

leaderboard-heading = ### { $title }
leaderboard-ratings = { $game } ratings
leaderboard-daily = Daily deal
leaderboard-rating = **{ $place }.** { $name } · **{ $points }** · { $matches ->
    [one] 1 match
   *[other] { $matches } matches
}
leaderboard-try = **{ $place }.** { $name } · **{ $points }**
leaderboard-own = Your place: **{ $place }** of { $size }, with { $points }.
leaderboard-not-on-it = You are not on this board.
leaderboard-no-ratings = Nobody has a rating yet. A match is rated if it starts with two or more people and no computer, and is not friendly.
leaderboard-no-tries = Nobody has a score for this day.
leaderboard-open = -# `/new { $game } daily:true` starts your try. The day ends { $when }.
leaderboard-in-servers = Leaderboards belong to a server. Ask in one, or use `/stats` for your matches here.

## /stats

stats-heading = **Stats of** { $who }
stats-none = { $who } has no finished match to show here yet. `/new` starts one.
stats-turn = Usual time per turn: { $time }
stats-duration = { $unit ->
    [day] { $number } days
    [hour] { $number } h
    [minute] { $number } min
   *[second] { $number } s
}
stats-game =
    ### { $game }
    { $matches ->
        [one] **1** match
       *[other] **{ $matches }** matches
    }{ $solo ->
        [0] { "" }
       *[other] { " " }({ $solo } solo)
    } · { $wins ->
        [one] **1** win
       *[other] **{ $wins }** wins
    }
stats-rating = Rating **{ $rating }**, from { $matches ->
    [one] 1 rated match
   *[other] { $matches } rated matches
}
stats-puzzles = 🧩 Daily puzzles: **{ $solved }** solved · **{ $first }** at the first try · streak **{ $days }**
stats-beaten = Highest level beaten without help: **{ $level ->
    [easy] easy
    [hard] hard
   *[normal] normal
}**
stats-chart-rating = { $game } rating
stats-chart-scores = { $game } scores
stats-chart-line = { $title } from { $first } to { $last }
stats-chart-alt = Over the latest matches: { $lines }.
stats-against = You against them: **{ $ahead }** won · **{ $level }** tied · **{ $behind }** lost
stats-variant = - { $variant }: mean **{ $mean }** · best **{ $best }**{ $stars }
stats-decimal = { $whole }.{ $tenth }
stats-campaign = **Solo campaign**: { $reached } of { $stages } targets reached
stats-stage = - { $name }: { $best }/{ $target }{ $stars }
stats-stage-reached = - { $name }: **{ $best }**/{ $target }{ $stars } 🎯
stats-next-stage = -# Next: { $variant }, with a target of { $target }.

## /replay

replay-button = Replay
replay-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
replay-alt = An animation of the match, a frame for each move, ending with { $scores }.
replay-step-through = Step through the moves
replay-move = { $number ->
    [0] The start
   *[other] Move { $number } of { $moves }
}
replay-first = First
replay-last = Last
replay-go-to = Go to a move
replay-none = You have no match to replay here. Pick someone else's with `/replay match:`.
replay-no-moves = Nobody has moved yet, so there is nothing to replay.
replay-busy = Too many replays are waiting to be drawn. Try again in a minute.

## The daily deal

daily-title = { $game } daily { $day }
daily-welcome =
    ### { $title }
    Everyone on your server gets this same deal, and one try at it. To be ranked, finish before the day ends, { $when }. Until then the others see only your total.
daily-begun = Today's deal is waiting in your DMs: { $link }
daily-used = You have used today's try.
daily-tried = { daily-used } It is here: { $link } The next deal comes { $when }.
daily-dms-closed = The daily deal is played in a DM, and your DMs are closed to me. Allow direct messages in this server's privacy settings, then ask again. Your try has not been used.
daily-in-servers = Each server has its own daily deal, so ask for it in a server. It is then played here.
daily-is-fixed = The daily deal is solo and the same for everyone, so ask again without { $options }.
daily-not-solo = Only a game that can be played solo has a daily deal.
daily-sealed = Until the day ends, { $when }, only the total of a daily try is shown to others.
daily-ranked = 📅 Place **{ $place }** of { $size } so far. Follow the day in your server with `/leaderboard daily:true`.
daily-late = The day was over before you finished, so this try is not ranked and sets no records.
daily-unranked = A try with an undo is not ranked.
daily-practise = Practise on a new deal
