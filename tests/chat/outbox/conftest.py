import pytest

from tests.chat.faults import Faults, SkewedWorld


@pytest.fixture
async def world(tmp_path):
    async with SkewedWorld.open(tmp_path / "arboleda.db") as world:
        yield world


@pytest.fixture
def faults(world):
    with Faults(world).installed() as faults:
        yield faults
