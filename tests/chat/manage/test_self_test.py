import re

import discord
import pytest

from tests.chat.world import answer, buttons


async def begin(world, where=None):
    """The manager, and the report, which follows its edits."""
    manager = world.manager()
    panel = (await manager.slash(where or world.channel, "admin")).response
    return manager, (await world.press(manager, panel, "self-test")).response


def marks(report):
    return {step: mark for mark, step in re.findall(r"([✅❌]) (?:An? )?(\w+)", report.content)}


async def test_it_makes_each_request_that_play_needs_times_it_and_leaves_nothing(world):
    manager, report = await begin(world)
    thread, _, last = world.channel.threads
    put_away = await world.bot.fetch_channel(last.id)
    assert (put_away.name, put_away.archived) == ("Self-test ✓", True)
    picture, ping = world.public(thread)
    assert (await picture.attachments[0].read())[:4] == b"\x89PNG"
    assert "edited" in picture.content
    assert world.pinged(ping) == [manager.id]
    assert "test" in manager.user.dm_channel.last_message.content
    assert report.content.endswith(f"/{world.guild.id}/{thread.id}/{ping.id}")

    assert "began the test" in answer(await world.press(world.ana, ping, "self-test-press"))
    await world.press(manager, ping, "self-test-press")
    assert marks(report) == dict.fromkeys(
        (
            "thread",
            "More",
            "Renaming",
            "Archiving",
            "picture",
            "edit",
            "new",
            "DM",
            "ping",
            "button",
        ),
        "✅",
    )
    assert (report.content.count(" ms"), "Everything" in report.content) == (10, True)
    assert (world.public(world.channel), world.channel.threads) == ([], [])
    assert manager.user.dm_channel.history() == []


async def test_with_the_least_rights_and_no_press_it_leaves_empty_archived_threads(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(manage_threads=False)}
    channel = world.guild.create_text_channel("plain", overwrites=denied)
    _, report = await begin(world, channel)
    thread, *_ = channel.threads
    await world.wait(61)
    assert (marks(report)["button"], "No press" in report.content) == ("❌", True)
    assert (world.public(channel), world.public(thread)) == ([], [])
    assert [(await world.bot.fetch_channel(each.id)).archived for each in channel.threads] == [
        True
    ] * 3


@pytest.mark.parametrize(
    ("path", "status", "code", "step", "remedy"),
    [
        ("/users/@me/channels", 403, 50007, "DM", "Allow direct messages"),
        ("/channels/*/messages/*/threads", 400, 160006, "thread", "too many open threads"),
        ("/channels/*/messages", 403, 50013, "thread", "50013"),
        ("/channels/*/messages", 503, 0, "thread", "Try again"),
    ],
)
async def test_a_refused_step_gets_its_remedy_and_the_others_go_on(
    world, path, status, code, step, remedy
):
    world.env.inject_error("POST", path, status=status, code=code)
    _, report = await begin(world)
    assert [name for name, mark in marks(report).items() if mark == "❌"] == [step]
    assert (remedy in report.content, marks(report)["ping"]) == (True, "✅")
    await world.wait(61)
    assert world.public(world.channel) == []


async def test_it_says_if_discord_wants_manage_threads_for_the_bots_own_threads(world):
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50013, times=2)
    _, report = await begin(world)
    assert [name for name, mark in marks(report).items() if mark == "❌"] == [
        "Renaming",
        "Archiving",
    ]
    assert report.content.count("Manage Threads") == 2
    await world.wait(61)


async def test_in_a_thread_it_tests_in_place_in_the_managers_language(world):
    world.locale, thread = "es-ES", await world.thread()
    manager, report = await begin(world, thread)
    assert list(buttons(world.public(thread)[-1])) == ["Púlsame"]
    await world.press(manager, world.public(thread)[-1], "self-test-press")
    assert (report.content.count("✅"), "funciona todo" in report.content) == (6, True)
    assert (world.public(thread), len(world.channel.threads)) == ([], 1)


async def test_a_missing_permission_is_named_before_anything_is_posted(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = world.guild.create_text_channel("bare", overwrites=denied)
    _, report = await begin(world, channel)
    assert ("Attach Files" in report.content, world.public(channel)) == (True, [])
