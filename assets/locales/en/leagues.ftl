command-league = league
command-league-help = Seasons of matches
command-league-new = new
command-league-new-help = Open a league's sign-up here
command-league-standings = standings
command-league-standings-help = Places, tables and seasons
argument-league-seats = seats
argument-league-seats-help = How many at each table; usually 3
argument-league-days = days
argument-league-days-help = The season's length; usually automatic
argument-league-name = name
argument-league-name-help = A name for the league

## Names

league-untitled = League
league-season = { $season ->
    [1] { $name }
   *[other] { $name }, season { $season }
}
league-table-title = { $name }, table { $number }
league-seats = Tables of { $seats }
league-filtered = 🏆 A league of { $game }. This server's filters refused a name in its text, so use `/league standings`.

## The sign-up

league-opened = The sign-up is being posted in { $channel }. Press **Join** there if you want to play too.
league-matches-each = Everyone plays **{ $matches ->
    [one] 1 match**
   *[other] { $matches } matches**, all at once
}{ $divisions ->
    [one] .
   *[other] , in { $divisions } divisions.
}
league-matches-range = Everyone plays **{ $least } or { $matches } matches**, all at once, in { $divisions } divisions.
league-lasts = The season closes **{ $days ->
    [one] 1 day
   *[other] { $days } days
}** after its start, unless a fault holds a table up.
league-bank = At each table you have a time bank of **{ $bank }** for all your turns, and are placed last if it runs out. Quiet hours and time away do not stop it, so look in at least **every { $every }**.
league-sign-up-closes = It starts when { $who } presses Start, or by itself { $when } if at least { $least } have joined.
league-any-player = any player
league-players = { $players ->
    [0] Nobody has joined yet. There is room for { $limit }.
   *[other] **Joined ({ $players }):**
}
league-sign-up-started = The season has started, with { $players } players. See `/league standings`.
league-lapsed = The sign-up closed, and the season could not start. `/league new` opens another.
league-cancelled = This season was cancelled.
league-joined = You are in. You will be pinged once when the season starts.
league-joined-aside = You are in, but you removed others from this season's sign-up or cancelled it, so **you will be placed last** in your division.
league-left = You have left the league.
league-starting = { $tables ->
    [one] Opening 1 table.
   *[other] Opening { $tables } tables.
} The season closes on { $when }.

## The season

league-has-started = 🏆 **{ $name }** has started, and closes on { $when }. **Play** opens your next turn.
league-progress = Tables finished: { $over } of { $tables }.
league-closes = The season closes on { $when }.
league-champions = { $count ->
    [0] The season is over, with no champion.
    [one] 👑 The champion is **{ $names }**!
   *[other] 👑 The champions are **{ $names }**!
}
league-division = Division { $number }
league-table = Standings
league-line = `{ $place }.` { $name } · **{ $points }** ({ $played }/{ $matches })
league-margin = margin { $margin }
league-gone = left
league-aside = stood aside as organiser
league-scoring = -# 2 points for each rival beaten, and 1 for a tie. Then head to head, then margin.
league-column-played = Played
league-column-margin = Margin
league-column-points = Points
league-alt = { $title }, by points: { $rows }
league-my-tables = My tables
league-your-tables = **Your tables**
league-own = - { $table }: { $state }
league-own-table = Table { $number }
league-own-turn = **your turn**
league-own-waiting = waiting for the others
league-own-place = place { $place }, scoring { $score }
league-own-left = you are placed last
league-own-void = no result
league-other-seasons = Other leagues and past seasons
league-listed = { $stage ->
    [sign-up] Sign-up open since { $day }
    [cancelled] Cancelled; began on { $day }
    [lapsed] Never started; opened on { $day }
    [finished] Finished; began on { $day }
   *[running] Running since { $day }
}
league-next = Next season
league-invitation = **Play again?** The sign-up for season { $season } is open, and closes { $when }.
league-join-next = Join season { $season }
league-leave = Leave the league
league-leave-question = Leave the league? You will be placed last at your unfinished tables, and your seats will go to a substitute or the computer. Your finished tables stand.
league-titles = 👑 { $count ->
    [one] League title
   *[other] { $count } league titles
}: { $names }

## Running a league

league-manage = Manage
league-back = Back
league-extend = Extend the season
league-extend-sign-up = Keep the sign-up open longer
league-extend-by = { $days ->
    [one] 1 more day
   *[other] { $days } more days
}
league-extended = Extended.
league-extended-banks = Extended. The time is shared among the time banks, except your own.
league-renews = When the season ends, the next sign-up opens by itself.
league-ends = When the season ends, no sign-up opens by itself.
league-renew-off = Stop after this season
league-renew-on = Go on after this season
league-remove = Remove a player
league-remove-whom = Who is to be removed?
league-remove-yes = Remove
league-remove-question = Remove { $name }? They will be placed last at their unfinished tables, and cannot rejoin this season.
league-remove-cost = ⚠️ They are your rival, so **you will be placed last** in your division and at the tables that you share. A manager who does not play in it can do this at no cost.
league-remove-entry-question = Take { $name } off the sign-up?
league-sign-up-cost = ⚠️ Nobody chooses their own rivals: if you play in this season, **you will be placed last** in your division. Whoever wants to leave can press **Leave**.
league-cancel = Cancel the season
league-cancel-cost = ⚠️ You play in it, so **you will be placed last** in your division and at your unfinished tables.
league-cancel-question = Cancel the season? { $tables ->
    [0] The sign-up will close.
    [one] Its unfinished match will end with no result, and there will be no champion.
   *[other] Its { $tables } unfinished matches will end with no result, and there will be no champion.
}

## Refusals

league-server-only = Leagues belong to a server. Use this command in one of its text channels.
league-no-threads = Each of a league's tables needs a thread of its own, and none can be opened here. Use an ordinary text channel.
league-bad-seats = A league of this game has { $least } to { $most } seats at a table.
league-server-limit = This server has { $limit } leagues running or signing up, which is the limit. `/league standings` lists them.
league-full = This league has { $limit } players, which is the limit.
league-person-limit = Nobody can be in more than { $limit } unfinished matches, and this league would add { $matches } to yours. Finish or leave some first; `/games` lists them.
league-players-limit = The league would take { $names } past the limit of { $limit } unfinished matches. They can finish some, or you can remove them under **Change**.
league-matches-limit = The league's { $tables } tables would take this server past its limit of { $limit } unfinished matches.
league-threads-limit = The league needs { $tables } threads, but this server has { $open } open, and Discord allows about { $limit }. Close some first.
league-too-few = Too few players: a table needs { $least }, and the sign-up has { $players }.
league-start-too-soon = Some of last season's players have not joined yet. As you play too, you can start without them { $when }.
league-too-long = A season or a sign-up can last { $limit } days at most.
league-already-in = You have already joined this league.
league-not-in = You are not playing in this league.
league-they-are-not-in = That person is not playing in this league.
league-already-started = This season has already started. See `/league standings`.
league-over = This season is over. `/league new` opens another.
league-organiser-only = Only the league's organiser, or someone who manages the server, can do that.
league-next-exists = The next season is already there. See `/league standings`.
league-next-not-yours = Only this season's players, its organiser or a manager can open the next. `/league new` opens a league of your own.
league-own-division = This is a table of the division that you play in, so you cannot end it or replace its players. **Manage**, in `/league standings`, can remove a player or cancel the season.
league-unknown = I cannot find that league.
league-none = There is no league here yet. `/league new` opens one.
