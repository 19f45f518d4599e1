## Names are lower case with no spaces, and descriptions take 100 characters at most.

command-new = new
command-new-help = Start a match
command-new-game = Start a match of { $game }
command-play = play
command-play-help = Make your move by tapping
command-move = move
command-move-help = Make your move by typing it
command-board = board
command-board-help = See the whole table, or one player's part of it
command-score = score
command-score-help = See the scores, item by item
command-rules = rules
command-rules-help = Learn a game in a few short pages
command-export = export
command-export-help = Get this match's record as a file
command-games = games
command-games-help = List your matches, those waiting for you first
command-undo = undo
command-undo-help = Ask to take back your last move
command-resign = resign
command-resign-help = Leave this match, or propose to end it
command-settings = settings
command-settings-help = Language, reminders, quiet hours, time away and your data
command-admin = admin
command-admin-help = Set the bot up for this server, or step into a match

argument-guest = player{ $number }
argument-guest-help = { $number ->
    [2] Invite someone, and keep a seat for them
   *[other] Invite another player
}
argument-pace = pace
argument-pace-help = How long each turn may take
argument-language = language
argument-language-help = The language of the match's posts
argument-move = move
argument-move-help = Your move; pick a suggestion or keep typing
argument-player = player
argument-player-help = Which player
argument-text = text
argument-text-help = In words instead of a picture
argument-game = game
argument-game-help = Which game
argument-match = match
argument-match-help = A match of this server; type a player's name to find it
argument-table-size = players
argument-table-size-help = How many play; it starts when it is full
argument-table-name = name
argument-table-name-help = A name for the match
argument-friendly = friendly
argument-friendly-help = Unrated, with hints for everyone
