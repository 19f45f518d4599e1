"""The match panels that people have open, and so who is present at a table.

They are in memory only, since each holds the token with which Discord lets its message be changed.
Nothing depends on them: someone with no panel here is pinged as usual.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

import discord

from bot.matches.durations import MINUTE
from bot.matches.table import Table
from bot.model.notices import TurnPost

_PRESENT_FOR = 5 * MINUTE
# Discord lets a panel be changed for so long after a tap.
_TOKEN_LIFE = 15 * MINUTE
# Beyond this, the panel that has gone longest without a tap is forgotten.
_MOST = 500


@dataclass(eq=False)
class OpenPanel:
    match_id: str
    user_id: int
    # The last one that changed the message.
    interaction: discord.Interaction
    tapped_at: int
    # Where the match stood when the panel was drawn, and where it stands now.
    shown: object
    latest: object
    message_id: int | None = None
    # No move is being composed in it, so it may be changed.
    resting: bool = False
    # The `seq` of the last turn of its own that a tap has shown.
    turn_seen: int | None = None
    # The `seq` of the last turn for which its player's queued moves were dropped.
    dropped_at: int | None = None
    # Held while the bot changes the message by itself.
    changing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def due(self) -> bool:
        """Whether it is to be redrawn."""
        return self.resting and self.shown != self.latest


class OpenPanels:
    """One for each person in each match: the last that they used."""

    def __init__(self) -> None:
        self._panels: OrderedDict[tuple[str, int], OpenPanel] = OrderedDict()
        # Called when a panel comes due.
        self.on_due: Callable[[], None] = lambda: None

    def of(self, table: Table, user_id: int) -> OpenPanel | None:
        return self._panels.get((table.match.id, user_id))

    def present(self, table: Table) -> list[int]:
        """The players whose panel is open, and was used in the last few minutes."""
        recent = (
            each for each in self._at(table) if 0 <= table.now - each.tapped_at < _PRESENT_FOR
        )
        return [each.user_id for each in recent]

    def due(self) -> list[OpenPanel]:
        return [each for each in self._panels.values() if each.due]

    def open(self, interaction: discord.Interaction, table: Table) -> OpenPanel:
        """Note that an interaction is about to be answered with its user's panel."""
        key, stage = (table.match.id, interaction.user.id), _stage(table)
        earlier = self._panels.pop(key, None)
        latest = earlier.latest if earlier else stage
        panel = self._panels[key] = OpenPanel(*key, interaction, table.now, stage, latest)
        for oldest in list(self._panels.values()):
            if len(self._panels) <= _MOST and table.now < oldest.tapped_at + _TOKEN_LIFE:
                break
            self.forget(oldest)
        return panel

    def note_answered(self, panel: OpenPanel, message_id: int | None, *, resting: bool) -> None:
        """Note the panel's message, which is no longer that of any other match."""
        if self.holds(panel) and (replaced := self._in_message(message_id)):
            self.forget(replaced)
        panel.message_id, panel.resting = message_id, resting
        if panel.due:
            self.on_due()

    async def note_tap(self, message_id: int | None) -> None:
        """Leave a message to the tap that is about to change it. A change under way goes first."""
        if panel := self._in_message(message_id):
            panel.resting = False
            async with panel.changing:
                pass

    def note_saved(self, table: Table) -> None:
        for panel in self._at(table):
            panel.latest = _stage(table)
            for post in (each for each in table.notices if isinstance(each, TurnPost)):
                if any(table.seats[n].user_id == panel.user_id for n in post.dropped):
                    panel.dropped_at = post.seq
            if panel.due:
                self.on_due()

    def holds(self, panel: OpenPanel) -> bool:
        return self._panels.get((panel.match_id, panel.user_id)) is panel

    def forget(self, panel: OpenPanel) -> None:
        if self.holds(panel):
            del self._panels[panel.match_id, panel.user_id]

    def _at(self, table: Table) -> list[OpenPanel]:
        return [panel for user_id in table.user_ids if (panel := self.of(table, user_id))]

    def _in_message(self, message_id: int | None) -> OpenPanel | None:
        found = (each for each in self._panels.values() if each.message_id == message_id)
        return next(found, None) if message_id else None


def _stage(table: Table) -> object:
    """What must have changed for a panel to be worth redrawing."""
    return len(table.events), table.halt, table.match.pace
