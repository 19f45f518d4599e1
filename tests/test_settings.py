import re
from pathlib import Path

import pytest

from bot import settings
from bot.settings import InvalidSetting

EXAMPLE = (Path(__file__).parents[1] / ".env.example").read_text(encoding="utf-8")


def read(folder, text, encoding="utf-8", **environment):
    (folder / ".env").write_text(text, encoding=encoding, newline="")
    return settings.read(environment, folder)


def test_the_example_has_every_setting_and_gives_the_defaults(tmp_path):
    defaults = settings.read({}, tmp_path)
    assert (defaults.database, defaults.log_level) == (tmp_path / "arboleda.db", "INFO")
    assert tuple(re.findall(r"^(\w+)=", EXAMPLE, re.MULTILINE)) == settings.NAMES
    assert read(tmp_path, EXAMPLE) == defaults


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_from_any_editor(tmp_path, encoding, newline):
    text = f"DISCORD_TOKEN=a.b-c{newline}ARBOLEDA_DATABASE=año 1.db{newline}"
    chosen = read(tmp_path, text, encoding)
    assert (chosen.require_token(), chosen.database) == ("a.b-c", tmp_path / "año 1.db")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_in_utf_16_is_refused_with_the_cause(tmp_path, encoding):
    with pytest.raises(InvalidSetting, match=r"is in UTF-16.*Save it as UTF-8"):
        read(tmp_path, "DISCORD_TOKEN=a.b-c", encoding)


@pytest.mark.parametrize(
    "text",
    [
        "  DISCORD_TOKEN = a.b-c  ",
        'DISCORD_TOKEN=" a.b-c "',
        "DISCORD_TOKEN='a.b-c' # mine",
        "DISCORD_TOKEN=“a.b-c”",
        "DISCORD_TOKEN=\xa0a.b-c\u200b",
        "export DISCORD_TOKEN=a.b-c",
        "discord_token=a.b-c",
        "DISCORD_TOKEN=Bot a.b-c",
        'DISCORD_TOKEN="Bot  a.b-c"',
        '"DISCORD_TOKEN=a.b-c" ',
        EXAMPLE + "DISCORD_TOKEN=a.b-c",
    ],
    ids=lambda text: repr(text[:28]),
)
def test_a_token_is_found_however_it_was_pasted(tmp_path, text):
    assert read(tmp_path, text).require_token() == "a.b-c"


def test_the_environment_wins_and_is_tidied_too(tmp_path):
    text = "DISCORD_TOKEN=file\nARBOLEDA_BACKUPS_KEPT=3"
    chosen = read(tmp_path, text, DISCORD_TOKEN='"Bot outer"\r')
    assert (chosen.token, chosen.backups_kept) == ("outer", 3)
    assert "outer" not in repr(chosen)


def test_backslashes_in_a_path_stay_as_they_are(tmp_path):
    assert read(tmp_path, "ARBOLEDA_BACKUPS=bots\\new\\").backups == tmp_path / "bots\\new\\"


@pytest.mark.parametrize(
    "line",
    [
        "ARBOLEDA_BACKUP_COMMAND=\"rclone copy {file} 'my remote:'\"",
        "ARBOLEDA_BACKUP_COMMAND='rclone copy {file} remote:'",
        'ARBOLEDA_BACKUP_COMMAND=scp {file} "my host:"',
        'ARBOLEDA_BACKUP_COMMAND=""',
        'ARBOLEDA_DATABASE="my games.db"',
        "arboleda_backups_kept=3",
        "ARBOLEDA_HEARTBEAT_URL='https://example.org/a#b'",
        'ARBOLEDA_REQUIRE_VOLUME="no"',
        "ARBOLEDA_SERVICE_HOST=",
    ],
)
def test_a_line_means_the_same_when_docker_passes_it_on_unparsed(tmp_path, line):
    passed_on = settings.read(dict([line.split("=", 1)]), tmp_path)
    assert passed_on == read(tmp_path, line)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("ARBOLEDA_DATABASE", "games.db # mine", "holds a # comment"),
        ("ARBOLEDA_DATABASE", "# the default", "holds a # comment"),
        ("ARBOLEDA_BACKUPS", "$HOME/backups", r"holds a \$variable"),
        ("ARBOLEDA_DATABSE", "games.db", "is no setting. Is it ARBOLEDA_DATABASE"),
    ],
)
def test_what_would_depend_on_its_source_is_refused_by_name(tmp_path, name, value, cause):
    with pytest.raises(InvalidSetting, match=f"{name} {cause}"):
        settings.read({name: value}, tmp_path)


def test_an_old_code_page_matters_only_in_a_value(tmp_path):
    assert read(tmp_path, "# año\nDISCORD_TOKEN=a", "cp1252").token == "a"
    with pytest.raises(InvalidSetting, match="UTF-8"):
        read(tmp_path, "ARBOLEDA_DATABASE=año.db", "cp1252")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# mine\n\ns3cret", "no DISCORD_TOKEN"),
        ('DISCORD_TOKEN="s3cret', "DISCORD_TOKEN=value, with any quote closed"),
        ("DISCORD_TOKEN: s3cret", "DISCORD_TOKEN=value"),
        ("ARBOLEDA_DATABASE=s3cret\nARBOLEDA_DATABASE=", "one line ARBOLEDA_DATABASE=value"),
        ('ARBOLEDA_DATABASE="s3cret\\new.db"', "no double quotes"),
        ("DISCORD_TOKEN=s3cret and more", "holds a space"),
        ("DISCORD_TOKEN=s3cret…", "a character that no token has"),
        ("TOKEN=s3cret", "no DISCORD_TOKEN"),
        ("\nARBOLEDA_DATABSE=s3cret", "ARBOLEDA_DATABSE .* Is it ARBOLEDA_DATABASE"),
        ("ARBOLEDA_DATABASE=postgres://me:s3cret@host", "must be a path"),
        ("ARBOLEDA_DATABASE=${HOME}/s3cret", "not expanded"),
        ("ARBOLEDA_BACKUPS_KEPT=0", "from 1 to 365"),
        ("ARBOLEDA_BACKUPS_KEPT=s3cret", "from 1 to 365"),
        ("ARBOLEDA_LOG_LEVEL=s3cret", "one of: debug"),
        ("ARBOLEDA_BACKUP_COMMAND=scp {file} 's3cret", "closing quote"),
        ("ARBOLEDA_BACKUP_COMMAND=gzip {file} | ssh s3cret", "without a shell"),
        ("ARBOLEDA_BACKUP_COMMAND=gzip\xa0{file}\xa0|\xa0ssh s3cret", "without a shell"),
        ("ARBOLEDA_HEARTBEAT_URL=example.org/s3cret", "whole address"),
        ("ARBOLEDA_HEARTBEAT_URL=https://example.org:s3cret", "whole address"),
        ("ARBOLEDA_REQUIRE_VOLUME=s3cret", "yes or no"),
    ],
)
def test_a_fault_is_named_without_repeating_the_value(tmp_path, text, cause):
    with pytest.raises(InvalidSetting, match=cause) as caught:
        read(tmp_path, text).require_token()
    assert "s3cret" not in str(caught.value)


def test_the_name_that_notepad_gives_is_pointed_out(tmp_path):
    (tmp_path / ".env.txt").write_text("DISCORD_TOKEN=a")
    with pytest.raises(InvalidSetting, match=r"Rename \.env\.txt"):
        settings.read({}, tmp_path).require_token()
