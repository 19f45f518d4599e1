demo-welcome =
    ## Welcome to Arboleda
    Press a button below to start a match against the computer. Then scroll down to the newest picture and play with its buttons. **Hint** shows what a strong player would do.
    Type `/` in the message box for the commands: `/rules` teaches the game, `/score` explains the points, and `/new` has more options.
    -# This is the real bot on SimCord, a simulated Discord, which calls it TestBot. Its clock stands still, and nothing is kept when you stop. "Viewing as" switches to a second person.
demo-play = Play { $game }
demo-guest = Guest
demo-friend = Friend
demo-address =
    Open this address to play, and press Ctrl-C here to stop:
    { $address }
