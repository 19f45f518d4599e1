"""For the installer: asks for the bot's token, unseen, and writes it in the working folder's .env.

It asks only if there is none, or if it is given --replace. A token can also be piped in.
"""

import os
import re
import sys
from getpass import getpass

from bot import settings

_QUESTION = """
Open https://discord.com/developers/applications, and choose or create your application.
Under Bot, press Reset Token. Paste the token here, where it will not be shown: """


def main() -> None:
    chosen = settings.read({})
    if chosen.token and "--replace" not in sys.argv:
        return
    pasted = getpass(_QUESTION) if sys.stdin.isatty() else sys.stdin.readline()
    if not pasted.strip():
        sys.exit("install: no token was given.")
    line = f"DISCORD_TOKEN={settings.read({'DISCORD_TOKEN': pasted}).require_token()}"
    text, found = re.subn(
        r"(?im)^[ \t]*(export[ \t]+)?DISCORD_TOKEN[ \t]*=.*$",
        lambda _: line,
        chosen.file.read_text(encoding="utf-8-sig", errors="replace"),
    )
    os.umask(0o077)
    draft = chosen.file.with_name(".env.partial")
    draft.write_text(text if found else f"{text}\n{line}\n", encoding="utf-8")
    draft.replace(chosen.file)


if __name__ == "__main__":
    try:
        main()
    except settings.InvalidSetting as error:
        sys.exit(f"install: {error}")
    except (KeyboardInterrupt, EOFError):
        sys.exit("\ninstall: no token was given.")
