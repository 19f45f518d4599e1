"""A person's draft of a sheet and a server's saved sheets, as they are stored."""

from msgspec import Struct, field


class Draft(Struct, kw_only=True):
    """Each person has at most one for a game, wherever they work on it."""

    user_id: int
    game: str
    # The last sheet without a fault.
    sheet: str
    # By part, what was typed and is not yet in the sheet, because of a fault.
    typed: dict[str, dict[str, str]] = field(default_factory=dict)


class SavedSheet(Struct, kw_only=True):
    """A server's sheet. If whoever saved it has been erased, it has neither their id nor a name."""

    id: str
    guild_id: int
    game: str
    user_id: int | None
    name: str
    sheet: str
    # The numbers of players for which it is dealt unless another is chosen.
    default_for: list[int] = field(default_factory=list)
