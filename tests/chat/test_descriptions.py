"""The demo's page shows a name and its description on one line, and a long one pushes Send away."""

from importlib.resources import files

import pytest
from discord import Locale
from PIL import ImageFont

from bot.app import create_bot
from bot.chat.kit.slash import Translator

# On a phone of 390 pixels, Chromium leaves 330 for the two. The rest is for rounding.
ROOM = 326


def page_font(size, weight):
    (path,) = (files("simcord") / "preview/static/fonts").glob("noto-sans-latin-v*.ttf")
    # Small letters would be rounded to whole pixels, which the page does not do.
    font = ImageFont.truetype(path, 10 * size)
    font.set_variation_by_name(weight)
    return lambda text: font.getlength(text) / 10


def lines(entry, locale, group="/"):
    """The name and description of a command or of each subcommand, and of each option."""
    name = entry.get("name_localizations", {}).get(locale, entry["name"])
    options = entry.get("options", ())
    if not any(option["type"] == 1 for option in options):
        described = entry.get("description_localizations", {}).get(locale, entry["description"])
        yield group + name, described
    for option in options:
        yield from lines(option, locale, f"/{name} " if option["type"] == 1 else "")


@pytest.mark.parametrize("locale", [Locale.american_english, Locale.spain_spanish])
async def test_every_description_fits_a_phone_beside_its_name(tmp_path, locale):
    tree = create_bot(tmp_path / "unused.db").tree
    payload = [
        await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()
    ]
    bold, plain = page_font(16, "Bold"), page_font(14, "Regular")
    widths = {
        line: bold(line[0]) + plain(line[1])
        for command in payload
        for line in lines(command, locale.value)
    }
    assert len(widths) > 40
    assert [(*line, round(width)) for line, width in widths.items() if width > ROOM] == []
