"""Keeps the import paths of earlier releases working, and imports nothing until one is used."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

# Each released path, with the modules that hold its names today.
MOVED: dict[str, tuple[str, ...]] = {
    "bot.chat.actions": ("bot.chat.kit.actions",),
    "bot.chat.admin": ("bot.chat.manage.admin",),
    "bot.chat.allowance": ("bot.chat.kit.allowance",),
    "bot.chat.ask": ("bot.chat.kit.ask",),
    "bot.chat.caches": ("bot.chat.library_patches",),
    "bot.chat.chore": ("bot.chat.kit.chore",),
    "bot.chat.courier": ("bot.chat.outbox.courier",),
    "bot.chat.daily": ("bot.chat.start.daily",),
    "bot.chat.delivery": ("bot.chat.outbox.delivery", "bot.chat.kit.places"),
    "bot.chat.faults": ("bot.chat.kit.discord_errors",),
    "bot.chat.final": ("bot.chat.outbox.final_post",),
    "bot.chat.finder": ("bot.chat.scores.match_search", "bot.matches.scores.finding"),
    "bot.chat.leaderboard": ("bot.chat.scores.leaderboard",),
    "bot.chat.lobby": ("bot.chat.start.lobby",),
    "bot.chat.lookups": (
        "bot.chat.play.board",
        "bot.chat.scores.export",
        "bot.chat.learn.rules",
        "bot.chat.kit.slash",
    ),
    "bot.chat.message": ("bot.chat.kit.message",),
    "bot.chat.move": ("bot.chat.play.move",),
    "bot.chat.my_games": ("bot.chat.start.my_games", "bot.chat.play.stopped"),
    "bot.chat.naming": ("bot.chat.scores.labels",),
    "bot.chat.new": ("bot.chat.start.new",),
    "bot.chat.news": ("bot.chat.outbox.announcements", "bot.chat.outbox.reminders"),
    "bot.chat.panel": (
        "bot.chat.play.panel",
        "bot.chat.play.panel_screen",
        "bot.chat.play.confirming",
        "bot.chat.play.queued_moves",
        "bot.chat.play.hints",
        "bot.chat.kit.choices",
    ),
    "bot.chat.places": ("bot.chat.kit.places",),
    "bot.chat.posts": ("bot.chat.outbox.turn_posts",),
    "bot.chat.privacy": ("bot.chat.manage.privacy",),
    "bot.chat.readers": ("bot.chat.kit.audience",),
    "bot.chat.replay": ("bot.chat.scores.replay",),
    "bot.chat.score": ("bot.chat.scores.score",),
    "bot.chat.seating": ("bot.chat.kit.describe",),
    "bot.chat.seats": (
        "bot.chat.play.resign",
        "bot.chat.play.undo",
        "bot.chat.play.votes",
        "bot.chat.play.seat_changes",
    ),
    "bot.chat.services": ("bot.chat.kit.services",),
    "bot.chat.settings": ("bot.chat.manage.settings",),
    "bot.chat.sharing": ("bot.chat.scores.sharing",),
    "bot.chat.sheet": ("bot.chat.scores.result_text",),
    "bot.chat.slash": ("bot.chat.kit.slash",),
    "bot.chat.stats": ("bot.chat.scores.stats",),
    "bot.chat.studio": ("bot.chat.kit.studio",),
    "bot.chat.text": ("bot.chat.kit.text",),
    "bot.cli.examination": ("bot.cli.check_matches",),
    "bot.cli.inventory": ("bot.cli.check_assets",),
    "bot.matches.admission": ("bot.matches.start.admission",),
    "bot.matches.audit": ("bot.matches.manage.audit",),
    "bot.matches.clocks": ("bot.matches.play.clocks",),
    "bot.matches.daily": ("bot.matches.start.daily", "bot._retired"),
    "bot.matches.leaving": ("bot.matches.play.leaving", "bot.matches.quitting"),
    "bot.matches.ledger": ("bot.matches.scores.counting",),
    "bot.matches.lobby": ("bot.matches.start.lobby",),
    "bot.matches.mail": ("bot.matches.outbox.retries",),
    "bot.matches.people": ("bot.matches.manage.people",),
    "bot.matches.pings": ("bot.matches.play.pings",),
    "bot.matches.placings": ("bot.matches.scores.placings",),
    "bot.matches.plans": ("bot.matches.play.queued_moves",),
    "bot.matches.privacy": ("bot.matches.manage.privacy",),
    "bot.matches.quiet": ("bot.matches.play.quiet_hours", "bot._retired"),
    "bot.matches.ratings": ("bot.matches.scores.ratings",),
    "bot.matches.safekeeping": ("bot.matches.manage.daily_backup",),
    "bot.matches.thinker": ("bot.matches.computer.thinker",),
    "bot.matches.threads": ("bot.matches.outbox.threads",),
    "bot.matches.turns": ("bot.matches.play.turns",),
    "bot.matches.undo": ("bot.matches.play.undo",),
    "bot.matches.votes": ("bot.matches.play.votes",),
    "bot.matches.worker": ("bot.matches.computer.worker",),
    "bot.storage.boards": ("bot.storage.leaderboards",),
    "bot.storage.notes": ("bot.storage.bot_state",),
    "bot.storage.sight": ("bot.storage.visibility",),
    "bot.storage.survey": ("bot.storage.upkeep",),
}


class _Split(ModuleType):
    """A module that became several. Reading or patching a name goes to the one that holds it."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [each for each in dir(self) if not each.startswith("_")]
        return getattr(self._holder(name), name)

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__"):
            super().__setattr__(name, value)
        else:
            setattr(self._holder(name), name, value)

    def __delattr__(self, name: str) -> None:
        delattr(self._holder(name), name)

    def __dir__(self) -> list[str]:
        return sorted({name for heir in MOVED[self.__name__] for name in dir(import_module(heir))})

    def _holder(self, name: str) -> ModuleType:
        if name.startswith("__"):
            raise AttributeError(name)
        # Remembered, since `mock.patch` deletes a name before it puts the original back.
        holders: dict[str, ModuleType] = vars(self).setdefault("__holders__", {})
        if name not in holders:
            heirs = [import_module(heir) for heir in MOVED[self.__name__]]
            having = [heir for heir in heirs if hasattr(heir, name)] or heirs
            defining = (h for h in having if _defined_in(getattr(h, name, None)) == h.__name__)
            holders[name] = next(defining, having[0])
        return holders[name]


def _defined_in(thing: object) -> str | None:
    return getattr(thing, "__module__", None)


class _Finder:
    """Both the finder and the loader of the old paths."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Split(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        heir, *others = MOVED[module.__name__]
        if not others:
            # An import gives whatever it finds here afterwards, so both paths name one module.
            sys.modules[module.__name__] = import_module(heir)

    def get_code(self, name: str) -> CodeType:
        """For `python -m`."""
        run = f"import runpy; runpy.run_module({MOVED[name][0]!r}, run_name='__main__')"
        return compile(run, name, "exec")


def keep_retired(namespace: dict[str, Any], *names: str) -> None:
    """For a module that has not moved: have it answer for these functions of `bot._retired`."""

    def find(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        return getattr(import_module("bot._retired"), name)

    namespace["__getattr__"] = find


def install() -> None:
    """The finder comes last, so it is asked only about modules that have no file."""
    sys.meta_path.append(_Finder())
