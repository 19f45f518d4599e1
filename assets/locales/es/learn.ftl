button-how-to-play = Cómo se juega
