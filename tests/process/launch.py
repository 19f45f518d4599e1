"""`arboleda run`, with every address of Discord's turned to a port on loopback.

Usage: python launch.py PORT
"""

import sys

import discord
import yarl

from bot.cli import main

if __name__ == "__main__":
    host = f"127.0.0.1:{int(sys.argv[1])}"
    discord.http.Route.BASE = f"http://{host}/api"
    discord.Asset.BASE = f"http://{host}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}/gateway")
    sys.exit(main(["run"]))
