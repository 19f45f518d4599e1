"""Keeps two of discord.py's caches from growing.

The library has no setting for these, so this reaches into it. Tests notice if that stops working.
"""

import discord
from discord.http import HTTPClient, Ratelimit

_FEW = 256


def keep_no_threads() -> None:
    """Stop the process from caching threads. Interactions bring theirs, and posts need an id."""
    discord.Guild._add_thread = lambda *_: None  # type: ignore[method-assign]


def forget_rate_limits_promptly(http: HTTPClient) -> None:
    """Sweep the table of rate limits only when it has doubled, and keep only what still counts.

    The library holds a bucket for each route and thread for five minutes, and looks through them
    all whenever it adds one. On a busy bot that would cost more than drawing the turn.
    """
    sweep_at = _FEW

    def sweep() -> None:
        nonlocal sweep_at
        if len(http._buckets) >= sweep_at:
            http._buckets = {key: each for key, each in http._buckets.items() if _counts(each)}
            sweep_at = max(2 * len(http._buckets), _FEW)

    vars(http)["_try_clear_expired_ratelimits"] = sweep


def _counts(bucket: Ratelimit) -> bool:
    """Once its period is over, a bucket that nothing is using holds no request back."""
    in_use = bool(bucket.outgoing or bucket._pending_requests)
    return in_use or not (bucket.is_expired() or bucket.is_inactive())
