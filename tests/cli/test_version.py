import tomllib
from pathlib import Path

import pytest

from bot.cli import main


def test_the_version_is_the_projects_and_the_changelog_has_it(capsys):
    root = Path(__file__).parents[2]
    version = tomllib.loads((root / "pyproject.toml").read_text())["project"]["version"]
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"arboleda {version}\n"
    assert f"## {version}" in (root / "CHANGELOG.md").read_text()
