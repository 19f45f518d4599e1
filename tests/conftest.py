import logging

import pytest


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """Fail on any logged error: a missing message, or a fault that a handler swallowed.

    A test that expects one checks it and then calls `caplog.clear()`.
    """
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])
