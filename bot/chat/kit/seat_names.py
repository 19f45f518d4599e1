"""What to call those who have played a match's seats, so that each name tells who is meant."""

from collections.abc import Sequence

from bot.chat.kit.text import NAME_LENGTH, isolate, shorten
from bot.core.phrases import Phrase, Say, UserText
from bot.drawing.text import readable
from bot.matches.play.turns import name_of
from bot.matches.scores import authors
from bot.matches.scores.authors import Author
from bot.model.events import Event, Seated
from bot.model.match import Seat
from bot.words import Words


def plain(author: Author, language: str) -> str:
    """A whole name, with no marks of direction."""
    called = name_of(author)
    return Words(language)(called) if isinstance(called, Phrase) else called


class SeatNames:
    """Names for all of a match's seats: at present, or after the match's first `moves`."""

    def __init__(
        self, seats: Sequence[Seat], events: Sequence[Event], say: Say, moves: int | None = None
    ) -> None:
        self._seats, self._label = seats, Words(say.language)
        self._played = authors.of_seats(seats, events, moves)
        self._looking_back = moves is not None

    def latest(self) -> tuple[UserText, ...]:
        return apart([self._called(played[-1:]) for played in self._played])

    def credited(self) -> tuple[UserText, ...]:
        """Everyone who earned a part of the seat's score: "Ben / CPU 2 (normal)"."""
        return apart([self._called(played) for played in self._played])

    def drawn(self, *, credited: bool) -> tuple[UserText, ...]:
        """The names for a picture. One that the font lacks gives way to its seat's number."""
        shown = (played if credited else played[-1:] for played in self._played)
        return apart([self._called(played, drawn=True) for played in shown])

    def with_stand_ins(self) -> tuple[UserText, ...]:
        """Like `credited`, for the text beside a picture: "李雷 (Player 3)"."""
        names = list(self.credited())
        for seat, played in enumerate(self._played):
            if not all(_can_be_drawn(self._short(author)) for author in played):
                stand_in = self._stand_in(played[-1])
                names[seat] = UserText(
                    self._label("name-stand-in", name=names[seat], seat=stand_in)
                )
        return tuple(names)

    def of(self, author: Author) -> UserText:
        """The name of a move's author, whether or not they still hold the seat."""
        if isinstance(author, Seated):
            return UserText(isolate(self._short(author)))
        return apart([isolate(self._short(seat)) for seat in self._seats])[author.number]

    def _called(self, played: Sequence[Author], *, drawn: bool = False) -> str:
        names = [isolate(self._short(author)) for author in played]
        if drawn:
            named = zip(names, played, strict=True)
            names = [name if _can_be_drawn(name) else self._stand_in(who) for name, who in named]
        text = " / ".join(names if len(names) <= 2 else (names[0], "…", names[-1]))
        left = isinstance(played[-1], Seated) and not self._looking_back
        return self._label("name-left", name=text) if left else text

    def _short(self, author: Author) -> str:
        return shorten(plain(author, self._label.language), NAME_LENGTH)

    def _stand_in(self, author: Author) -> str:
        seat = author.seat if isinstance(author, Seated) else author.number
        return self._label("seat", number=seat + 1)


def _can_be_drawn(name: str) -> bool:
    return (name.isascii() and any(map(str.isalnum, name))) or bool(readable(name))


def apart(names: Sequence[str]) -> tuple[UserText, ...]:
    """Add the seat's number to each name that is the same as another."""
    folded = [name.casefold() for name in names]
    return tuple(
        UserText(f"{name} #{number}" if folded.count(name.casefold()) > 1 else name)
        for number, name in enumerate(names, 1)
    )
