"""Check records against the rules, and print their scores."""

import argparse
import json
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bot.core import record
from bot.core.errors import IllegalMove, UnusableRecord
from bot.core.phrases import UserText
from bot.core.position import Position
from bot.core.record import Handover
from bot.games.registry import GAMES
from bot.words import Words

LEGAL, ILLEGAL, UNUSABLE = 0, 1, 2
_NAME_WIDTH = 20
_AS_THE_LAST = "as the last player at the table"


def _printable(text: str) -> str:
    """A record's text must not break a line, or send commands to the terminal."""
    # A loose accent would count as a column of the table.
    composed = unicodedata.normalize("NFC", text)
    return "".join(char if char.isprintable() else "?" for char in composed)


_say = Words("en", _printable)


@dataclass(frozen=True)
class Replay:
    players: tuple[str, ...]
    # The first position, and the one after each move up to any illegal one.
    positions: list[Position]
    # The first illegal move, and what is wrong with it.
    illegal: tuple[str, IllegalMove] | None = None
    handovers: tuple[Handover, ...] = ()
    # The seats' places, if the record gives them.
    places: tuple[int, ...] | None = None

    def played_by(self, moves: int) -> list[list[str]]:
        """For each seat, who has played it in the first so many moves, the latest last."""
        played = [[player] for player in self.players]
        for each in self.handovers:
            if each.move < moves:
                earlier = (name for name in played[each.seat] if name != each.player)
                played[each.seat] = [*earlier, each.player]
        return played

    def declared(self, position: Position) -> tuple[int, ...] | None:
        """The places, if the match ended in this position with others than its rules give."""
        ended = position is self.positions[-1] and self.places != position.verdict.places
        return self.places if ended else None

    def objection(self) -> str | None:
        if self.illegal is None:
            return None
        move, fault = self.illegal
        reason = _say(fault.phrase(self.positions[0].game.name))
        return f"move {len(self.positions)} ({move[:100]!r}) is illegal: {reason}"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", type=Path, nargs="+", help="a record from /export")
    parser.add_argument("--json", action="store_true", help="print one JSON verdict for each file")


def main(args: argparse.Namespace) -> int:
    report = _report_as_json if args.json else _report_for_people
    return max(report(path) for path in args.files)


def replay(path: Path) -> Replay:
    """Play through the record in a file. Raises UnusableRecord."""
    try:
        with path.open("rb") as file:
            match = record.read(file.read(record.MOST_BYTES + 1))
    except OSError as error:
        raise UnusableRecord(f"the file cannot be read: {error.strerror}") from None
    positions = [record.start_of(match, GAMES)]
    for move in match.moves:
        try:
            positions.append(positions[-1].after(move))
        except IllegalMove as fault:
            return Replay(match.players, positions, (move, fault), match.handovers)
    places = match.history.places if match.history else None
    if places is None and match.conceded_to is not None and positions[-1].to_move is not None:
        places = tuple(1 if seat == match.conceded_to else 2 for seat in range(len(match.players)))
    return Replay(match.players, positions, None, match.handovers, places)


def cause_of(error: UnusableRecord) -> str:
    return _printable(error.cause if isinstance(error.cause, str) else _say(error.cause))


def _report_as_json(path: Path) -> int:
    try:
        replayed = replay(path)
    except UnusableRecord as error:
        print(json.dumps({"error": cause_of(error)}))
        return UNUSABLE
    print(json.dumps(_verdict(replayed)))
    return ILLEGAL if replayed.illegal else LEGAL


def _verdict(replayed: Replay) -> dict[str, Any]:
    last = replayed.positions[-1]
    if replayed.illegal:
        _, fault = replayed.illegal
        message = _say(fault.phrase(last.game.name))
        return {"illegal_move": len(last.moves), "code": fault.code, "message": message}
    verdict = replace(last.verdict, places=replayed.declared(last) or last.verdict.places)
    over = verdict.places is not None
    return {
        "over": over,
        "to_move": None if over else last.to_move,
        "scores": last.verdict.scores,
        "breakdown": last.verdict.breakdown,
        "winners": verdict.winners,
    }


def _report_for_people(path: Path) -> int:
    name = _printable(str(path))
    try:
        replayed = replay(path)
    except UnusableRecord as error:
        print(f"{name}: {cause_of(error)}", file=sys.stderr)
        return UNUSABLE
    if objection := replayed.objection():
        print(f"{name}: {objection}", file=sys.stderr)
        return ILLEGAL
    last = replayed.positions[-1]
    names = [
        UserText(" / ".join(_printable(player)[:_NAME_WIDTH] for player in played))
        for played in replayed.played_by(len(last.moves))
    ]
    standing = _standing(last, names, replayed.declared(last))
    title, progress = _say(f"{last.game.name}-title"), _say(last.game.narrator.progress(last.view))
    lines = [f"{name}: {title}. {progress}.", *_table(last, names), *standing, ""]
    # A narrow encoding, as of a Windows pipe, should cost a symbol and not the whole table.
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(lines).encode(encoding, "replace").decode(encoding))
    return LEGAL


def _table(position: Position, names: list[UserText]) -> Iterator[str]:
    seats = [position.game.narrator.items(each) for each in position.verdict.breakdown]
    rows = [
        ["", *names],
        *([_say(line[0][0]), *(str(n) for _, n in line)] for line in zip(*seats, strict=True)),
        ["Total", *map(str, position.verdict.scores)],
    ]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        yield "  ".join([label.ljust(first), *map(str.rjust, cells, widths)])


def _standing(
    position: Position, names: list[UserText], declared: tuple[int, ...] | None
) -> Iterator[str]:
    if declared is not None:
        winners = " and ".join(names[seat] for seat, place in enumerate(declared) if place == 1)
        how = "among those who played it out" if position.to_move is None else _AS_THE_LAST
        yield f"Won by {winners}, {how}" if winners else "Nobody earned the win"
        return
    if position.to_move is not None:
        yield f"To move: {names[position.to_move]}"
        return
    if len(names) > 1:
        yield "Won by " + " and ".join(names[seat] for seat in position.verdict.winners or ())
    for line in position.game.narrator.outcome(position.view, names):
        yield _say(line).replace("**", "")
