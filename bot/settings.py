"""The owner's settings: from the environment, or else from `.env` in the working folder."""

import os
import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values

NAMES = (
    "DISCORD_TOKEN",
    "ARBOLEDA_DATABASE",
    "ARBOLEDA_BACKUPS",
    "ARBOLEDA_BACKUPS_KEPT",
    "ARBOLEDA_LOG_LEVEL",
    "ARBOLEDA_BACKUP_COMMAND",
    "ARBOLEDA_HEARTBEAT_URL",
    "ARBOLEDA_REQUIRE_VOLUME",
)
DEFAULT_DATABASE = "arboleda.db"
HOW_TO_GET_A_TOKEN = (
    "Open https://discord.com/developers/applications, choose your application, then Bot and "
    "Reset Token. Put the token after DISCORD_TOKEN= in .env, or in the environment, which wins."
)
_LOG_LEVELS = ("debug", "info", "warning", "error")
_MOST_BACKUPS = 365
_SHELL_WORDS = {"|", "||", "&", "&&", ";", "<", ">", ">>"}
# What comes along when a value is pasted: spaces, invisible ones too, and quotes of any shape.
_SPACES = " \t\r\n\xa0\u200b\ufeff"
_PADDING = _SPACES + "\"'`“”‘’"


class InvalidSetting(Exception):
    """The message names the setting or the file, and never repeats a token."""


@dataclass(frozen=True)
class Settings:
    file: Path
    database: Path
    # None is a folder beside the database.
    backups: Path | None
    backups_kept: int | None
    log_level: str
    token: str = field(repr=False)
    # Either may hold a password.
    backup_command: tuple[str, ...] = field(default=(), repr=False)
    heartbeat_url: str | None = field(default=None, repr=False)
    # None refuses only a place that is known not to last.
    require_volume: bool | None = None

    def require_token(self) -> str:
        """Raises InvalidSetting. Only the bot itself needs a token."""
        if not self.token:
            misnamed = self.file.with_name(".env.txt")
            hint = f" Rename {misnamed.name} to .env." if misnamed.exists() else ""
            raise InvalidSetting(
                f"there is no DISCORD_TOKEN in the environment or in {self.file}.{hint}\n"
                f"{HOW_TO_GET_A_TOKEN}\nTo play with no token, try: scripts/run demo"
            )
        if not re.fullmatch(r"[!-~]+", self.token):
            raise InvalidSetting(
                "DISCORD_TOKEN holds a space or a character that no token has.\n"
                + HOW_TO_GET_A_TOKEN
            )
        return self.token


def read(environment: Mapping[str, str] = os.environ, folder: Path = Path()) -> Settings:
    """Raises InvalidSetting. An empty value stands for the default."""
    folder = folder.absolute()
    file = folder / ".env"
    found = _read_file(file) | {name.upper(): value for name, value in environment.items()}
    for name, value in found.items():
        _require_one_meaning(name, value)
    values = (found.get(name, "").strip(_PADDING) for name in NAMES)
    token, database, backups, kept, level, _, heartbeat, volume = values
    return Settings(
        file=file,
        database=_path("ARBOLEDA_DATABASE", database or DEFAULT_DATABASE, folder),
        backups=_path("ARBOLEDA_BACKUPS", backups, folder) if backups else None,
        backups_kept=_backups_kept(kept) if kept else None,
        log_level=_log_level(level or "info"),
        token=re.sub(r"(?i)^bot\s+", "", token).strip(_PADDING),
        # Its quotes are not padding: they hold an argument together.
        backup_command=_command(found.get("ARBOLEDA_BACKUP_COMMAND", "")),
        heartbeat_url=_heartbeat_url(heartbeat) if heartbeat else None,
        require_volume=_require_volume(volume) if volume else None,
    )


