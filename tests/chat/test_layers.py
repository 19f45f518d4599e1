import re
from pathlib import Path

import bot.chat

OPENS_A_SESSION = re.compile(r"\.(reading|writing)\(")


def test_the_chat_leaves_the_database_to_the_matches():
    files = list(Path(bot.chat.__file__).parent.rglob("*.py"))
    assert len(files) > 50
    assert [file.name for file in files if OPENS_A_SESSION.search(file.read_text("utf-8"))] == []
