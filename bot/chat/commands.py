"""The list of commands, and keeping Discord's copy of it up to date."""

import hashlib
import json
import logging
from collections.abc import Collection

import discord
from discord import app_commands

from bot.chat.kit import command_mentions
from bot.chat.kit.slash import Translator
from bot.chat.leagues import command as league
from bot.chat.learn import lessons, puzzles, review, rules, welcome
from bot.chat.manage import admin, settings
from bot.chat.play import board, confirming, next_turn, resign, votes
from bot.chat.scores import export, leaderboard, replay, score, stats
from bot.chat.start import my_games, new
from bot.core.game import AnyGame
from bot.matches.store import Store

log = logging.getLogger(__name__)


def tree(client: discord.Client, games: Collection[AnyGame]) -> app_commands.CommandTree:
    # An app that is installed only to a user has no bot in the server to post the turns.
    commands = app_commands.CommandTree(
        client,
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=False
        ),
    )
    commands.add_command(new.group(games))
    commands.add_command(league.group(games))
    for command in (
        welcome.HELP,
        lessons.command(games),
        puzzles.command(games),
        next_turn.PLAY,
        confirming.MOVE,
        board.BOARD,
        score.SCORE,
        leaderboard.command(games),
        stats.STATS,
        replay.REPLAY,
        review.REVIEW,
        rules.rules(games),
        export.EXPORT,
        my_games.GAMES,
        votes.UNDO,
        resign.RESIGN,
        settings.SETTINGS,
        admin.ADMIN,
    ):
        commands.add_command(command.build())
    return commands


async def sync(commands: app_commands.CommandTree, store: Store) -> None:
    """Send the commands only if they changed, or Discord lacks some: it limits how often."""
    translator = Translator()
    await commands.set_translator(translator)
    ours = commands.get_commands()
    payload = [await command.get_translated_payload(commands, translator) for command in ours]
    described = json.dumps([commands.client.application_id, payload], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest()
    theirs = await commands.fetch_commands() if await store.recall("commands") == digest else []
    if changed := {each.name for each in theirs} != {each.name for each in ours}:
        theirs = await commands.sync()
        log.info("Sent %d commands to Discord", len(ours))
    command_mentions.learn(payload, {each.name: each.id for each in theirs})
    if changed:
        await store.remember("commands", digest)
