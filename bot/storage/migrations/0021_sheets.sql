-- Sheets that people bring. A match keeps its own copy, so these can change or go at any time.

CREATE TABLE sheet_drafts (
    user_id     INTEGER NOT NULL,
    game        TEXT NOT NULL,
    sheet       TEXT NOT NULL,
    typed       TEXT NOT NULL, -- JSON
    PRIMARY KEY (user_id, game)
);

CREATE TABLE saved_sheets (
    id          TEXT PRIMARY KEY,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    user_id     INTEGER,
    name        TEXT NOT NULL,
    sheet       TEXT NOT NULL,
    default_for TEXT NOT NULL -- JSON
);
CREATE INDEX saved_sheets_by_server ON saved_sheets (guild_id, game);