def _read_file(file: Path) -> dict[str, str]:
    try:
        # An old code page does no harm in a comment. In a value, it is refused later.
        text = file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""
    except OSError as error:
        raise InvalidSetting(f"{file} cannot be read: {error.strerror}") from None
    if "\0" in text:
        raise InvalidSetting(f"{file} is in UTF-16, or is not text. Save it as UTF-8.")
    lines = dotenv_values(stream=StringIO(text), interpolate=False)
    values = {name.strip(_PADDING).upper(): value or "" for name, value in lines.items()}
    # dotenv skips a line that it cannot read, and lets an empty line undo an earlier one.
    for name in re.findall(r"(?im)^[^#=\n]*?(ARBOLEDA_\w+|DISCORD_TOKEN)\b[^#\w\n]*\w", text):
        if name.upper() not in NAMES:
            meant = get_close_matches(name.upper(), NAMES, n=1, cutoff=0)[0]
            raise InvalidSetting(f"{name} in {file} is no setting. Is it {meant}?")
        if not values.get(name.upper()):
            raise InvalidSetting(f"{file} must have one line {name}=value, with any quote closed")
    return values


def _require_one_meaning(name: str, value: str) -> None:
    """Refuse what .env, compose, `docker run --env-file` and the shell would read differently."""
    if name not in NAMES:
        # Only a near miss counts, since platforms add such names as ARBOLEDA_SERVICE_HOST.
        if meant := name.startswith("ARBOLEDA") and get_close_matches(name, NAMES, 1, cutoff=0.85):
            raise InvalidSetting(f"{name} is no setting. Is it {meant[0]}?")
    elif re.search(r"(^|\s)#", value):
        raise InvalidSetting(f"{name} holds a # comment. Put comments on lines of their own.")
    elif re.search(r"\$[{A-Za-z_]", value):
        raise InvalidSetting(f"{name} holds a $variable, which is not expanded. Write it out.")


def _path(name: str, value: str, folder: Path) -> Path:
    if not value.isprintable() or "\ufffd" in value:
        raise InvalidSetting(
            f"{name} holds an unreadable character. Save .env as UTF-8, and put no double "
            "quotes around a path with backslashes."
        )
    if "://" in value or value == ":memory:":
        raise InvalidSetting(f"{name} must be a path on a disk, such as /var/lib/arboleda/...")
    try:
        # One spelling for one file, or two bots could each hold a lock of their own.
        return (folder / Path(value).expanduser()).resolve()
    except UnicodeEncodeError:
        raise InvalidSetting(
            f"{name} has a letter that this locale lacks. Set LANG=C.UTF-8."
        ) from None
    except (OSError, RuntimeError) as error:
        raise InvalidSetting(f"{name} cannot be followed: {error}") from None


def _backups_kept(value: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,3}", value) and 1 <= int(value) <= _MOST_BACKUPS):
        raise InvalidSetting(f"ARBOLEDA_BACKUPS_KEPT must be a number from 1 to {_MOST_BACKUPS}")
    return int(value)


def _log_level(value: str) -> str:
    if value.lower() not in _LOG_LEVELS:
        raise InvalidSetting(f"ARBOLEDA_LOG_LEVEL must be one of: {', '.join(_LOG_LEVELS)}")
    return value.upper()


def _command(value: str) -> tuple[str, ...]:
    # `docker run --env-file` keeps the quotes around a whole value, which the others take off.
    if quoted := re.fullmatch(r"""(["'])((?:(?!\1).)*)\1""", value.strip(_SPACES)):
        value = quoted[2]
    try:
        # A command copied from a web page may have spaces that do not break.
        words = tuple(shlex.split(value.replace("\N{NO-BREAK SPACE}", " ")))
    except ValueError:
        raise InvalidSetting("ARBOLEDA_BACKUP_COMMAND lacks a closing quote") from None
    if _SHELL_WORDS.intersection(words):
        raise InvalidSetting(
            "ARBOLEDA_BACKUP_COMMAND runs without a shell, so it can have no pipe, && or "
            "redirection. Put those in a script, and name that."
        )
    return words


def _heartbeat_url(value: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(value)
        whole = parts.hostname and parts.port != 0 and re.fullmatch(r"\S+", value)
        if whole and parts.scheme in ("http", "https"):
            return value
    raise InvalidSetting("ARBOLEDA_HEARTBEAT_URL must be a whole address, from http:// or https://")


def _require_volume(value: str) -> bool:
    if value.lower() not in ("yes", "no"):
        raise InvalidSetting("ARBOLEDA_REQUIRE_VOLUME must be yes or no")
    return value.lower() == "yes"
