"""Record files for the command line's tests."""

import json

SETUP = {
    "tiles": [["blue-circle", 180], ["pink-circle", 270], ["white-circle", 90], ["red-circle", 0]],
    "ecosystems": [1, 6, 11, 15, 17],
    "family": False,
    "stacks": [["RR", "RY", "*"]] + [None] * 8,
}
MOVES = ["1 red b6 red c6", "2 red d6 yellow e6", "3 red b6"]


def saved(folder, name="match.json", **changes):
    """The path of a record of three moves of Hutan, as /export would give it."""
    fields = {"format": 1, "game": "hutan", "players": ["Ana", "Luis"], "setup": SETUP}
    path = folder / name
    path.write_text(json.dumps(fields | {"moves": MOVES} | changes))
    return path
