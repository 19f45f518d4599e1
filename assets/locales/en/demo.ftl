demo-welcome = -# This is the real bot on SimCord, a simulated Discord, which calls it TestBot. Its clock stands still, and nothing is kept when you stop. "Viewing as" switches to a second person.
demo-guest = Guest
demo-friend = Friend
demo-address =
    Open this address to play, and press Ctrl-C here to stop:
    { $address }
