## The post

daily-post-deal = 📅 **Daily deal**: a solo match with the same cards for everyone, and one try each.
daily-post-until = -# Both count until the day ends, { $when }.
daily-post-solvers = 🏅 Yesterday's puzzle was solved by { $names }.
daily-post-more = { $count } more
daily-post-best-deals = 🏅 Best at yesterday's { $game } deal:

## The round-up

round-up-title = The week
round-up-heading = ### The week from { $first } to { $last }
round-up-wins = Wins
round-up-ratings = Ratings
round-up-streaks = Puzzle streaks
round-up-league = League points
round-up-alt = The week's lists, as in this message.

## Managing it

button-daily-post = Daily post
button-daily-post-here = Daily post: move it here
daily-post-offer = With **Daily post**, a manager has a puzzle posted in this channel each day. It pings nobody.
daily-post-on = The daily post is on in { $channel }.
daily-post-failing = ⚠️ The daily post is on in { $channel }, but the last one was refused there.
daily-post-off = The daily post is off. **Daily post**, in `/admin`, turns it on.
daily-post-now = The first is being posted now.
daily-post-next = Next post: { $when }
daily-post-about = -# New puzzles come at { $when }, your time. Once a week the post is a round-up. After a week without play it is weekly, until somebody plays.
daily-post-hour = Post at { $time }
daily-post-turn-off = Turn it off
daily-post-which-zone = "{ $typed }" fits more than one time zone. Pick the one that shows your server's time.
daily-post-no-channel = The daily post needs an ordinary text channel. Use `/admin` in one.
daily-post-deleted = The channel of the daily post in **{ $server }** has been deleted, so the post is off. To go on, use `/admin` in another channel and press **Daily post**.
daily-post-refused = I could not make the daily post of **{ $server }** in { $channel }. Let me view that channel, send messages and attach files there, or press **Daily post** in `/admin` in another. I will keep trying, without writing again.
