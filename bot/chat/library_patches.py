"""All that reaches past discord.py's public interface. Tests notice if any of it stops working."""

from contextlib import nullcontext

import discord


def keep_no_threads() -> None:
    """Stop the process from caching threads. Interactions bring theirs, and posts need an id."""
    discord.Guild._add_thread = lambda *_: None  # type: ignore[method-assign]


def keep_no_rate_limits(client: discord.Client) -> None:
    """Leave the limits of each route to `RequestPace`.

    The library keeps back the answer to a limit's last request until the limit resets, which takes
    five minutes for new threads. With `max_ratelimit_timeout` it refuses all but the first instead.
    """
    vars(client.http)["get_ratelimit"] = lambda _: _NoLimit()


async def download(client: discord.Client, url: str) -> bytes:
    """Fetch an upload. The library makes an `Attachment` only for a form that it kept in memory."""
    return await client.http.get_from_cdn(url)


async def hang_up(client: discord.Client) -> None:
    """Drop the client's connections, which `Client.close` does only after the gateway's goodbye."""
    await client.http.close()


class _NoLimit(nullcontext[None]):
    remaining = 1

    def update(self, *_: object, **__: object) -> None:
        pass
