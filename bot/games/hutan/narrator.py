"""Hutan in words: turns, positions and scores."""

from collections.abc import Iterable, Mapping, Sequence

from bot.core.options import Options
from bot.core.phrases import Phrase, UserText
from bot.core.verdict import Breakdown, Verdict
from bot.games.hutan import wording
from bot.games.hutan.components import SCENARIOS, Area, Card, Colour
from bot.games.hutan.effects import areas_spoiled
from bot.games.hutan.forest import Forest, Growth
from bot.games.hutan.scoring import star_steps, verdict
from bot.games.hutan.state import State, Turn


def options(options: Options) -> list[Phrase]:
    chosen = []
    if letter := options.get("scenario"):
        target = SCENARIOS[letter].target
        chosen.append(Phrase("hutan-chosen-scenario", letter=letter, target=target))
    elif variant := options.get("variant"):
        chosen.append(Phrase("hutan-variant", variant=variant))
    if layout := options.get("layout", "").strip().lower():
        chosen.append(Phrase("hutan-chosen-layout", layout=UserText(layout[:100])))
    return chosen


def progress(state: State) -> Phrase:
    if state.over:
        return Phrase("hutan-progress-over")
    return Phrase("hutan-progress", round=state.round + 1, rounds=len(state.stacks))


def played(state: State, index: int, name: UserText) -> Phrase:
    turn = state.turns[index]
    told = _told(turn, name)
    return Phrase("hutan-played-again", played=told) if state.moves_again(index) else told


def _told(turn: Turn, name: UserText) -> Phrase:
    """Describe a turn, without its points, which the teacher explains."""
    move = turn.move
    if not move.flowers:
        return Phrase("hutan-played-nothing", name=name, source=wording.source(move.slot))
    results = [] if move.animal is None else [wording.animal_on_cell(turn.after, move.animal)]
    if move.spread:
        cells = wording.names_of(cell for _, cell in move.spread)
        results.append(Phrase("hutan-played-spread", cells=cells))
    if spoiled := areas_spoiled(turn.before, turn.after):
        results.append(Phrase("hutan-played-spoiled", count=len(spoiled)))
    return Phrase(
        "hutan-played",
        name=name,
        source=wording.source(move.slot),
        flowers=wording.flowers_on_cells(move.flowers),
        count=len(results),
        results=tuple(results),
    )


def caption(state: State, names: Sequence[UserText]) -> Phrase:
    scores = tuple(
        Phrase("hutan-caption-score", name=name, score=str(points))
        for name, points in zip(names, verdict(state).scores, strict=True)
    )
    if state.over:
        return Phrase("hutan-caption-over", scores=scores)
    table = Phrase(
        "hutan-caption",
        progress=progress(state),
        name=names[state.mover],
        scores=scores,
        market=_market(state),
    )
    return wording.lines([table, *_later_markets(state)])


def position(state: State, names: Sequence[UserText]) -> list[Phrase]:
    """The table, then each forest area by area, starting with the mover's."""
    scores = verdict(state).scores
    paragraphs = [_table(state, names)]
    if state.ecosystems:
        paragraphs.append(ecosystem_list(state.ecosystems))
    for seat in [*range(state.mover, state.seats), *range(state.mover)]:
        forest = state.forests[seat]
        heading = Phrase("hutan-position-forest", name=names[seat], score=str(scores[seat]))
        areas = sorted(forest.layout.areas, key=lambda area: min(area.cells))
        paragraphs.append(wording.lines([heading, *(_area(forest, area) for area in areas)]))
    return paragraphs


def items(breakdown: Breakdown) -> list[tuple[Phrase, int]]:
    lines: list[tuple[Phrase, int]] = []
    for key, points in breakdown.items():
        if isinstance(points, Mapping):
            lines += ((ecosystem_name(int(card)), each) for card, each in points.items())
        else:
            lines.append((Phrase("hutan-item", item=key), points))
    return lines


def outcome(state: State, names: Sequence[UserText]) -> list[Phrase]:
    return result_in_words(verdict(state), names)


