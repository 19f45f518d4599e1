button-how-to-play = How to play
