"""What the commands and the courier work with."""

from dataclasses import dataclass, field

from bot.chat.kit.allowance import Allowance
from bot.chat.kit.studio import Studio
from bot.matches.club import Club
from bot.matches.computer.thinker import Thinker
from bot.matches.durations import HOUR, MINUTE
from bot.matches.learn.reviewer import Reviewer


@dataclass(frozen=True)
class Services:
    club: Club
    thinker: Thinker
    studio: Studio
    hints: Allowance = field(default_factory=lambda: Allowance(40, 10 * MINUTE))
    exports: Allowance = field(default_factory=lambda: Allowance(5, 10 * MINUTE))
    replays: Allowance = field(default_factory=lambda: Allowance(5, 10 * MINUTE))
    shares: Allowance = field(default_factory=lambda: Allowance(10, 10 * MINUTE))
    reviews: Allowance = field(default_factory=lambda: Allowance(12, HOUR))
    retries: Allowance = field(default_factory=lambda: Allowance(30, 10 * MINUTE))
    reviewer: Reviewer = field(default_factory=Reviewer)

    async def close(self) -> None:
        self.thinker.stop()
        self.studio.close()
        await self.club.close()
