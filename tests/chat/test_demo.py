import re
import signal
import subprocess
import sys
from random import Random
from urllib.request import ProxyHandler, build_opener

import discord
import pytest

from bot.app import create_bot
from bot.chat import demo
from bot.cli.demo import simulated
from bot.matches import whereabouts
from bot.model.match import Status
from tests.chat.learn.reviewing import analysed, no_worker  # noqa: F401
from tests.chat.world import ALL_GAMES, buttons, items


async def table_in(bot, thread):
    return await bot.store.look(await whereabouts.occupying(bot.store, thread.id))


async def test_a_press_starts_a_match_and_asks_before_it_ends_one(tmp_path):
    bot = create_bot(tmp_path / "demo.db")
    async with simulated(bot, "en") as (_, thread, (guest, _)):
        card = thread.last_message
        assert [*buttons(card)][:4] == ["Learn", "Play the computer", "Find a game", "Puzzle"]

        await guest.click(card, label="Play Hutan")
        first = await table_in(bot, thread)
        assert first.mover.user_id == guest.id
        assert buttons(thread.last_message)

        question = (await guest.click(card, label="Play Malasavia")).response
        assert (await table_in(bot, thread)).match.id == first.match.id
        await guest.click(question, label="End it and start")
        table = await table_in(bot, thread)
        assert (table.game.name, len(table.seats)) == ("malasavia", 2)
        assert (await bot.store.look(first.match.id)).match.status is Status.ABANDONED


class Visitor:
    """Runs every command, and uses one button, menu or form of each kind that that brings up."""

    def __init__(self, env, thread, person):
        self.env, self.thread, self.person = env, thread, person
        self.used, self.read = set(), set()

    async def explore(self, but):
        for command in self.env.bot.tree.walk_commands():
            plain = isinstance(command, discord.app_commands.Command) and not command.parent
            if plain and not command.default_permissions and command.name != "move":
                await self.person.slash(self.thread, command.name)
        found = {}
        while item := self.next_in(found, but):
            await self.use(item)

    def next_in(self, found, but):
        for message in reversed(self.thread.history(viewer=self.person)):
            self.read.add((message.content, bool(message.components)))
            for item in items(message):
                assert "url" not in item
                if not item.get("disabled") and item["type"] in (2, 3):
                    found.setdefault(item["custom_id"].split(":")[0], item)
        verb = next((verb for verb in found if verb not in (*self.used, *but)), None)
        self.used.add(verb)
        return found.get(verb)

    async def use(self, item):
        """Use a copy of the item, since its own message may have changed."""
        custom_id, values = item["custom_id"], [o["value"] for o in item.get("options", ())][:1]
        copy = discord.ui.Button(label="Copy", custom_id=custom_id)
        if values:
            options = [discord.SelectOption(label="Copy", value=values[0])]
            copy = discord.ui.Select(custom_id=custom_id, options=options)
        view = discord.ui.View(timeout=None).add_item(copy)
        view.stop()
        await self.env.bot.get_partial_messageable(self.thread.id).send("A copy", view=view)
        await self.env.settle()
        if values:
            await self.person.select(self.thread.last_message, values, custom_id=custom_id)
            return
        shown = await self.person.click(self.thread.last_message, custom_id=custom_id)
        if form := shown.modal:
            self.used.add(form["custom_id"].split(":")[0])
            fields = (row["component"] for row in form["components"] if "component" in row)
            answers = {each["custom_id"]: said for each in fields if (said := filled(each))}
            await self.person.submit_modal(shown, answers)


def filled(field):
    """A menu's first option, or a figure for a text field."""
    if field["type"] == discord.ComponentType.text_input.value:
        return "1"
    return [option["value"] for option in field.get("options", ())][:1]


@pytest.mark.usefixtures("no_worker")
async def test_nothing_that_can_be_pressed_leads_off_the_page(tmp_path):
    bot = create_bot(tmp_path / "demo.db", {name: ALL_GAMES[name] for name in ("tiny", "hutan")})
    bot.store.rng = Random(1)
    async with simulated(bot, "en") as (env, thread, (guest, _)):
        visitor, card = Visitor(env, thread, guest), thread.last_message
        await guest.click(card, label="Play Tiny")
        # The worst moves, so that the review has something to play on from.
        while await whereabouts.occupying(bot.store, thread.id):
            state = (await table_in(bot, thread)).position.state
            worst = min({*state.open_numbers} - {state.bonuses[state.round]})
            await guest.slash(thread, "move", move=worst)
        await visitor.explore(but=["erase", "demo-day"])
        wait = (await guest.click(card, label="Daily deal")).response
        visitor.next_in({}, ())

        assert {"play-on", "daily-deal", "puzzle-play", "lesson-play"} <= visitor.used
        assert {"card-seat", "card-enter"} <= visitor.used
        posts = (r.path for r in env.http_requests if r.path.endswith("/messages"))
        assert {*posts} == {f"/channels/{thread.id}/messages"}
        texts = "\n".join(text for text, _ in visitor.read)
        assert "practice match is waiting" in texts and "deal is waiting" in texts
        assert not re.findall(rf".*(?:https?://|<#(?!{thread.id})|/league|text channel).*", texts)
        assert all(leads_on for text, leads_on in visitor.read if re.fullmatch(".*:R>.*", text))

        await guest.click(wait, label="Skip a day")
        assert demo.DAY_WANTED.is_set()


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_the_demo_serves_its_page_and_cleans_up(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    # A shell starts a background job with SIGINT ignored.
    command = ["sh", "-c", 'trap "" INT; exec "$0" -m bot demo --no-browser', sys.executable]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            run.stdout.readline()
            address = run.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            with build_opener(ProxyHandler({})).open(address, timeout=30) as page:
                assert b"<html" in page.read()
            assert list(tmp_path.glob("arboleda-*/demo.db"))
        finally:
            run.send_signal(signal.SIGTERM)
        assert run.communicate(timeout=30) == ("", "")
    assert run.returncode == 0
    assert not list(tmp_path.glob("arboleda-*"))
