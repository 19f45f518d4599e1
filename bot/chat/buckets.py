"""Keeps discord.py's table of rate limits small.

It holds a bucket for each route and thread for five minutes, and looks through them all whenever
it adds one. On a busy bot that is thousands, and would cost more than drawing the turn.
"""

from discord.http import HTTPClient, Ratelimit

_FEW = 256


def forget_promptly(http: HTTPClient) -> None:
    """Replace the library's sweep with one that runs only when the table has doubled."""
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
