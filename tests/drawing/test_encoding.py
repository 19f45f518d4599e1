import weakref
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageSequence

from bot.drawing import encoding
from bot.drawing.palette import ENTRIES


def noise(seed, size=(120, 80)):
    """A picture that uses every entry and cannot be compressed."""
    image = Image.frombytes("P", size, bytes(Random(seed).choices(range(ENTRIES), k=9600)))
    image.putpalette(Random(0).randbytes(3 * ENTRIES))
    return image


def pixels(image):
    return image.convert("RGB").tobytes()


@pytest.mark.parametrize("library", [encoding, zlib], ids=["installed", "zlib"])
def test_a_png_holds_the_very_picture(library, monkeypatch):
    monkeypatch.setattr(encoding, "compressobj", library.compressobj)
    monkeypatch.setattr(encoding, "crc32", library.crc32)
    file = encoding.png(noise(1))
    Image.open(BytesIO(file)).verify()
    assert pixels(Image.open(BytesIO(file))) == pixels(noise(1))


def test_a_picture_without_a_palette_is_given_one():
    red = Image.new("RGB", (11, 7), "red")
    assert pixels(Image.open(BytesIO(encoding.png(red)))) == pixels(red)
    assert pixels(Image.open(BytesIO(encoding.gif([red])))) == pixels(red)


def test_a_replay_has_every_frame_even_a_repeated_one_and_rests_on_the_last():
    frames = [noise(1), noise(2), noise(2), noise(1)]
    replay = Image.open(BytesIO(encoding.gif(frames)))
    assert replay.info["loop"] == 0
    shown = [(pixels(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(replay)]
    durations = [encoding.FRAME_MS] * 3 + [encoding.LAST_FRAME_MS]
    assert shown == list(zip(map(pixels, frames), durations, strict=True))


def test_a_replay_lets_go_of_each_frame_before_it_has_taken_two_more():
    taken, held = [], []

    def frames():
        for seed in range(6):
            held.append(sum(frame() is not None for frame in taken))
            taken.append(weakref.ref(frame := noise(seed)))
            yield frame

    encoding.gif(frames())
    assert max(held) == 1


def test_a_long_replay_is_shrunk_until_it_fits(monkeypatch):
    monkeypatch.setattr(encoding, "GIF_BYTES", 100_000)
    file = encoding.gif(map(noise, range(20)))
    replay = Image.open(BytesIO(file))
    assert len(file) < 100_000
    assert replay.n_frames == 20
    assert 60 <= replay.width < 120


def test_a_replay_that_cannot_be_made_says_why(monkeypatch):
    with pytest.raises(ValueError, match="at least one frame"):
        encoding.gif([])
    monkeypatch.setattr(encoding, "GIF_BYTES", 100)
    with pytest.raises(ValueError, match="2 frames do not fit"):
        encoding.gif([noise(1), noise(2)])
