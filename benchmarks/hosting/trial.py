"""Installs, upgrades and mistreats Arboleda in an emulated Debian, and checks what comes through.

It tries the last commit, not the working files. It needs root, and Debian's mmdebstrap,
qemu-system-x86 and e2fsprogs. The machine has no network card: its Discord is a mock inside it.
"""

import argparse
import asyncio
import re
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random
from time import monotonic

from machine import RELEASE, REPOSITORY, Machine, build

sys.path.insert(0, str(REPOSITORY))

from tests.process.loopback import TOKEN

Stage = Callable[[Machine], Awaitable[None]]

_BEGAN = monotonic()
_STATE = "/var/lib/arboleda"
# Not `restore`, after which the emulator would spend minutes on drawing every table again.
_MOVE_IN = f"""systemctl stop arboleda && rm -f {_STATE}/arboleda.db-* &&
    install -o arboleda /root/matches.db {_STATE}/arboleda.db && systemctl start arboleda"""
# The steps of that release's manual.
_BY_HAND = f"""set -e; cp -a /opt/release /opt/arboleda; cd /opt/arboleda
    useradd --system --user-group --home-dir {_STATE} --shell /usr/sbin/nologin arboleda
    install -d -o arboleda -g arboleda -m 700 {_STATE}
    install -o arboleda -g arboleda -m 600 .env.example {_STATE}/.env
    echo DISCORD_TOKEN={TOKEN} >>{_STATE}/.env
    install -m 755 deploy/arboleda /usr/local/sbin/
    install -m 644 deploy/arboleda.service /etc/systemd/system/
    systemctl daemon-reload; systemctl enable arboleda"""
_ALLOW_HINTS = f"""runuser -u arboleda -- python3 -c 'import sqlite3
with sqlite3.connect("{_STATE}/arboleda.db", timeout=60) as database:
    database.execute("UPDATE matches SET kind = ?", ["friendly"])'"""
_REMOVE = f"""systemctl disable --now arboleda; userdel arboleda
    rm -rf /opt/arboleda /opt/arboleda-by-hand {_STATE} /etc/systemd/system/arboleda.service"""
# It passes `check`, upgrades the database, deletes its moves, and then dies. To save ten minutes,
# it copies the packages of the good version.
_SPOIL = """rm -rf bad; cp -R new bad; cat >bad/scripts/setup <<'END'
#!/bin/sh -e
cd "$(dirname "$0")/.."; good=$(dirname "$(ls ../*/built)"); cp -a "$good/.venv" .
sed -i "s/${good#../}/${PWD##*/}/" .venv/bin/arboleda .venv/lib/*/site-packages/*.pth
END
cat >>bad/bot/app.py <<'END'

async def setup_hook(self):
    await self.store.open()
    async with self.store.writing() as session:
        await session.run("DELETE FROM events")
    raise RuntimeError("a bad version")

Arboleda.setup_hook = setup_hook
END"""


def passed(what: str) -> None:
    print(f"{(monotonic() - _BEGAN) / 60:5.0f} min  {what}", flush=True)


async def unit(machine: Machine, name: str) -> str:
    return (await machine.shell(f"systemctl show --value --property {name} arboleda")).strip()


async def comes_up(machine: Machine, command: str, status: int = 0) -> str:
    """Run a command, and wait for the login that follows."""
    before = await machine.ask("logins")
    output = await machine.shell(command, status)
    await machine.ask("logins", before + 1)
    return output


async def install(machine: Machine) -> None:
    shown = await machine.shell("new/deploy/install", 2, typed="mistyped")
    assert "rejected the token" in shown, shown
    shown = await machine.shell("new/deploy/install --new-token", typed=TOKEN)
    assert TOKEN not in shown and "oauth2/authorize?client_id=900" in shown, shown
    assert (await machine.shell(f"stat -c '%a %U' {_STATE}/.env")).strip() == "600 arboleda"
    passed("The installer explains a wrong token, hides the right one, and gives the invite link")
    await comes_up(machine, _MOVE_IN)


async def play(machine: Machine) -> None:
    await machine.ask("logins", 1)
    await machine.ask("play", 1)
    await machine.shell(_ALLOW_HINTS)
    assert await machine.ask("hint")
    score = (await machine.shell("systemd-analyze security arboleda")).strip().splitlines()[-1]
    exposure = re.findall(r"\d+\.\d", score)[0]
    passed(f"Under the hardened unit (exposure {exposure} of 10) it plays turns and gives a hint")


async def send_backup(machine: Machine) -> None:
    # A backup under an earlier name is one that the service has still to send.
    await comes_up(
        machine,
        f"""set -e; cd {_STATE}; runuser -u arboleda -- mkdir -p backups
        arboleda backup backups/arboleda-2026-01-01-000000-daily.db
        echo 'ARBOLEDA_BACKUP_COMMAND=rclone copy {{file}} {_STATE}/away' >>.env
        sync .env  # as an editor would, since the power is about to be cut
        systemctl restart arboleda
        for second in $(seq 300); do cmp -s away/*daily.db backups/*daily.db && exit; sleep 1; done
        false""",
    )
    passed("From inside the unit, rclone copies a backup")


