"""Moves as people type them: `sow d1 d2 d3`, `canjear la casilla 9`."""

from contextlib import suppress

from bot.core.errors import IllegalMove
from bot.core.phrases import Phrase
from bot.core.typed import (
    Reading,
    blaming,
    doubt_about,
    has_doubtful_cells,
    in_typed_words,
    spellings,
    without_asides,
)
from bot.games.malasavia import rules
from bot.games.malasavia.notation import Move, parse
from bot.games.malasavia.shorthand import Candidate, candidate_of
from bot.games.malasavia.state import State
from bot.games.malasavia.suggestions import continuations
from bot.games.malasavia.vocabulary import SPANISH, Wording, usual_wording, wordings, words_for


def read(state: State, typed: str) -> Reading:
    if state.over:
        raise IllegalMove("game-over")
    # A legal move in the full notation needs no interpreting.
    with suppress(IllegalMove):
        if str(move := parse(typed)) == typed:
            rules.preview(state, move)
            return Reading(typed)
    unknown = _unknown_in(typed)
    try:
        first, *others = _candidates(state, without_asides(typed, _unknown_in))
    except IllegalMove as fault:
        raise blaming(
            typed, unknown, in_typed_words(fault, typed, words_for), "malasavia"
        ) from None
    if (branch := first.contested) and branch.seed:
        doubt = Phrase("malasavia-typed-tree", cell=branch.cell.name, seed=branch.seed.name)
        return Reading(str(first.move), doubt)
    moves = len({first.move, *(other.move for other in others)})
    guessed = first.guessed or has_doubtful_cells(typed)
    return Reading(str(first.move), doubt_about(typed, unknown, moves, guessed=guessed))


def suggest(state: State, typed: str, language: str) -> list[str]:
    if state.over:
        return []
    moves = continuations(state, typed)
    if not moves:
        with suppress(IllegalMove):
            moves = [parse(read(state, typed).move)]
    return list(dict.fromkeys(_written(move, language) for move in moves))


def _unknown_in(typed: str) -> list[str]:
    return usual_wording(typed).unknown


def _candidates(state: State, typed: str) -> list[Candidate]:
    """The legal moves that the text may mean, the likeliest first. Raises IllegalMove if none."""
    fitting, miscounted, faults = [], [], []
    for wording in (each for text in spellings(typed) for each in wordings(text)):
        try:
            found = candidate_of(state, wording.words)
            rules.preview(state, found.move)
        except IllegalMove as fault:
            faults.append(fault)
            continue
        if _amounts_agree(state, found.move, wording):
            fitting.append(found._replace(guessed=found.guessed or wording.guessed))
        else:
            miscounted.append(found._replace(guessed=True))
    if not fitting and not miscounted:
        raise faults[0]
    return fitting or miscounted


def _amounts_agree(state: State, move: Move, wording: Wording) -> bool:
    """Whether each number counts what the move places, or what its box or die gives."""
    amounts = {len(move.grow), len(move.extend), int(move.sow is not None)}
    if move.trade:
        amounts.add(state.sheet.box(move.trade).amount)
    if state.turn_open and (rolled := state.turns[-1].gained):
        amounts.add(rolled.amount)
    return amounts.issuperset(wording.amounts)


def _written(move: Move, language: str) -> str:
    if language != "es":
        return str(move)
    return " ".join(SPANISH.get(word, (word,))[0] for word in str(move).split())
