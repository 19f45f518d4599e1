button-how-to-play = How to play
button-learn = Learn
button-play-computer = Play the computer
button-play-game = Play { $game }
button-daily-deal = Daily deal
button-lessons = Learn by playing
button-rules = All the rules
button-show-me = Show me
button-skip = Skip
button-try-again = Try again
button-start-anew = End it and start

command-help = help
command-help-help = Learn, play or find a table
command-learn = learn
command-learn-help = Learn a game in one-move lessons

welcome =
    ## Arboleda
    Board games in the chat, a turn at a time. You are pinged when it is yours.
welcome-more = -# `/new` starts a match with friends, `/games` lists yours, and `/settings` sets your language and quiet hours.
game-summary = **{ $game }** · { $summary }
how-to-play-alt = A turn of { $game }, with its parts labelled.

argument-question = question
argument-question-help = A rule to settle, in your words
rules-topic = { $game } · { $title }
rules-alt = { $game }: a picture for “{ $title }”.
rules-ask = -# To settle one point, add a question to `/rules`.
rules-menu = Look up a point
rules-unsure = I am not sure which rule you mean. These are the nearest topics.
rules-unknown = I have no ruling on that. Try other words, or one of these topics. For the bot itself, see `/help`.
rules-too-long = Please ask about one rule, in at most { $most } characters.

lesson-heading = **{ $title }** · Lesson { $number } of { $count }
lesson-learner = You
lesson-rival = Rival
lesson-task = **{ $task }**
lesson-menu = Go to another lesson
lesson-passed = ✅ { $why }
lesson-failed = ❌ { $why }
lessons-done =
    ## That is all of { $game }
    Now try a match against the easy computer. It is unrated, **Hint** shows a good move, and **Goals** shows what is still to be won.

first-match-which = Which game would you like to play? The computer will go easy on you.
first-match-begun = Your match has begun: { $link }
first-match-replace = You have a match of { $game } running here. A new one would end it, with no result.
