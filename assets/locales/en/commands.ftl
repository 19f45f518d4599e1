## Names are lower case with no spaces, and a description must fit beside its name on a phone.

command-new = new
command-new-help = Start a match
command-new-game = Start a match of { $game }
command-play = play
command-play-help = Make your move by tapping
command-move = move
command-move-help = Make your move by typing it
command-board = board
command-board-help = See the table, or one seat, large
command-score = score
command-score-help = See the scores, item by item
command-rules = rules
command-rules-help = Read the rules, or ask about one
command-export = export
command-export-help = Get this match's record as a file
command-games = games
command-games-help = List your matches and your turns
command-undo = undo
command-undo-help = Ask to take back your last move
command-resign = resign
command-resign-help = Leave this match, or ask to end it
command-settings = settings
command-settings-help = Language, pings, time away, data
command-admin = admin
command-admin-help = Set up the bot, or step into a match

argument-guest = player{ $number }
argument-guest-help = { $number ->
    [2] Invite someone, and keep their seat
   *[other] Invite another player
}
argument-pace = pace
argument-pace-help = How long each turn may take
argument-language = language
argument-language-help = The language of the match's posts
argument-move = move
argument-move-help = Your move; pick one or keep typing
argument-player = player
argument-player-help = Which player
argument-text = text
argument-text-help = In words instead of a picture
argument-game = game
argument-game-help = Which game
argument-match = match
argument-match-help = Find a match by a player's name
argument-table-size = players
argument-table-size-help = How many play; it starts when full
argument-table-name = name
argument-table-name-help = A name for the match
argument-friendly = friendly
argument-friendly-help = Unrated, with hints for everyone
