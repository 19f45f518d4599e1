"""An emulated Debian with real systemd, 512 MB and no network card, driven over a serial line."""

import asyncio
import json
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parents[2]
RELEASE = "7bae1c0"
PATIENCE_SECONDS = 1800
_PACKAGES = "systemd-sysv,udev,dbus,linux-image-cloud-amd64,python3-venv,ca-certificates,rclone"
_KERNEL_OPTIONS = "root=/dev/nvme0n1 rootwait console=ttyS0 quiet mitigations=off"

_FILES = {
    "etc/fstab": "/dev/nvme0n1 / ext4 defaults 0 1\n",
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /opt/wheels\n",
    "etc/systemd/system/trial.service": """[Service]
WorkingDirectory=/root/new
Environment=PYTHONPATH=/root/new
ExecStart=/opt/trial/bin/python benchmarks/hosting/agent.py
StandardError=journal+console
Type=notify
NotifyAccess=all
TimeoutStartSec=infinity
""",
    # The only change to the bot's unit: its Discord is the agent's mock.
    "etc/systemd/system/arboleda.service.d/trial.conf": """[Unit]
After=trial.service
[Service]
Environment=PYTHONPATH=/opt/trial/redirect
""",
    "opt/trial/redirect/sitecustomize.py": """import sys
if sys.orig_argv[-1] == "run":
    import discord, yarl
    host = "127.0.0.1:" + open("/run/trial-port").read()
    discord.http.Route.BASE = f"http://{host}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}/gateway")
""",
}
# As its manual has it, and with forty matches, five moves in. It waits in /opt/release.
_SET_UP_THE_RELEASE = """cp -R /root/release /opt/arboleda; cd /opt/arboleda; scripts/setup
.venv/bin/python -m compileall -q bot
.venv/bin/python -c '
import asyncio, pathlib, random
from tests.process import crowd
scripts = crowd.scripts(4, random.Random(1))
parties = [crowd.Party(n, scripts[n % 4], 5) for n in range(40)]
asyncio.run(crowd.store(pathlib.Path("/root/matches.db"), parties))'
mv /opt/arboleda /opt/release"""


def _run(*words: object) -> None:
    subprocess.run([str(word) for word in words], check=True, stdout=sys.stderr)


def _inside(root: Path, command: str) -> None:
    """At the host's speed, for what is not on trial."""
    path = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"
    _run("env", "-i", path, "chroot", root, "sh", "-ec", command)


def build(folder: Path, *, prebuilt: bool) -> None:
    """Make a disk with the packages on it. Debian and the wheels are kept for the next run."""
    root = folder / "root"
    if not root.exists():
        _run("mmdebstrap", "--variant=apt", f"--include={_PACKAGES}", "bookworm", root)
    for name, text in _FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    for name, revision in (("new", "HEAD"), ("release", RELEASE)):
        shutil.rmtree(clone := root / "root" / name, ignore_errors=True)
        _run("git", "-C", REPOSITORY, "archive", "--output", folder / "code.tar", revision)
        shutil.unpack_archive(folder / "code.tar", clone)
    if not (root / "opt/trial/bin/arboleda").exists():
        pip = (sys.executable, "-m", "pip", "download", "--quiet", "--dest", root / "opt/wheels")
        for clone in (root / "root/new", root / "root/release"):
            wanted = ("--constraint", clone / "constraints.txt", clone, "hatchling", "editables")
            _run(*pip, "--python-version=3.11", "--only-binary=:all:", *wanted)
        _inside(root, "python3 -m venv /opt/trial; /opt/trial/bin/pip install -q -e /root/new")
    if not (root / "opt/release").exists():
        _inside(root, _SET_UP_THE_RELEASE)
    _inside(root, "python3 -m compileall -q /root/new/bot /root/new/tests/process")
    shutil.rmtree(root / "opt/arboleda-versions", ignore_errors=True)
    if prebuilt:
        # The installer without its last line, which would run all of it.
        _inside(root, """cd /root/new; sh -c "$(sed '$d' deploy/install); build" deploy/install""")
    with suppress(FileExistsError):
        wanted_by = root / "etc/systemd/system/multi-user.target.wants/trial.service"
        wanted_by.symlink_to("/etc/systemd/system/trial.service")
    (folder / "disk").unlink(missing_ok=True)
    _run("mke2fs", "-q", "-t", "ext4", "-d", root, folder / "disk", "4G")


class Machine:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # By match, how many of its moves the bot has acknowledged. A power cut cannot touch this.
        self.acknowledged: dict[str, int] = {}
        self.moves = 0

    async def boot(self) -> None:
        boot = self._folder / "root/boot"
        self._emulator = await asyncio.create_subprocess_exec(
            *("qemu-system-x86_64", "-accel", "tcg", "-m", "512", "-nic", "none", "-no-reboot"),
            *("-display", "none", "-monitor", "none"),
            # This kernel can use an NVMe disk with no initrd, which halves the time to boot.
            *("-kernel", next(boot.glob("vmlinuz-*")), "-append", _KERNEL_OPTIONS),
            *("-drive", f"file={self._folder / 'disk'},format=raw,if=none,id=disk"),
            *("-device", "nvme,serial=1,drive=disk"),
            *("-serial", f"file:{self._folder / 'console.log'}", "-serial", "stdio"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            limit=2**20,
        )
        await self._answer()

    async def ask(self, request: str, *arguments: object) -> Any:
        """Call one of the agent's methods."""
        self.tell(request, *arguments)
        return await self._answer()

    def tell(self, request: str, *arguments: object) -> None:
        self._emulator.stdin.write(json.dumps([request, *arguments]).encode() + b"\n")

    async def shell(self, command: str, status: int | None = 0, typed: str = "") -> str:
        ended, output = await self.ask("shell", command, typed)
        print(f"$ {command}\n{output}", file=sys.stderr, flush=True)
        assert status in (None, ended), f"`{command}` ended with {ended}:\n{output}"
        return output

    async def hear_moves(self, count: int) -> None:
        wanted = self.moves + count
        while self.moves < wanted:
            assert await self._hear() is None

    async def reboot(self) -> None:
        self.tell("shell", "systemctl reboot", "")
        await asyncio.wait_for(self._emulator.wait(), PATIENCE_SECONDS)
        await self.boot()

    async def cut_power(self) -> None:
        with suppress(ProcessLookupError):
            self._emulator.kill()
        # What the agent said in its last moment counts too.
        with suppress(asyncio.IncompleteReadError):
            while True:
                await self._hear()
        await self._emulator.wait()

    async def _answer(self) -> Any:
        while (heard := await self._hear()) is None:
            pass
        assert "error" not in heard, heard["error"]
        return heard["answer"]

    async def _hear(self) -> dict[str, Any] | None:
        line = await asyncio.wait_for(self._emulator.stdout.readuntil(), PATIENCE_SECONDS)
        if "acknowledged" not in (heard := json.loads(line)):
            return heard
        self.acknowledged |= heard["acknowledged"]
        self.moves += 1
        return None
