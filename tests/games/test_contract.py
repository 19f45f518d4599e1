"""What every game promises. A game joins these tests by being in the registry."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle
from random import Random

import pytest

from bot.core import record
from bot.core.errors import IllegalMove, UnusableRecord
from bot.core.game import AnyGame, Level
from bot.core.phrases import UserText
from bot.core.position import Position
from bot.core.steps import MOST_CHOICES, PICKS_LENGTH, any_move, follow
from bot.core.typed import Reading
from bot.drawing.encoding import png
from bot.drawing.text import scene
from bot.games.registry import GAMES
from bot.words import LANGUAGES, Words
from tests.games.tiny.game import TINY

EVERY_GAME = {**GAMES, TINY.name: TINY}
SAYS = [Words(language) for language in LANGUAGES]
LONGEST_MATCH = 1000


@dataclass
class Match:
    """A match played at random, once for all the tests. Its name is its seed."""

    game: AnyGame
    seats: int
    options: dict[str, str]

    def __str__(self):
        return "-".join([self.game.name, f"{self.seats}p", *self.options.values()])

    @cached_property
    def setup(self):
        self.game.dealer.check(self.options)
        return self.game.dealer.deal(self.options, self.seats, Random(str(self)))

    @cached_property
    def positions(self):
        rng = Random(str(self))
        positions = [Position.start(self.game, self.setup, self.seats)]
        while positions[-1].to_move is not None:
            assert len(positions) < LONGEST_MATCH
            move = any_move(self.game.composer, positions[-1].view, rng)
            positions.append(positions[-1].after(move))
        return positions

    @property
    def last(self):
        return self.positions[-1]

    @property
    def names(self):
        """As long as Discord lets them be."""
        return [UserText(f"{seat}".rjust(32, "W")) for seat in range(self.seats)]

    def turns(self, count):
        """Some positions, from the first to the last but one, each with the move made there."""
        moves = self.last.moves
        indexes = sorted({at * (len(moves) - 1) // (count - 1) for at in range(count)})
        return [(self.positions[index], moves[index]) for index in indexes]


def with_each_option(game):
    """Each declared value once. The seat counts take turns, so that the matches stay few."""
    chosen = [{option.name: value} for option in game.options for value in option.values]
    return [Match(game, seats, options) for options, seats in zip(chosen, cycle(game.seats))]


PLAIN = [Match(game, seats, {}) for game in EVERY_GAME.values() for seats in game.seats]
VARIED = [match for game in EVERY_GAME.values() for match in with_each_option(game)]

every_game = pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
every_seat_count = pytest.mark.parametrize("match", PLAIN, ids=str)
every_match = pytest.mark.parametrize("match", PLAIN + VARIED, ids=str)


def assert_said(phrases, limit):
    for phrase in phrases:
        for say in SAYS:
            assert 0 < len(say(phrase)) <= limit, say(phrase)


def told(chapter, say):
    return "\n\n".join(map(say, (chapter.heading, *chapter.paragraphs)))


def assert_rules_fit(game, state):
    """Each page fits a message, and each ruling has a name and a title of its own."""
    chapters = game.rulebook(state)
    rulings = [ruling for chapter in chapters for ruling in chapter.rulings]
    assert all(len(told(chapter, say)) < 1800 for chapter in chapters for say in SAYS)
    assert_said([ruling.text for ruling in rulings], 1200)
    assert_said([ruling.title for ruling in rulings], 60)
    assert len({ruling.name for ruling in rulings}) == len(rulings)
    assert all(len({say(ruling.title) for ruling in rulings}) == len(rulings) for say in SAYS)


@every_game
def test_a_game_and_its_options_are_named_as_discord_requires(game):
    assert_said([f"{game.name}-title", f"{game.name}-summary"], 100)
    assert_said([IllegalMove("game-over").phrase(game.name)], 500)
    for option in game.options:
        key = f"{game.name}-option-{option.name}"
        assert_said([f"{key}-help"], 100)
        assert option.free or len(option.values) <= 25
        for say in SAYS:
            assert re.fullmatch(r"[-\w]{1,32}", say(key)) and say(key).islower()
            labels = {say(f"{key}-value", value=value) for value in option.values}
            assert len(labels) == len(option.values)
            assert all(len(label) <= 100 for label in labels)


@every_match
def test_random_play_ends_with_a_winner_and_no_more_moves(match):
    assert all(position.verdict.places is None for position, _ in match.turns(3))
    assert match.last.verdict.winners
    assert len(match.last.verdict.scores) == match.seats
    for attempt in (match.game.rules.apply, match.game.typist.read):
        with pytest.raises(IllegalMove, match="game-over"):
            attempt(match.last.state, match.last.moves[-1])
    assert match.game.typist.suggest(match.last.view, "", "en") == []


@every_match
def test_the_record_rebuilds_the_match(match):
    written = record.read(record.write(record.record_of(match.last, match.names)))
    rebuilt = record.start_of(written, EVERY_GAME).through(written.moves)[-1]
    assert (rebuilt.view, rebuilt.verdict) == (match.last.view, match.last.verdict)


@every_seat_count
def test_a_view_holds_what_is_published_and_nothing_of_what_is_to_come(match):
    revealed = [match.game.rules.revealed(position.state) for position in match.positions]
    assert revealed == sorted(revealed)
    for position, _ in match.turns(4):
        now = len(position.moves)
        published = record.start_of(record.record_of(position, match.names), EVERY_GAME)
        assert published.through(position.moves)[-1].view == position.view
        if later := [at for at, count in enumerate(revealed[:-1]) if count > revealed[now]]:
            with pytest.raises(UnusableRecord):
                published.through(match.last.moves[: later[0] + 1])


@every_match
def test_a_move_survives_being_typed_and_being_tapped(match):
    game = match.game
    for position, move in match.turns(6):
        assert game.typist.read(position.view, move) == Reading(move)
        draft = follow(game.composer, position.view, game.composer.picks_for(position.view, move))
        assert len(",".join(draft.picks)) <= PICKS_LENGTH
        tapped, played = position.after(draft.step.move), position.after(move)
        assert (tapped.verdict, tapped.to_move) == (played.verdict, played.to_move)
        assert game.rules.meaning(position.view, move)


@every_seat_count
def test_every_step_fits_a_panel(match):
    composer = match.game.composer
    for position, move in match.turns(8):
        picks = composer.picks_for(position.view, move)
        for made in range(len(picks) + 1):
            step = composer.compose(position.view, picks[:made])
            ids = [choice.id for choice in step.choices]
            assert len(set(ids)) == len(ids) <= (MOST_CHOICES if made else 20)
            assert all(re.fullmatch(r"[a-z0-9@]+", each) for each in ids)
            assert_said([choice.label for choice in step.choices], 80)
            assert all(sum(len(say(p)) for p in (step.prompt, *step.notes)) < 1500 for say in SAYS)


@every_seat_count
def test_a_waiting_seat_can_try_moves(match):
    rules = match.game.rules
    for position, _ in match.turns(4):
        for seat in set(range(match.seats)) - {position.to_move}:
            if (trial := rules.as_mover(position.view, seat)) is not None:
                assert rules.to_move(trial) == seat
                assert rules.meaning(trial, any_move(match.game.composer, trial, Random(seat)))


@every_seat_count
def test_suggestions_are_legal_moves(match):
    typist = match.game.typist
    for (position, move), language in zip(match.turns(3), cycle(LANGUAGES)):
        assert typist.suggest(position.view, "", language)
        for typed in ("", move[: len(move) // 2], move):
            found = typist.suggest(position.view, typed, language)
            assert len(set(found)) == len(found) <= 25
            for text in found:
                assert len(text) <= 100
                position.after(typist.read(position.view, text).move)


@every_seat_count
def test_nonsense_is_turned_down_in_words(match):
    for typed in ("", "@everyone", "9" * 300, "é " * 150):
        for attempt in (match.game.typist.read, match.game.rules.apply):
            with pytest.raises(IllegalMove) as caught:
                attempt(match.positions[0].view, typed)
            assert_said([caught.value.phrase(match.game.name)], 1000)


@every_game
@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_the_computer_makes_a_legal_move_from_a_view(game, level):
    match = next(match for match in reversed(PLAIN) if match.game is game)
    for position, _ in match.turns(2):
        assert position.after(game.computer(position.view, level, 1)).moves


@every_match
def test_a_match_can_be_told_in_both_languages(match):
    narrator, names, last = match.game.narrator, match.names, match.last
    assert_said(narrator.options(match.options), 200)
    for state in (None, last.view):
        assert_rules_fit(match.game, state)
    assert_said(narrator.outcome(last.view, names), 300)
    assert_said((narrator.played(last.view, at, names[s]) for at, s in enumerate(last.movers)), 300)
    if variant := last.verdict.variant:
        assert all(say(f"{match.game.name}-variant", variant=variant) for say in SAYS)
    for position in (match.positions[0], match.positions[len(last.moves) // 2], last):
        assert_said([narrator.progress(position.view)], 60)
        assert_said([narrator.caption(position.view, names)], 1024)
        assert_said(narrator.position(position.view, names), 1899)


@every_match
def test_every_seat_has_the_same_score_lines_and_they_add_up(match):
    verdict = match.last.verdict
    seats = [match.game.narrator.items(breakdown) for breakdown in verdict.breakdown]
    assert tuple(sum(points for _, points in lines) for lines in seats) == verdict.scores
    assert len({tuple(label for label, _ in lines) for lines in seats}) == 1
    assert_said([label for label, _ in seats[0]], 40)


@every_seat_count
def test_every_picture_is_landscape_and_the_table_keeps_its_size(match):
    painter, last = match.game.painter, match.last.view
    setting = scene(match.names, SAYS[match.seats % len(SAYS)])
    middle, move = match.turns(3)[1]
    picks = match.game.composer.picks_for(middle.view, move)
    tables = [painter.table(view, setting) for view in (match.positions[0].view, middle.view, last)]
    others = [
        *(painter.panel(middle.view, setting, picks[:made]) for made in {0, 1, len(picks)}),
        *(painter.board(last, setting, seat) for seat in (None, match.seats - 1)),
        painter.score(last, setting),
    ]
    assert len({picture.size for picture in tables}) == 1
    assert all(picture.width > picture.height for picture in tables + others)
    assert len(png(tables[-1])) <= 200_000
