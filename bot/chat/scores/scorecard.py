"""A real table's result: its post, its line in a list, and its members' answers."""

from collections.abc import Sequence

from discord import ButtonStyle
from PIL.Image import Image

from bot.chat.kit import describe
from bot.chat.kit.actions import Verb, action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Attachment, Message, lines
from bot.chat.kit.seat_names import apart
from bot.chat.kit.services import Services
from bot.chat.kit.text import NAME_LENGTH, isolate, markdown, mention, relative, shorten
from bot.chat.scores import result_text
from bot.chat.scores.sharing import Lookup
from bot.core.game import AnyGame, Scene
from bot.core.phrases import Phrase, Say, UserText
from bot.core.verdict import Verdict
from bot.drawing import score_sheet
from bot.drawing.score_sheet import Column
from bot.drawing.text import figure
from bot.matches.durations import day_of
from bot.matches.scores import scorecards
from bot.matches.scores.scorecards import Sums
from bot.model.scorecards import Scorecard
from bot.storage.visibility import Sight
from bot.words import Words

CORRECT = Verb("card-correct")


def names(card: Scorecard, say: Say, length: int = NAME_LENGTH) -> tuple[UserText, ...]:
    return apart(
        [
            isolate(shorten(player.name, length)) or say("seat", number=number)
            for number, player in enumerate(card.players, 1)
        ]
    )


def title(card: Scorecard) -> Phrase:
    variant = result_text.contest(card.game, card.variant, solo=False)
    return Phrase("scorecard-title", game=describe.title(card.game), variant=variant)


def result(game: AnyGame, verdict: Verdict, called: Sequence[UserText], say: Say) -> str:
    """Who won, and what the scores do not tell."""
    winners = tuple(called[seat] for seat in verdict.winners or ())
    won = Phrase("final-winners", names=winners, count=len(winners))
    if len(called) == 1:
        won = Phrase("final-solo", name=called[0], score=str(verdict.scores[0]))
    return lines(*map(say, (won, *scorecards.scorer_of(game).outcome(verdict, called))))


async def sheet(services: Services, card: Scorecard, sums: Sums, language: str) -> Attachment:
    """Draw the score sheet, with an empty column for each player who is still to be entered."""
    game, label, verdict = services.store.games[card.game], Words(language), sums.verdict
    blank = game.narrator.items(scorecards.scorer_of(game).score(sums.terms, {}))
    crowned = (verdict and len(card.players) > 1 and verdict.winners) or ()
    columns = [
        Column(
            None if points is None else [each for _, each in game.narrator.items(points)],
            seat in crowned,
        )
        for seat, points in enumerate(entry.breakdown for entry in sums.entries)
    ]

    def paint(scene: Scene) -> Image:
        labels, stars = [label(item) for item, _ in blank], verdict.stars if verdict else None
        return score_sheet.draw(label(title(card)), labels, columns, stars, scene)

    called = names(card, label)
    totals = (
        f"{name} {'?' if column.points is None else figure(sum(column.points))}"
        for name, column in zip(called, columns, strict=True)
    )
    alt = Phrase("scores-alt", scores=tuple(totals))
    return await services.studio.draw(f"{card.game}-score", called, language, paint, alt)


async def message(
    services: Services, card: Scorecard, language: str, *, itemised: bool = False
) -> Message:
    """A kept result. Its post leaves the items to the picture, and `/score` spells them out."""
    game, say, label = services.store.games[card.game], markdown(language), Words(language)
    sums, called = scorecards.as_kept(game, card), names(card, label)
    verdict = sums.verdict
    assert verdict is not None
    told = [f"🎲 **{say(title(card))}**", result(game, verdict, called, say)]
    for seat, total in result_text.totals(verdict, called, say).items():
        player = card.players[seat]
        guest = f" {say('scorecard-guest')}" if player.name and not player.user_id else ""
        told.append(total + guest)
        if itemised and verdict.breakdown:
            told.append(result_text.parts(game, verdict.breakdown[seat], say))
    pending = tuple(mention(p.user_id) for p in card.players if p.user_id and p.pending)
    author = mention(card.author_id) if card.author_id else Phrase("scores-nameless")
    when = relative(card.kept_at or 0)
    told += (
        say("scorecard-asks", who=pending) if pending else "",
        say("scorecard-by", who=author, when=when, corrections=card.revision),
    )
    buttons = []
    if pending:
        style = ButtonStyle.primary
        buttons.append(_agree.button(label("scorecard-agree"), card.id, card.revision, style=style))
    if any(player.user_id not in (None, card.author_id) for player in card.players):
        buttons.append(_disown.button(label("scorecard-disown"), card.id))
    if card.author_id:
        buttons.append(CORRECT.button(label("scorecard-correct"), card.id))
    pictures = [await sheet(services, card, sums, language)] if sums.entries else []
    return Message(lines(*told), [buttons], pictures)


def entry(card: Scorecard, say: Say, length: int) -> str:
    """Two lines for a list of matches, with names cut to a length."""
    called, several = names(card, say, length), len(card.players) > 1
    scores = " · ".join(
        "🏆 " * (several and player.place == 1)
        + say("name-and-score", name=called[seat], score=str(player.score))
        for seat, player in sorted(enumerate(card.players), key=lambda each: each[1].place)
    )
    about = say(
        "scorecard-entry",
        game=describe.title(card.game),
        when=relative(card.kept_at or 0),
        pending=sum(player.pending for player in card.players),
    )
    return lines(scores, about)


def brief(card: Scorecard, label: Say) -> str:
    """Plain text for a menu."""
    named = zip(names(card, label, 10), card.players, strict=True)
    scores = ", ".join(f"{name} {figure(player.score)}" for name, player in named)
    return f"🎲 {label(describe.title(card.game))} · {day_of(card.kept_at or 0)} · {scores}"


async def _one(ask: Ask, sight: Sight, card_id: str) -> Message:
    card = await scorecards.seen(ask.store, sight, card_id)
    return await message(ask.services, card, ask.language, itemised=True)


@action("card-agree", Ack.PRIVATE)
async def _agree(ask: Ask, card_id: str, revision: str) -> None:
    await scorecards.agree(ask.store, ask.user, card_id, int(revision))
    await ask.tell("scorecard-agreed")


@action("card-disown", Ack.PRIVATE)
async def _disown(ask: Ask, card_id: str) -> None:
    await scorecards.disown(ask.store, ask.user.id, card_id)
    await ask.tell("scorecard-disowned")


ONE = Lookup("scorecard", _one)
