-- Each person's attempt at a day's puzzle. There is one, wherever they open it, since every
-- server has the same puzzles.

CREATE TABLE puzzle_attempts (
    user_id     INTEGER NOT NULL,
    day         TEXT NOT NULL,
    game        TEXT NOT NULL,
    -- Where they last worked on it, or NULL for a DM; and their name there.
    guild_id    INTEGER,
    name        TEXT NOT NULL,
    line        TEXT NOT NULL, -- JSON
    misses      INTEGER NOT NULL,
    spoilt      TEXT,
    solved_at   INTEGER,
    streak      INTEGER NOT NULL,
    PRIMARY KEY (user_id, day, game)
) WITHOUT ROWID;
CREATE INDEX puzzle_attempts_by_server ON puzzle_attempts (guild_id, day);
