button-join = Join
button-leave = Leave
button-start = Start
button-here = I am here
button-cancel = Cancel
button-change = Change
button-friendly = Make it friendly

lobby-host = - { $name } (host)
lobby-seat = - { $name }
lobby-invited = - { $who }, you are invited: **Join**, or **Leave** to decline
lobby-free = { $free ->
    [0] No other seat is free.
    [one] One seat is free: press **Join**.
   *[other] { $free } seats are free: press **Join**.
}
lobby-when = { $least ->
    [1] The host may **Start** at any time{ $seated ->
        [1] , even alone
       *[other] {""}
    }.
   *[other] The host may **Start** once { $least } seats are taken.
}
lobby-advice = { lobby-free } { lobby-when }
lobby-advice-sized = { $free ->
    [0] The match starts when those invited accept.
   *[other] { lobby-free } The match starts when the table is full.
}
lobby-advice-anyone = { lobby-free } { $least ->
    [1] Anyone seated may **Start**.
   *[other] Anyone seated may **Start** once { $least } seats are taken.
}
lobby-beginner = -# Someone here is new to this game. The host can **Change** the match to a friendly one: unrated, with hints.
lobby-advice-dm = { $least ->
    [1] { $seated ->
        [1] Press **Start** to play solo, or add computer players first.
       *[other] Press **Start** when you are ready.
    }
   *[other] Add a computer player, then press **Start**.
}
lobby-add-computer = Add a computer player
lobby-level = { $level ->
    [easy] Add an easy computer
    [hard] Add a hard computer
   *[normal] Add a normal computer
}
lobby-guest = { $name } (invited)
lobby-invitation = Invitation { $number }
lobby-started = Started, with { $names }, in { $thread }.
lobby-opened = Your table is open.
lobby-cancelled = This lobby was cancelled.
lobby-expired = This lobby expired after { $pace ->
    [live] an hour
   *[other] 7 days
}. `/new` opens another.
lobby-live = -# Joining sets your quiet hours and holidays aside for this match. The lobby closes { $when }.
lobby-awaited = The match starts once everyone is there. Waiting for { $who }.
lobby-length = ⏱️ For { $seats }, it takes about { $span }{ $looks ->
    [0] {""}
    [1] {" "}at a turn a day
   *[other] {" "}at two turns a day
}.
length-minutes = { $count } minutes
length-days = { $count ->
    [one] a day
   *[other] { $count } days
}
length-weeks = { $count } weeks
news-full = The { $game } table is full, and ready to start: { $link }
joined = You have a seat. You will be pinged when it is your turn.
joined-and-started = You have a seat, and the match has started: { $link }
started = The match has started: { $link }
start-alone-question = { $count ->
    [one] { $who } has not answered yet.
   *[other] { $who } have not answered yet.
} I will ping you when they have.
button-start-alone = Start without them
start-solo-question = This table is for { $size } players, and only you are seated. It will start by itself when it is full.
button-start-solo = Play solo instead

## Refusals

already-seated = You already have a seat in this match.
not-seated = There is no such seat in this lobby.
host-only = Only the host can do that.
start-host-only = Only the host can start the match on its first day. After that, anyone seated can.
start-first = Only someone who is seated can start the match. Press **Join** first.
size-too-small = With everyone who is seated or invited, this table needs at least { $least } seats.
lobby-closed = This lobby is closed: the match has started or was called off.
table-full = The table is full.
seats-kept = The table is full: the seats that are left are kept for those invited.
too-few-seats = This game needs at least { $least } players. Wait for someone to join, or add a computer under **Change**.
cannot-invite-bots = Bots cannot be invited. Add computer players under **Change**, in the lobby.
cannot-invite-to-dm = Nobody else can see this DM. Use `/new` in a server to play with friends.
lobby-filtered = This server's filters blocked the lobby, probably for a name in it. Try another `name:`.
thread-in-use = There is already a match or a lobby here. Finish it, leave it with `/resign`, or use another channel or thread.
lobby-thread-in-use = Another match is being played in this message's thread. Cancel this lobby, and open a new one.
thread-locked = This thread is locked, so a match cannot be played in it.
channel-not-allowed = On this server, matches are played in { $channels }.
person-limit = You are in { $limit } unfinished matches, which is the limit. Finish or leave one first; `/games` lists them.
server-limit = This server has { $limit } unfinished matches, which is the limit.
file-too-large = That file is larger than { $kilobytes } KB, which is the limit.
file-not-text = That file is not text. Save it as UTF-8 and attach it again.
file-not-fetched = I could not fetch that file from Discord. Try again.
missing-permissions = I cannot hold a match here without these permissions: { $names }. Ask someone who manages the server.
permission = { $name ->
    [view_channel] View Channel
    [embed_links] Embed Links
    [attach_files] Attach Files
    [read_message_history] Read Message History
    [send_messages_in_threads] Send Messages in Threads
    [create_public_threads] Create Public Threads
   *[send_messages] Send Messages
}

## A match's name

match-titled = { $title } ({ $game })
match-numbered = { $game } #{ $number }

## Find a game

games-own-score = you **{ $score }**
button-find-game = Find a game
button-open-table = Open a { $game } table
button-join-table = Join { $match }
find-heading = **Open tables** ({ $count })
find-none = Nobody is waiting for players. Open a table for two, and it starts when someone joins.
find-in-servers = To find other players, use `/games` in a server.
find-needs = { $free ->
    [one] starts when you join
   *[other] needs { $free } more players
}
find-free = { $free ->
    [one] one free seat
   *[other] { $free } free seats
}
find-invited = you are invited
find-vacant = under way, with a vacant seat
find-joined = You have a seat, and will be pinged when it is your turn: { $link }
find-may-start = You have a seat, and may start the match now: { $link }
find-fitting = This table is looking for players too:
button-join-instead = Join it instead

## Calls to start

call-full = The { $game } table is full, and ready to start: { $link }
call-answered = Everyone invited to { $game } has answered, and { $seats ->
    [one] you are alone at the table
   *[other] { $seats } are seated
}: { $link }
call-new-host = The host has left this { $game } table, so it is yours: { $link }
call-anyone = This { $game } table has waited a day, so anyone seated may start it: { $link }
call-expiring = This { $game } table expires { $when }, unless it starts: { $link }
call-roll = The live match of { $game } is about to start. Are you there?

## The host's changes

terms-size = { $size ->
    [0] Any number of players
    [one] Solo
   *[other] { $size } players
}
terms-starts-now = { terms-size } (starts now)
terms-players = Add a computer, or remove a player
terms-remove = Remove { $name }
terms-friendly = Friendly
terms-default = Usual { $option }
button-rated = Make it rated
