"""The scorecard of a game that was played at a real table."""

from msgspec import Struct, field


class Scored(Struct, kw_only=True):
    """A player: a member, a guest with only a name, or nobody once a name has been taken off."""

    user_id: int | None = None
    name: str = ""
    # What was typed in their forms, by line, whether or not it can be read.
    typed: dict[str, str] = field(default_factory=dict)
    # The result counts for a member only while they agree to it as it stands.
    agreed: bool = False
    # These two are set when the card is kept.
    score: int = 0
    place: int = 0

    @property
    def pending(self) -> bool:
        return self.user_id is not None and not self.agreed


class Scorecard(Struct, kw_only=True):
    """A draft, which only its author sees, or a result that has been kept."""

    id: str
    # A correction is a draft of its own, so that the result stands until it is replaced.
    corrects: str | None = None
    author_id: int | None
    game: str
    variant: str
    picks: tuple[str, ...] = ()
    # The tie-break's answer: one of `bot.core.scorer.orders`.
    tie_order: tuple[tuple[int, ...], ...] = ()
    guild_id: int | None
    # The channel that decides who sees it, and the channel or thread that has its post.
    channel_id: int = 0
    place_id: int = 0
    private: bool = False
    post_id: int | None = None
    language: str = ""
    kept_at: int | None = None
    # How often it has been corrected. An agreement is to one revision.
    revision: int = 0
    players: list[Scored] = field(default_factory=list)
