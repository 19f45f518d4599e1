"""A game's rules as short rulings, which answer questions and make up the pages of `/rules`."""

from dataclasses import dataclass

from bot.core.phrases import Phrase


@dataclass(frozen=True)
class Ruling:
    # Buttons hold it, and `assets/data/questions.toml` lists under it how people ask.
    name: str
    title: Phrase
    # A few sentences, which can be understood without the title.
    text: Phrase
    # The name of one of the teacher's pictures of the rules.
    picture: str | None = None

    @classmethod
    def of(cls, game: str, name: str, picture: str | None = None) -> "Ruling":
        """The ruling made of the messages `<game>-topic-<name>` and `<game>-rule-<name>`."""
        return cls(name, Phrase(f"{game}-topic-{name}"), Phrase(f"{game}-rule-{name}"), picture)


@dataclass(frozen=True)
class Chapter:
    """A page of the rules. It tells what a newcomer needs, and offers its rulings in a menu."""

    heading: Phrase
    # Together under 1,800 characters.
    paragraphs: tuple[Phrase, ...]
    # Each of a game's rulings is in one chapter.
    rulings: tuple[Ruling, ...]
    picture: str | None = None
