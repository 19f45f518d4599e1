"""Telling the bot's owner, by DM, of what only they can mend.

They are found in the log, where every part of the bot notes the errors that it survives.
Nothing here writes to the database, since a full disk is one of the things to tell.
"""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256

import discord

from bot.chat.kit import discord_errors
from bot.chat.kit.chore import Chore
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Message
from bot.chat.kit.text import markdown
from bot.chat.outbox import lost_posts
from bot.core.phrases import Phrase, UserText
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.log import DamagedMatch
from bot.matches.manage.daily_backup import BackupFailed
from bot.matches.store import Store
from bot.storage.file import schema
from bot.storage.file.database import NotRescued, Rescued, StorageFailure
from bot.storage.file.side_notes import SideNotes
from bot.words import LANGUAGES, Words

log = logging.getLogger(__name__)

_AGAIN_AFTER = 2 * MINUTE
_PATIENCE_SECONDS = 60
_MANY_ERRORS = 5
_LONGEST_CAUSE = 500


class Alerts:
    """Sends alerts to the owner. Phrases with one key share a cause, told once a day at most."""

    def __init__(self, client: discord.Client, store: Store, notes: SideNotes) -> None:
        self._client, self._store, self._notes = client, store, notes
        self._troubles = Troubles(self._report_from_any_thread, lambda: store.now())
        self._chore: Chore | None = None
        self._waiting: dict[str, Phrase] = {}
        # When each cause was last logged, in this run.
        self._logged: dict[str, int] = {}
        # The owners who have had a waiting alert, which others have still to get.
        self._reached: set[tuple[str, int]] = set()
        # When each waiting alert was first tried.
        self._tried_at: dict[str, int] = {}

    @property
    def database_is_damaged(self) -> bool:
        return "alert-database" in self._logged

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._chore = Chore(self._client, "alerts", self._send_waiting, lambda: self._store.now())
        logging.getLogger().addHandler(self._troubles)
        if self._notes["crashed"]:
            self.report(Phrase("alert-crash"))
            self._notes.update(crashed="alert-crash" in self._waiting)

    async def stop(self) -> None:
        logging.getLogger().removeHandler(self._troubles)
        chore, self._chore = self._chore, None
        if chore:
            await chore.stop()

    def report(self, alert: Phrase) -> None:
        if not self._within_a_day(self._logged.get(alert.key, 0)):
            self._logged[alert.key] = self._store.now()
            log.warning("%s", Words(LANGUAGES[0])(alert).replace("**", "").replace("\n", " "))
        if alert.key not in self._waiting and not self._within_a_day(self._notes[alert.key]):
            self._waiting[alert.key] = alert
            if self._chore:
                self._chore.wake()

    def _report_from_any_thread(self, alert: Phrase) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.report, alert)

    def _within_a_day(self, moment: int) -> bool:
        """Whether a moment is under a day ago, or under a day ahead, as a fast clock leaves it."""
        return abs(self._store.now() - moment) < DAY

    async def _send_waiting(self) -> int | None:
        for cause, alert in list(self._waiting.items()):
            began = self._store.now()
            for owner_id in self._owner_ids():
                if (cause, owner_id) not in self._reached and not await self._send(owner_id, alert):
                    self._tried_at.setdefault(cause, began)
                    return self._store.now() + _AGAIN_AFTER
                self._reached.add((cause, owner_id))
            del self._waiting[cause]
            self._tried_at.pop(cause, None)
            self._reached = {each for each in self._reached if each[0] != cause}
            self._notes.update(crashed="alert-crash" in self._waiting, **{cause: self._store.now()})
        return None

    def _owner_ids(self) -> list[int]:
        application = self._client.application
        if application is None:
            return []
        if application.team is None:
            return [] if application.owner.bot else [application.owner.id]
        return [
            member.id
            for member in application.team.members
            if member.membership_state is discord.TeamMembershipState.accepted
            and member.role is not discord.TeamMemberRole.read_only
        ]

    async def _send(self, owner_id: int, alert: Phrase) -> bool:
        """Send an alert to one owner. False if it failed and is worth another try."""
        text = "\n\n".join(markdown(each)(alert) for each in await self._languages(owner_id))
        # The same at each try, so that Discord drops a repeat whose first answer was lost.
        nonce = sha256(f"{alert.key} {owner_id} {self._notes[alert.key]}".encode()).hexdigest()[:24]
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                opened = await self._client.create_dm(discord.Object(owner_id))
                channel = self._client.get_partial_messageable(opened.id)
                await lost_posts.post_once(
                    *(self._client, channel, Message(text), nonce),
                    tried_at=self._tried_at.get(alert.key),
                    now=self._store.now(),
                )
        except FAULTS as error:
            log.warning("An alert did not reach the bot's owner by DM: %r", error)
            return not discord_errors.passing(error)
        return True

    async def _languages(self, owner_id: int) -> tuple[str, ...]:
        """The language that an owner chose, or else both, since Discord does not tell."""
        with suppress(StorageFailure, sqlite3.Error):
            if language := (await self._store.person(owner_id)).language:
                return (language,)
        return LANGUAGES


class Troubles(logging.Handler):
    """Watches the log, and calls `report` for each trouble, on the thread that logged it."""

    def __init__(self, report: Callable[[Phrase], None], now: Callable[[], int]) -> None:
        super().__init__(logging.WARNING)
        self._report, self._now = report, now
        self._errors: deque[int] = deque(maxlen=_MANY_ERRORS)

    def emit(self, record: logging.LogRecord) -> None:
        if alert := _alert_for(list(_errors_in(record))):
            self._report(alert)
        elif record.levelno >= logging.ERROR:
            self._errors.append(self._now())
            if len(self._errors) == _MANY_ERRORS and self._errors[-1] - self._errors[0] < HOUR:
                self._report(Phrase("alert-errors", count=_MANY_ERRORS))


def _alert_for(errors: list[BaseException]) -> Phrase | None:
    """Choose the alert by the root cause, so that a full disk is not told as a failed backup."""
    for error in errors:
        if isinstance(error, Rescued | NotRescued):
            key = "alert-rescued" if isinstance(error, Rescued) else "alert-not-rescued"
            return Phrase(key, cause=UserText(str(error)[:_LONGEST_CAUSE]))
    if any(map(schema.is_damage, errors)):
        return Phrase("alert-database")
    if any(map(schema.is_full_disk, errors)):
        return Phrase("alert-disk", megabytes=0)
    for error in errors:
        if isinstance(error, BackupFailed):
            return Phrase("alert-backup", cause=UserText(str(error)[:_LONGEST_CAUSE]))
        if isinstance(error, DamagedMatch):
            return Phrase("alert-match")
    return None


def _errors_in(record: logging.LogRecord) -> Iterator[BaseException]:
    """The errors that a log record quotes or traces, with their causes."""
    quoted = record.args if isinstance(record.args, tuple) else ()
    for error in (*quoted, *(record.exc_info or ())):
        while isinstance(error, BaseException):
            yield error
            error = error.__cause__
