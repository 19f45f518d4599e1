"""Plays through the container image, against the mock on loopback. It needs root and buildah.

Build the image first, with: buildah build --format docker --tag arboleda .
"""

import argparse
import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.cli.owner import sql
from tests.process import crowd
from tests.process.loopback import TOKEN, Loopback
from tests.process.running import LAUNCH, Running

_USER = 10001


def buildah(*words: str) -> str:
    return subprocess.check_output(["buildah", *words], text=True).strip()


async def play(container: str, volume: Path) -> None:
    parties = [crowd.Party(n, each) for n, each in enumerate(crowd.scripts(2, Random(1)))]
    await crowd.store(volume / "arboleda.db", parties)
    hand_over(volume)
    run = ["buildah", "run", "--network=host", "--pid=host", f"--env=DISCORD_TOKEN={TOKEN}"]
    run.append(f"--volume={LAUNCH}:/launch.py:ro")
    mounted = [*run, f"--volume={volume}:/data", container]
    async with Loopback(party.place for party in parties).listening() as discord:
        launch = ["python3", "/launch.py", str(discord.port)]
        async with Running.start(discord, volume, [*run, container, *launch]) as bot:
            assert (await bot.ended(), discord.counts.total()) == (2, 0), bot.log
        assert "is not on a volume" in bot.log, bot.log
        print("With no volume it refuses to start")

        # The image's own health check, in the container, as its user.
        async def health() -> int:
            async with Running.start(discord, volume, [*mounted, "arboleda", "health"]) as check:
                return await check.ended()

        assert await health() == 1
        # buildah passes on no signal, so the bot leaves its own number.
        naming_itself = ["sh", "-c", 'echo $$ >process; id; exec "$@"', "sh", *launch]
        for last_move in (10, None):
            async with Running.start(discord, volume, [*mounted, *naming_itself]) as bot:
                try:
                    await bot.says("Connected to Discord")
                    for party in parties:
                        await play_until(last_move, discord, party)
                    assert await health() == 0
                finally:
                    os.kill(int((volume / "process").read_text()), signal.SIGTERM)
                assert await bot.ended() == 0, bot.log
            assert f"uid={_USER}" in bot.log and " ERROR " not in bot.log, bot.log
    assert sql(volume / "arboleda.db", "SELECT status FROM matches") == [("finished",)] * 2
    moves = sum(party.played for party in parties)
    print(f"As user {_USER} it plays both games to the end, across a restart: {moves} moves")


async def play_until(last_move: int | None, discord: Loopback, party: crowd.Party) -> None:
    while not party.over and party.played != last_move:
        await party.type_move(discord)
    posts = discord.posts[party.place.thread_id]
    await discord.until(lambda: any(post.file_start == b"\x89PNG" for post in posts))


def hand_over(volume: Path) -> None:
    for path in (volume, *volume.iterdir()):
        os.chown(path, _USER, _USER)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", nargs="?", default="localhost/arboleda")
    container = buildah("from", "--pull-never", parser.parse_args().image)
    try:
        with TemporaryDirectory(prefix="arboleda-volume-") as volume:
            asyncio.run(play(container, Path(volume)))
    finally:
        buildah("rm", container)


if __name__ == "__main__":
    main()
