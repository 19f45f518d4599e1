-- Matches, their logs, what is waiting to be posted, and settings.
-- Times are whole seconds since 1970. Columns marked JSON hold the structs of rows.py.

CREATE TABLE matches (
    id           TEXT PRIMARY KEY,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL, -- JSON
    language     TEXT NOT NULL,
    pace         INTEGER,
    daily        TEXT,
    host_id      INTEGER,
    created_at   INTEGER NOT NULL,
    guild_id     INTEGER,
    channel_id   INTEGER NOT NULL,
    lobby_id     INTEGER,
    thread_id    INTEGER,
    post_id      INTEGER,
    invited      TEXT NOT NULL, -- JSON
    setup        TEXT,          -- JSON
    status       TEXT NOT NULL,
    pause        TEXT,
    obstacle     TEXT,
    assisted     INTEGER NOT NULL,
    votes        TEXT NOT NULL, -- JSON
    clock        TEXT NOT NULL, -- JSON
    seq          INTEGER NOT NULL,
    mover        INTEGER,
    active_at    INTEGER NOT NULL,
    deadline     INTEGER,
    due          INTEGER,
    think_at     INTEGER
);
-- A daily deal may share a DM with one other match.
CREATE UNIQUE INDEX one_match_per_thread ON matches (thread_id)
    WHERE status IN ('lobby', 'playing', 'shelved') AND daily IS NULL;
CREATE INDEX matches_by_thread ON matches (thread_id, active_at);
CREATE INDEX matches_by_channel ON matches (channel_id, active_at);
CREATE INDEX matches_by_server ON matches (guild_id, status);
CREATE INDEX matches_by_deadline ON matches (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX matches_by_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX matches_by_think_at ON matches (think_at) WHERE think_at IS NOT NULL;

CREATE TABLE seats (
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    -- Whether the match is unfinished, so that a person's list never reads their history.
    live       INTEGER NOT NULL,
    user_id    INTEGER,
    name       TEXT NOT NULL,
    level      TEXT,
    vacated    INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    timeouts   INTEGER NOT NULL,
    active_at  INTEGER NOT NULL,
    away_until INTEGER NOT NULL,
    away_used  INTEGER NOT NULL,
    plan       TEXT, -- JSON
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, live) WHERE user_id IS NOT NULL;

CREATE TABLE events (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    at       INTEGER NOT NULL,
    seat     INTEGER,
    cause    TEXT,
    move     TEXT,
    took     INTEGER,
    keep     INTEGER,
    user_id  INTEGER,
    name     TEXT,
    level    TEXT,
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
CREATE INDEX events_by_user ON events (user_id) WHERE user_id IS NOT NULL;

-- Rows of one lane go out in order: only the first has a `due`.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    lane     TEXT NOT NULL,
    notice   TEXT NOT NULL, -- JSON
    nonce    TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due      INTEGER
);
CREATE INDEX outbox_by_lane ON outbox (lane, id);
CREATE INDEX outbox_by_match ON outbox (match_id);
CREATE INDEX outbox_by_due ON outbox (due) WHERE due IS NOT NULL;

CREATE TABLE people (
    user_id    INTEGER PRIMARY KEY,
    language   TEXT,
    time_zone  TEXT NOT NULL,
    quiet      TEXT, -- JSON
    reminders  TEXT NOT NULL,
    by_dm      INTEGER NOT NULL,
    away_until INTEGER NOT NULL
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL, -- JSON
    language TEXT,
    pace     INTEGER,
    left_at  INTEGER
);
CREATE INDEX servers_by_leaving ON servers (left_at) WHERE left_at IS NOT NULL;

-- What the bot remembers about itself.
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
