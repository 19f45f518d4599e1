"""Words in pictures: the font, and names that it can draw."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from bot.core.game import Scene
from bot.core.phrases import Say
from bot.drawing.palette import Ink
from bot.drawing.sprites import tinted

# Pictures are seen at a third of their size, where only a heavy weight stays readable.
_WEIGHT = 800
_LONGEST_NAME = 40
_NO_SUCH_CHARACTER = "\uffff"
# As in "CPU 3 (normal)".
_ASIDE = re.compile(r"(?<=\S) \([^()]*\)$")


def scene(names: Sequence[str], say: Say, *, replay: bool = False) -> Scene:
    """Names without what the font cannot draw. One that is mostly lost gives way to its seat."""
    drawn = (readable(name) or say("seat", number=seat) for seat, name in enumerate(names, 1))
    return Scene(tuple(drawn), say, replay)


def readable(name: str) -> str:
    """What the font can draw of a user's text; nothing, unless that is most of its letters."""
    # NFKC turns the ornamental alphabets that people use in nicknames into plain letters.
    plain = unicodedata.normalize("NFKC", name)
    kept = "".join(char for char in plain if char.isspace() or _can_draw(char))
    if 2 * sum(map(str.isalnum, kept)) <= sum(map(str.isalnum, plain)):
        return ""
    return " ".join(kept.split())[:_LONGEST_NAME]


@lru_cache(maxsize=2048)
def advance(char: str, size: int) -> int:
    return round(_font(size).getlength(char))


@lru_cache(maxsize=512)
def width_of(words: str, size: int) -> int:
    return sum(advance(char, size) for char in words)


def fit(words: str, size: int, width: int) -> str:
    """The words within `width`: whole, or without a closing aside in brackets, or cut short."""
    if width_of(words, size) <= width:
        return words
    words = _ASIDE.sub("", words)
    if width_of(words, size) <= width:
        return words
    room = width - advance("…", size)
    for length, char in enumerate(words):
        room -= advance(char, size)
        if room < 0:
            return words[:length].rstrip() + "…"
    return words


def size_to_fit(words: str, size: int, width: int) -> int:
    """The size, or one up to a quarter smaller if that saves the words from being cut short."""
    if width_of(words, size) <= width:
        return size
    words = _ASIDE.sub("", words)
    return next((each for each in _sizes(size) if width_of(words, each) <= width), _sizes(size)[-1])


def lines_to_fit(words: str, size: int, width: int, height: int) -> tuple[list[str], int]:
    """Lines that fit a box, and their size, which is up to a quarter smaller if need be."""
    for each in _sizes(size):
        lines, most = wrap(words, each, width), max(1, height // line_height(each))
        if len(lines) <= most and " ".join(lines).split() == words.split():
            return lines, each
    return [*lines[: most - 1], fit(" ".join(lines[most - 1 :]), each, width)], each


def line_height(size: int) -> int:
    return size * 9 // 8


def _sizes(size: int) -> tuple[int, ...]:
    # Few, and even, since every size has its own letters in the cache.
    return size, size * 7 // 16 * 2, size * 3 // 8 * 2


def wrap(words: str, size: int, width: int) -> list[str]:
    """Lines no wider than `width`, broken at spaces."""
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(fit(word, size, width))
    return lines


def figure(points: int) -> str:
    """A number, with a true minus sign if it needs one."""
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    """A gain or a loss."""
    return f"+{points}" if points > 0 else figure(points)


def lettering(words: str, size: int, ink: Ink) -> Image.Image:
    """One line in RGBA, with its capitals and figures in the middle of the image."""
    margin = size // 8
    cover = Image.new("L", (width_of(words, size) + 2 * margin, round(size * 1.4)))
    baseline = round(cover.height / 2 + size * 0.355)
    ImageDraw.Draw(cover).text((margin, baseline), words, 255, _font(size), anchor="ls")
    return tinted(cover, ink)


# Each size takes 0.4 MB, and is needed only until its letters are cached.
@lru_cache(maxsize=4)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine; the other depends on system libraries.
    font = ImageFont.truetype(fontpkg.path("Nunito"), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([_WEIGHT])
    return font


@lru_cache(maxsize=1024)
def _can_draw(char: str) -> bool:
    # Control characters and loose accents have glyphs, but not ones that belong in a name.
    if unicodedata.category(char)[0] in "CM":
        return False
    return _glyph(char) != _glyph(_NO_SUCH_CHARACTER)


def _glyph(char: str) -> bytes:
    return lettering(char, 24, "#000000").tobytes()
