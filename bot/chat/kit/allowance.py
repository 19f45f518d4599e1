"""How often one person may ask for something costly."""

from collections import OrderedDict, deque

from bot.chat.kit.text import relative
from bot.core.errors import Refusal


class Allowance:
    def __init__(self, uses: int, seconds: int) -> None:
        self._uses, self._seconds = uses, seconds
        self._recent: OrderedDict[int, deque[int]] = OrderedDict()

    def spend(self, user_id: int, now: int) -> None:
        """Count one use. Raises Refusal, saying when to come back, if there is none left."""
        # People are kept in order of their last use, and forgotten once it no longer counts.
        while self._recent and next(iter(self._recent.values()))[-1] + self._seconds <= now:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(user_id, deque(maxlen=self._uses))
        if len(times) == self._uses and times[0] + self._seconds > now:
            raise Refusal(
                "too-often",
                uses=self._uses,
                minutes=self._seconds // 60,
                when=relative(times[0] + self._seconds),
            )
        times.append(now)
        self._recent.move_to_end(user_id)
