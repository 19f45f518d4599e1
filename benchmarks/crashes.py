"""Kills a real `arboleda run` with SIGKILL at random moments, while it takes moves.

After each kill, the database must hold every acknowledged move, once. At the end, each move must
have had one post, in order. This process is the bot's Discord, on loopback.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bot.cli.check_matches import examine
from tests.process.crashes import Ordeal


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with TemporaryDirectory(prefix="arboleda-crashes-") as folder:
        tally = asyncio.run(Ordeal(Path(folder), args.kills, Random(args.seed)).run())
        findings = examine(Path(folder, "arboleda.db"))
    assert not (findings.damaged or findings.astray), findings
    for name, count in sorted(tally.items()):
        print(f"{name.capitalize():<34}{count:>7,}")
    print("No move was lost or doubled, and each had one post, in order.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
