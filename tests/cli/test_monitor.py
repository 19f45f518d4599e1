import asyncio
from contextlib import AsyncExitStack

from bot.app import create_bot
from bot.chat.manage import health
from bot.cli import monitor


async def test_the_watchdog_is_fed_while_the_database_is_slow_and_not_once_it_is_stuck(
    tmp_path, monkeypatch
):
    told, stuck = asyncio.Queue(), asyncio.Event()
    monkeypatch.setattr(monitor, "_tell_systemd", told.put_nowait)
    monkeypatch.setattr(monitor.log, "error", lambda *_: stuck.set())
    monkeypatch.setattr(health, "_DATABASE_SECONDS", 0.05)
    monkeypatch.setattr(health, "_STUCK_SECONDS", 1)
    monkeypatch.setenv("WATCHDOG_USEC", "4000")
    bot = create_bot(tmp_path / "arboleda.db")
    await bot.store.open()
    try:
        async with AsyncExitStack() as stack:
            async with bot.store.writing():
                await stack.enter_async_context(monitor.Monitor(bot, None).running())
                assert [await told.get(), await told.get()] == ["READY=1", "WATCHDOG=1"]
                await stuck.wait()
                while not told.empty():
                    told.get_nowait()
                stuck.clear()
                await stuck.wait()
                assert told.empty()
            assert await told.get() == "WATCHDOG=1"
    finally:
        await bot.close()
