"""Where the art, game data and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = _PACKAGE / "_assets"

ASSETS = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "assets"
