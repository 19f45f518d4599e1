"""Pictures as files: a PNG of one, or a GIF of a whole match."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

from bot.drawing.palette import ENTRIES

try:
    from isal.isal_zlib import compressobj, crc32
except ImportError:  # ISA-L is not built for every processor. zlib is several times slower.
    from zlib import compressobj, crc32  # type: ignore[assignment]

GIF_BYTES = 5_000_000
FRAME_MS = 900
LAST_FRAME_MS = 5_000

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_DEPTH, _PALETTE_TYPE = 8, 3
_STRIP_ROWS = 50
_SCALES = (1, 0.75, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1)
_SAME = [255] + [0] * 255
_KEEP_FRAME = 1
_END_OF_GIF = b";"


def png(image: Image.Image) -> bytes:
    """A PNG file with a palette, put together here since Pillow cannot compress with ISA-L."""
    image = _indexed(image)
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBxxx", *image.size, _DEPTH, _PALETTE_TYPE)),
        _chunk(b"PLTE", _palette(image)),
        _chunk(b"IDAT", b"".join(_compressed(image))),
        _chunk(b"IEND", b""),
    )
    return b"".join((_PNG_SIGNATURE, *chunks))


def gif(frames: Iterable[Image.Image]) -> bytes:
    """A looping replay that rests on its last frame, as large as fits in `GIF_BYTES`.

    The frames have one size and, if they are in mode P, one palette. Each is packed as it comes.
    """
    packed = [png(frame) for frame in frames]
    if not packed:
        raise ValueError("a replay needs at least one frame")
    for scale in _SCALES:
        file = BytesIO()
        for done, block in enumerate(_blocks(packed, scale), 1):
            file.write(block)
            # Give a size up as soon as it has spent well over its share.
            if file.tell() + len(_END_OF_GIF) >= GIF_BYTES * min(done / len(packed) + 0.1, 1):
                break
        else:
            return file.getvalue() + _END_OF_GIF
    raise ValueError(f"{len(packed)} frames do not fit in a replay")


def _compressed(image: Image.Image) -> Iterator[bytes]:
    """Compress a strip at a time, since copies of the whole picture would need fresh memory."""
    packer, (width, height) = compressobj(2), image.size
    # Each row opens with the number of its filter, 0 for none. A stride one too long makes Pillow
    # end each row with a 0, which serves the next.
    yield packer.compress(b"\0")
    for top in range(0, height, _STRIP_ROWS):
        bottom = min(top + _STRIP_ROWS, height)
        rows = image.crop((0, top, width, bottom)).tobytes("raw", "P", width + 1)
        yield packer.compress(rows if bottom < height else rows[:-1])
    yield packer.flush()


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", crc32(kind + data))


def _indexed(frame: Image.Image) -> Image.Image:
    if frame.mode == "P":
        return frame
    return frame.convert("RGB").convert("P", dither=Image.Dither.NONE)


def _palette(image: Image.Image) -> bytes:
    """All 256 entries, so that none that the image or a GIF's transparency uses is missing."""
    return bytes(image.getpalette() or ()).ljust(3 * 256, b"\0")


def _blocks(packed: Sequence[bytes], scale: float) -> Iterator[bytes]:
    """The file, frame by frame. Pillow's own writer would hold every frame until the end."""
    colours = Image.new("P", (1, 1))
    # Without the transparent entry, which no colour may be matched to.
    colours.putpalette(_palette(Image.open(BytesIO(packed[0])))[: 3 * ENTRIES])
    before = None
    for number, data in enumerate(packed, 1):
        frame = _scaled(Image.open(BytesIO(data)), scale, colours)
        header = _header(frame) if before is None else []
        body = GifImagePlugin.getdata(
            frame if before is None else _changes(before, frame),
            duration=LAST_FRAME_MS if number == len(packed) else FRAME_MS,
            transparency=ENTRIES,
            disposal=_KEEP_FRAME,
        )
        yield b"".join(header + body)
        before = frame


def _scaled(frame: Image.Image, scale: float, palette: Image.Image) -> Image.Image:
    if scale == 1:
        return frame
    size = (round(frame.width * scale), round(frame.height * scale))
    small = frame.convert("RGB").resize(size, Image.Resampling.BOX)
    return small.quantize(palette=palette, dither=Image.Dither.NONE)


def _header(frame: Image.Image) -> list[bytes]:
    sample = frame.copy()
    sample.putpalette(_palette(frame))
    return GifImagePlugin.getheader(sample, info={"loop": 0})[0]


def _changes(before: Image.Image, frame: Image.Image) -> Image.Image:
    changes = frame.copy()
    changes.paste(ENTRIES, mask=ImageChops.difference(before, frame).point(_SAME, "1"))
    return changes