async def freeze(machine: Machine) -> None:
    await machine.ask("logins", 1)
    process = await unit(machine, "MainPID")
    await machine.ask("outage", True)
    await machine.shell("sleep 90")
    assert "FAULT  Gateway" in await machine.shell("arboleda health", 1)
    await machine.ask("outage", False)
    assert await unit(machine, "MainPID") == process
    passed("An outage of Discord that outlasts the watchdog's limit causes no restart")

    shown = await comes_up(machine, f"kill -STOP {process}; arboleda health", 1)
    assert "frozen" in shown, shown
    assert "Watchdog timeout" in await machine.shell("journalctl --unit arboleda")
    await machine.ask("owner_was_told", "after a crash")
    await machine.ask("play", 1)
    passed("The watchdog ends a frozen bot, which comes back, tells its owner and plays")


async def fill_the_disk(machine: Machine) -> None:
    await machine.shell(f"runuser -u arboleda -- fallocate -l 4G {_STATE}/filler", None)
    await machine.shell(f"runuser -u arboleda -- dd if=/dev/zero of={_STATE}/more bs=4k", 1)
    await machine.ask("owner_was_told", "disk is nearly full")
    assert "FAULT  Disk" in await machine.shell("arboleda health", 1)
    await machine.shell(f"rm {_STATE}/filler {_STATE}/more")
    await machine.ask("play", 1)
    passed(
        "On a full disk it tells its owner and answers `health`, and it plays once there is room"
    )


async def reboot(machine: Machine) -> None:
    await machine.reboot()
    await machine.ask("logins", 1)
    await machine.ask("play", 1)
    await machine.shell("arboleda health")
    passed("It comes back after a reboot, and plays")


async def upgrade(machine: Machine) -> None:
    await machine.shell(_REMOVE)
    machine.acknowledged.clear()
    await machine.shell(_BY_HAND)
    await comes_up(machine, _MOVE_IN)
    await machine.ask("play", 1)
    before = await machine.ask("stored")

    await machine.shell(_SPOIL)
    shown = await comes_up(machine, "bad/deploy/install", 2)
    assert "a bad version" in shown and "Going back" in shown, shown
    await machine.shell("diff -r -x __pycache__ release/bot /opt/arboleda/bot")
    assert await machine.ask("stored") == before
    await machine.ask("play", 1)
    passed(f"A version that wrecks the database and dies is undone, and {RELEASE} plays on")

    before = await machine.ask("stored")
    await machine.shell("new/deploy/install")
    await machine.shell("diff -r -x __pycache__ new/bot /opt/arboleda/bot")
    assert await machine.ask("stored") == before
    await machine.ask("play", 1)
    passed(f"An upgrade from {RELEASE} keeps all {len(before)} matches, and they play on")


async def cut_power(machine: Machine, cuts: int) -> None:
    began, rng = machine.moves, Random(1)
    await machine.ask("logins", 1)
    for cut in range(1, cuts + 1):
        machine.tell("play", 6)
        await machine.hear_moves(rng.randint(2, 9))
        # Half come just after an answer, when a move that was not flushed would be lost.
        await asyncio.sleep(rng.choice((0, rng.uniform(0, 1))))
        await machine.cut_power()
        await machine.boot()
        await machine.ask("logins", 1)
        stored = await machine.ask("stored")
        lost = {each: n for each, n in machine.acknowledged.items() if len(stored[each]) < n}
        assert not lost, f"power cut {cut} lost acknowledged moves: {lost}"
        print(f"Power cut {cut}: nothing lost", file=sys.stderr, flush=True)
    await machine.shell("arboleda check")
    passed(f"{cuts} power cuts lose none of {machine.moves - began} acknowledged moves")


async def trial(folder: Path, stages: list[Stage]) -> None:
    machine = Machine(folder)
    try:
        await machine.boot()
        assert (await machine.shell("ls /sys/class/net")).split() == ["lo"]
        for stage in stages:
            await stage(machine)
    finally:
        await machine.cut_power()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the machine's files, which take 3 GB")
    parser.add_argument("--cuts", type=int, default=20)
    parser.add_argument("--only", nargs="+", metavar="STAGE", help="go on with the last run's disk")
    parser.add_argument(
        "--prebuilt", action="store_true", help="run the installer's pip outside the emulator"
    )
    args = parser.parse_args()
    order = (install, upgrade, freeze, reboot, play, fill_the_disk, send_backup)
    stages = {each.__name__: each for each in order}
    stages["cut_power"] = partial(cut_power, cuts=args.cuts)
    if unknown := set(args.only or ()) - set(stages):
        parser.error(f"{unknown.pop()} is not one of: {', '.join(stages)}")
    if not args.only:
        args.folder.mkdir(parents=True, exist_ok=True)
        build(args.folder.resolve(), prebuilt=args.prebuilt)
    asyncio.run(trial(args.folder.resolve(), [stages[name] for name in args.only or stages]))


if __name__ == "__main__":
    main()
