import codecs
import json

import pytest

from bot.core import record
from bot.core.errors import UnusableRecord
from bot.core.phrases import UserText
from bot.core.position import Position
from tests.games.tiny.game import TINY

FIELDS = {
    "format": 1,
    "game": "tiny",
    "players": ["Íñigo", "🦜"],
    "setup": {"bonuses": ["1", "2"]},
    "moves": ["3"],
}
TEXT = json.dumps(FIELDS, indent=1, ensure_ascii=False)
RECORD = record.Record(1, "tiny", ("Íñigo", "🦜"), {"bonuses": ["1", "2"]}, ("3",))


def changed(**fields):
    return json.dumps(FIELDS | fields).encode()


def test_a_written_record_reads_back():
    assert record.read(record.write(RECORD)) == RECORD


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_reads_the_same_from_any_editor(encoding, newline):
    assert record.read(TEXT.replace("\n", newline).encode(encoding)) == RECORD


UNUSABLE = {
    "is empty": codecs.BOM_UTF8 + b" \n",
    "middle of its JSON": TEXT.encode()[:-9],
    "middle of a character": TEXT.encode("utf-16")[:-9],
    "not UTF-8": TEXT.encode("cp1252", "replace"),
    "not valid JSON": b"format: 1",
    "surrogate": changed(players=["\ud83e"]),
    "4300 digits": b'{"format": ' + b"9" * 5000 + b"}",
    "JSON object": b"[1]",
    "unknown format 2": b'{"format": 2}',
    r"got `bool` - at `\$.format`": changed(format=True),
    r"got `int` - at `\$.moves\[0\]`": changed(moves=[3]),
    r"got `str` - at `\$.players`": changed(players="Ana"),
    "missing required field `game`": b'{"format": 1}',
    "over 1 MB": changed(note="x" * record.MOST_BYTES),
    "nested": b"[" * 100_000 + b"]" * 100_000,
    "20 levels": changed(note=json.loads("[" * 30 + "]" * 30)),
    "unknown game 'chess'": changed(game="chess"),
    "5 players": changed(players=list("abcde")),
    "0 players": changed(players=[]),
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_record_gets_one_line_that_names_the_cause(cause):
    with pytest.raises(UnusableRecord, match=cause) as caught:
        record.start_of(record.read(UNUSABLE[cause]), {"tiny": TINY})
    assert "\n" not in caught.value.cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_said_to_be_cut_short(encoding):
    data = TEXT.encode(encoding)
    for length in range(3, len(data)):
        with pytest.raises(UnusableRecord, match="cut short"):
            record.read(data[:length])


def test_the_record_of_a_running_match_keeps_its_secrets():
    position = Position.start(TINY, FIELDS["setup"], 2).after("3")
    written = record.write(record.record_of(position, map(UserText, FIELDS["players"])))
    assert json.loads(written) == FIELDS | {"setup": {"bonuses": ["1", None]}}
