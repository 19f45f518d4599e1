from runpy import run_path

import pytest
from PIL import Image, ImageChops

from bot.assets import ASSETS

ART = ASSETS / "art"
render = run_path(str(ASSETS.parent / "scripts" / "sprites"))["render"]


@pytest.mark.parametrize("folder", sorted(path.name for path in ART.iterdir() if path.is_dir()))
def test_every_sprite_is_what_its_source_draws(folder):
    sources = sorted((ART / folder).glob("*.svg"))
    assert {s.stem for s in sources} == {sprite.stem for sprite in (ART / folder).glob("*.png")}
    for source in sources:
        with Image.open(source.with_suffix(".png")) as stored:
            kept, drawn = stored.convert("RGBa"), render(source).convert("RGBa")
        assert kept.size == drawn.size, f"run scripts/sprites for {source.name}"
        # Another processor may round an edge differently.
        most = max(high for _, high in ImageChops.difference(kept, drawn).getextrema())
        assert most <= 8, f"run scripts/sprites for {source.name}"
