"""How often the bot's process collects garbage."""

import gc

from bot import words

# A turn makes thousands of objects that are gone when it ends. At Python's own 700, the collector
# would look through them a dozen times for nothing.
_OBJECTS_BETWEEN_COLLECTIONS = 5_000


def be_frugal() -> None:
    """Spare the collector the modules and messages, which are here to stay, and run it seldom."""
    for language in words.LANGUAGES:
        words.bundle(language)
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 5, 5)
