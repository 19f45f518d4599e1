"""Times turn pictures for `pictures.py`, with whichever `bot` is first on the path.

It reads a match from each line of its input, and answers with milliseconds and bytes. It uses only
what the release offers, so that the same file can time both.
"""

import json
import sys
from pathlib import Path
from time import process_time

import bot
from bot.core.position import Position
from bot.drawing import encoding, text
from bot.games.registry import GAMES
from bot.words import Words


def main() -> None:
    print(Path(bot.__file__).resolve().parent.parent, flush=True)
    for line in sys.stdin:
        name, setup, moves, names = json.loads(line)
        game = GAMES[name]
        view = Position.start(game, setup, len(names)).through(moves)[-1].view
        start = process_time()
        file = encoding.png(game.painter.table(view, text.scene(names, Words("en"))))
        print((process_time() - start) * 1000, len(file), flush=True)


if __name__ == "__main__":
    main()
