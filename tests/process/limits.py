"""Discord's rate limits, with the headers and the 429s that tell of them.

Discord publishes only the global limit. The others are as the authors of the library hata measured
them in December 2025, but for renaming, which is the figure that is usually quoted.
"""

import math
import time
from collections import Counter, deque
from dataclasses import dataclass

REQUESTS_A_SECOND = 50


@dataclass(frozen=True)
class Limit:
    bucket: str
    requests: int
    seconds: int
    # The part of the path by which it is counted apart. With None it is for the whole bot.
    per: str | None = "channel"


NEW_THREADS = Limit("threads", 50, 300, None)
_ANSWERS = Limit("answers", 5, 2, "token")
# By the name of a route. The other routes send no headers.
LIMITS = {
    "address": Limit("address", 2, 5, None),
    "sync": Limit("sync", 2, 60, None),
    "answer": _ANSWERS,
    "followup": _ANSWERS,
    "post": Limit("post", 5, 4),
    "edit": Limit("edit", 5, 4),
    "delete": Limit("delete", 3, 1),
    "history": Limit("history", 5, 5),
    "channel": Limit("channel", 1000, 1, None),
    "edit_channel": Limit("edit_channel", 5, 15),
    "thread": NEW_THREADS,
    "bare_thread": NEW_THREADS,
}
# No header warns of this one.
_RENAMING = Limit("rename", 2, 600)


class TooMany(Exception):
    def __init__(self, wait, headers, *, is_global=False):
        self.body = {"message": "Rate limited", "retry_after": wait, "global": is_global}
        # Without `Via`, discord.py takes a 429 for a ban by Cloudflare.
        self.headers = headers | {
            "Via": "1.1 google",
            "Retry-After": str(math.ceil(wait)),
            "X-RateLimit-Scope": "global" if is_global else "user",
        }


@dataclass
class _Window:
    ends: float
    left: int


class Limits:
    """Unless `enforced`, every request finds its limit untouched."""

    def __init__(self, enforced):
        self.enforced = enforced
        # The 429s that were given, by bucket and for "global".
        self.too_many = Counter()
        # The most requests that arrived within one second.
        self.busiest_second = 0
        self._last_second, self._windows, self._barred_until = deque(), {}, 0.0

    def bar(self, seconds):
        """Give a global 429 to every request that counts, for so long."""
        self._barred_until = time.monotonic() + seconds

    def leave(self, limit, requests):
        """Use up all but so many requests of a limit that is for the whole bot."""
        self._windows[limit, None] = _Window(time.monotonic() + limit.seconds, requests)

    def admit(self, route, path, body):
        """Count a request, and give the headers of its answer. Raises TooMany."""
        # Answers to interactions do not count towards the global limit.
        if self.enforced and "token" not in path:
            self._count_globally()
        if route == "edit_channel" and "name" in body:
            self._count(_RENAMING, path)
        return self._count(LIMITS[route], path) if route in LIMITS else {}

    def _count_globally(self):
        now, recent = time.monotonic(), self._last_second
        while recent and recent[0] <= now - 1:
            recent.popleft()
        recent.append(now)
        self.busiest_second = max(self.busiest_second, len(recent))
        crowded_until = recent[0] + 1 if len(recent) > REQUESTS_A_SECOND else now
        if (wait := max(crowded_until, self._barred_until) - now) > 0:
            self.too_many["global"] += 1
            raise TooMany(wait, {"X-RateLimit-Global": "true"}, is_global=True)

    def _count(self, limit, path):
        now, key = time.monotonic(), (limit, path.get(limit.per))
        window = self._windows.get(key)
        if window is None or now >= window.ends:
            window = _Window(now + limit.seconds, limit.requests)
            if self.enforced:
                self._windows[key] = window
        window.left -= 1
        wait = math.ceil((window.ends - now) * 1000) / 1000
        headers = {
            "X-RateLimit-Bucket": limit.bucket,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(window.left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if window.left < 0:
            self.too_many[limit.bucket] += 1
            raise TooMany(wait, headers)
        return headers
