demo-welcome = -# This is the real bot on SimCord, a simulated Discord, which calls it TestBot. DMs come to this thread, the clock stands still, and nothing is kept when you stop. "Viewing as" switches to a second person.
demo-here = in this demo, this very thread.
demo-skip-day = Skip a day
demo-day-skipped = The demo's clock has gone forward by a day.
demo-guest = Guest
demo-friend = Friend
demo-address =
    Open this address to play, and press Ctrl-C here to stop:
    { $address }