def result_in_words(result: Verdict, names: Sequence[UserText]) -> list[Phrase]:
    best = max(result.scores)
    lines = []
    if result.winners and result.scores.count(best) > 1:
        lines.append(Phrase("hutan-outcome-tie", name=names[result.winners[0]], score=str(best)))
    if result.stars is not None:
        steps = star_steps(result.variant)
        shown = "★" * result.stars + "☆" * (len(steps) - result.stars)
        lines.append(Phrase("hutan-outcome-stars", stars=result.stars, shown=shown))
        if result.stars < len(steps):
            lines.append(Phrase("hutan-outcome-next-star", points=steps[result.stars]))
    if result.target is not None:
        short = max(result.target - best, 0)
        lines.append(Phrase("hutan-outcome-target", target=result.target, short=short))
    return lines


def ecosystem_name(card: int) -> Phrase:
    return Phrase("hutan-ecosystem-name", card=card)


def ecosystem_list(cards: Sequence[int]) -> Phrase:
    explained = (
        Phrase(
            "hutan-ecosystem-line",
            name=ecosystem_name(card),
            rule=Phrase("hutan-ecosystem-rule", card=card),
        )
        for card in cards
    )
    return wording.lines([Phrase("hutan-ecosystems-dealt"), *explained])


def _market(state: State) -> tuple[Phrase, ...]:
    cards = _cards(state.market.items())
    return (*cards, Phrase("hutan-the-pangolin")) if state.pangolin_in_market else cards


def _later_markets(state: State) -> list[Phrase]:
    return [
        Phrase("hutan-position-later", round=round_ + 1, market=_cards(enumerate(stack, 1)))
        for round_, stack in state.later_stacks.items()
    ]


def _cards(by_slot: Iterable[tuple[int, Card]]) -> tuple[Phrase, ...]:
    return tuple(
        Phrase("hutan-position-card", slot=str(slot), colours=wording.colours_on(card))
        for slot, card in by_slot
    )


def _table(state: State, names: Sequence[UserText]) -> Phrase:
    lines = [Phrase("hutan-position-over")]
    if not state.over:
        lines = [
            Phrase("hutan-position-turn", progress=progress(state), name=names[state.mover]),
            Phrase("hutan-position-market", market=_market(state)),
            *_later_markets(state),
        ]
        if not state.solo and not state.pangolin_in_market:
            holder = state.leader if state.next_leader is None else state.next_leader
            lines.append(Phrase("hutan-position-pangolin", name=names[holder]))
    supply = tuple(
        Phrase(
            "hutan-position-animals",
            animal=wording.animal_name(colour),
            colour=wording.colour_name(colour),
            count=state.supply[colour],
        )
        for colour in Colour
    )
    lines.append(Phrase("hutan-position-supply", supply=supply))
    lines.append(Phrase("hutan-position-ground", lakes=wording.names_of(state.layout.lakes)))
    if state.family:
        lines.append(Phrase("hutan-family-match"))
    return wording.lines(lines)


def _area(forest: Forest, area: Area) -> Phrase:
    held = sorted(area.cells & forest.plots.keys())
    status = "complete" if forest.is_complete(area) else "begun" if held else "empty"
    contents = []
    for plot in dict.fromkeys(forest.plots[cell] for cell in held):
        cells = wording.names_of(cell for cell in held if forest.plots[cell] == plot)
        if plot.growth is Growth.ANIMAL:
            thing = wording.animal_name(plot.colour)
        else:
            key = "hutan-flower" if plot.growth is Growth.FLOWER else "hutan-tree"
            thing = Phrase(key, colour=plot.colour.value)
        contents.append(Phrase("hutan-position-plots", thing=thing, cells=" ".join(cells)))
    return Phrase(
        "hutan-position-area",
        cells=" ".join(wording.names_of(area.cells)),
        value=area.value,
        footprint=area.footprint,
        status="mixed" if len(forest.colours_in(area)) > 1 else status,
        contents=tuple(contents),
    )
