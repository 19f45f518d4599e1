import gc
import logging

import pytest

pytest.register_assert_rewrite("tests.chat.limits", "tests.chat.world")

# At Python's own 700, the collector would run hundreds of times in each test.
gc.set_threshold(10_000, 5, 5)


def pytest_collection_finish():
    """Spare the collector the modules and the tests, which are here to stay."""
    gc.freeze()


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """Fail on any logged error: a missing message, or a fault that a handler swallowed.

    A test that expects one checks it and then calls `caplog.clear()`.
    """
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture
async def world(tmp_path):
    """The real bot in a simulated server. Every request that it makes is checked at the end."""
    from tests.chat.world import World

    async with World.open(tmp_path / "arboleda.db") as world:
        yield world
