import gc
import logging
import os
import sys

import pytest

pytest.register_assert_rewrite("tests.chat.limits", "tests.chat.world")

# At Python's own 700, the collector would run hundreds of times in each test.
gc.set_threshold(10_000, 5, 5)

# Parts of the ids of the tests that take several seconds each.
_LONG = ("any_order.py", "tests/process/", "test_benchmarks", "test_thousands", "test_each_level")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test often waits for the disk or another process."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return cores + 1


def pytest_collection_modifyitems(items):
    """Start the long tests first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not any(part in item.nodeid for part in _LONG))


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
