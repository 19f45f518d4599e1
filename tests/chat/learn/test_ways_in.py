"""The welcome card, How to play and `/rules`."""

import re

import discord
import pytest

from bot.assets import ASSETS
from bot.chat.kit import command_mentions
from bot.chat.kit.text import markdown
from bot.core.phrases import UserText
from bot.games.registry import GAMES
from bot.words import LANGUAGES
from tests.chat.world import answer, buttons

WAYS_IN = ["Learn", "Play the computer", "Find a game", "Puzzle", "Daily deal"]


async def joined(world):
    await world.report("guild_join", world.bot.get_guild(world.guild.id))


async def test_a_server_is_greeted_once_with_the_card_that_help_shows(world):
    world.guild.create_text_channel("other")
    await world.env.settle()
    await joined(world)
    await world.restart()
    (card,) = (r for r in world.requests("POST", "/messages"))
    shown = (await world.ana.slash(world.channel, "help")).response
    assert card.json["content"].startswith(shown.content)
    assert [*buttons(shown)] == WAYS_IN
    assert [*buttons(world.channel.history()[0])] == [*WAYS_IN, "Daily post"]


async def test_the_card_goes_only_where_the_bot_may_write(world):
    guild = world.bot.get_guild(world.guild.id)
    other = world.guild.create_text_channel("other")
    await world.env.settle()
    closed = discord.PermissionOverwrite(send_messages=False)
    await guild.get_channel(world.channel.id).set_permissions(guild.default_role, overwrite=closed)
    await world.env.settle()
    await joined(world)
    assert (len(world.public(world.channel)), len(world.public(other))) == (0, 1)


async def test_learn_on_the_card_reaches_a_lesson_in_two_taps(world):
    await joined(world)
    which = (await world.ben.click(world.channel.last_message, label="Learn")).response
    await world.ben.click(which, label="Malasavia")
    assert which.ephemeral
    assert "Lesson 1 of" in which.content


async def test_play_the_computer_does_not_end_other_peoples_match(world):
    thread = await world.thread()
    match = await world.start("tiny", world.ana, world.ben, where=thread)
    card = (await world.ana.slash(thread, "help")).response
    which = (await world.ana.click(card, label="Play the computer")).response
    assert "already a match" in answer(await world.ana.click(which, label="Play Hutan"))
    assert await match.mover()


@pytest.mark.parametrize("game", GAMES)
async def test_how_to_play_leads_to_the_lessons_and_to_pictured_rules(world, game):
    match = await world.start(game, world.ana, world.ben)
    button = f"how-to-play:{game}:{match.id}"
    page = (await world.press_id(world.cai, match.thread, button)).response
    assert page.ephemeral
    assert len(page.attachments) == 1
    assert len(page.content.split()) < 100

    await world.cai.click(page, label="All the rules")
    pictures = [await page.attachments[0].read()]
    while "Next" in buttons(page):
        await world.cai.click(page, label="Next")
        pictures.append(await page.attachments[0].read())
    assert len(set(pictures)) == len(pictures) > 1

    page = (await world.press_id(world.cai, match.thread, button)).response
    await world.cai.click(page, label="Learn by playing")
    assert "Lesson 1 of" in page.content


async def test_how_to_play_on_a_lobby_is_about_the_variant_chosen(world):
    lobbies = [await world.lobby("hutan", variant=name) for name in ("standard", "family")]
    usual, family = [
        (await world.ben.click(each, label="How to play")).response for each in lobbies
    ]
    assert "cost nothing" in family.content
    assert "cost nothing" not in usual.content
    assert await family.attachments[0].read() != await usual.attachments[0].read()


async def test_a_game_without_a_teacher_shows_its_rules_instead(world):
    page = (await world.press_id(world.ana, world.channel, "how-to-play:tiny:")).response
    assert "Say a number" in page.content


async def test_every_command_that_a_message_names_becomes_a_mention(world):
    for language in LANGUAGES:
        for path in (ASSETS / "locales" / language).glob("*.ftl"):
            text = path.read_text().replace("{ $game }", "hutan")
            assert not re.findall(r"`/\w[^`]*`", command_mentions.insert(text)), path


async def test_a_mention_has_the_english_name_and_keeps_its_options(world):
    ids = {command.name: command.id for command in await world.bot.tree.fetch_commands()}
    insert = command_mentions.insert
    assert insert("`/jugar`") == insert("`/play`") == f"</play:{ids['play']}>"
    assert insert("`/nueva hutan diario:true`") == f"</new hutan:{ids['new']}> `diario:true`"
    assert insert("`/admin match:`") == f"</admin:{ids['admin']}> `match:`"
    assert "</" not in markdown("en")("verbatim", text=UserText("`/play`"))
