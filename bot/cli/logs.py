"""The bot's log, on standard error. Nothing reaches it without losing the token."""

import faulthandler
import logging
import re
import sys
import threading
from typing import Any

from bot.chat.kit.discord_errors import FAULTS

log = logging.getLogger(__name__)

# A network error can quote the address of its request.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.=-]+")


class Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info and record.exc_info[1]
        # discord.py reconnects by itself, and its traceback would only alarm the owner.
        if record.name == "discord.shard" and isinstance(error, (*FAULTS, OSError)):
            brief = {"msg": f"{record.getMessage()} ({error!r})", "args": (), "exc_info": None}
            record = logging.makeLogRecord(vars(record) | brief)
        return _INTERACTION_TOKEN.sub(r"\1[token]", without(self._token, super().format(record)))


def without(token: str, text: str) -> str:
    """An HTTP library's errors can quote the headers of their request."""
    return text.replace(token, "[token]")


def start(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(token))
    # The libraries' own debugging lines would hold people's names and their interactions' tokens.
    logging.basicConfig(handlers=[handler], level="INFO" if level == "DEBUG" else level)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(capture=True)
    # When systemd's watchdog aborts a frozen bot, this shows where each thread stood.
    faulthandler.enable()
    sys.excepthook = _uncaught
    threading.excepthook = lambda each: _uncaught(*each[:3])


def _uncaught(*error: Any) -> None:
    log.critical("This is a fault in Arboleda. Please report it.", exc_info=error)
