-- Results of games played at a real table, and their drafts. They are apart from matches, so
-- that no rating, record or leaderboard can count them.

CREATE TABLE scorecards (
    id          TEXT PRIMARY KEY,
    corrects    TEXT UNIQUE REFERENCES scorecards (id) ON DELETE CASCADE,
    author_id   INTEGER,
    game        TEXT NOT NULL,
    variant     TEXT NOT NULL,
    picks       TEXT NOT NULL, -- JSON
    tie_order   TEXT NOT NULL, -- JSON
    -- NULL for a DM.
    guild_id    INTEGER,
    channel_id  INTEGER NOT NULL,
    place_id    INTEGER NOT NULL,
    private     INTEGER NOT NULL,
    post_id     INTEGER,
    language    TEXT NOT NULL,
    -- NULL for a draft.
    kept_at     INTEGER,
    revision    INTEGER NOT NULL
);
CREATE INDEX scorecards_by_channel ON scorecards (guild_id, channel_id, kept_at);
CREATE INDEX scorecards_by_author ON scorecards (author_id, kept_at);

CREATE TABLE scorecard_players (
    card_id     TEXT NOT NULL REFERENCES scorecards (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    -- NULL for a guest.
    user_id     INTEGER,
    name        TEXT NOT NULL,
    typed       TEXT NOT NULL, -- JSON
    agreed      INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    place       INTEGER NOT NULL,
    PRIMARY KEY (card_id, number)
) WITHOUT ROWID;
CREATE INDEX scorecard_players_by_user ON scorecard_players (user_id);
