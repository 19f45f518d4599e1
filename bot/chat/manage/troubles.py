"""Recognising, in the bot's own log, the troubles that its owner should hear of.

Every part of the bot logs the errors that it survives, so none has to know about alerts.
"""

import logging
from collections import deque
from collections.abc import Callable, Iterator

from bot.core.phrases import Phrase, UserText
from bot.matches.durations import HOUR
from bot.matches.log import DamagedMatch
from bot.matches.manage.daily_backup import BackupFailed
from bot.storage.file import schema

_MANY_ERRORS = 5
_LONGEST_CAUSE = 500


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
