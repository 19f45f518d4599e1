from tests.chat.outbox.conftest import faults, world

__all__ = ["faults", "world"]
