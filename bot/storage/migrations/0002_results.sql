-- What finished matches leave behind. `results` and `placings` are the facts; the other tables
-- are running totals, so that no lookup reads a history. A `guild_id` of 0 stands for DMs, and a
-- `channel_id` of 0 for the daily deals, which a whole server may see.

CREATE TABLE results (
    -- The order in which matches were counted, and in which ratings are rebuilt.
    number      INTEGER PRIMARY KEY,
    match_id    TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    verdict     TEXT NOT NULL, -- JSON
    rated       INTEGER NOT NULL
);

-- A row for each person who took part. It repeats what its indexes need.
CREATE TABLE placings (
    match_id    TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    game        TEXT NOT NULL,
    solo        INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    user_id     INTEGER,
    name        TEXT NOT NULL,
    seat        INTEGER NOT NULL,
    part        TEXT NOT NULL,
    place       INTEGER NOT NULL,
    score       INTEGER,
    variant     TEXT,
    turn        INTEGER,
    record      TEXT,
    before      TEXT, -- JSON
    after       TEXT, -- JSON
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
CREATE INDEX placings_by_user ON placings (user_id, guild_id, channel_id, finished_at)
    WHERE user_id IS NOT NULL;
CREATE INDEX placings_by_score ON placings (guild_id, game, variant, solo, score)
    WHERE variant IS NOT NULL;

-- Everyone who has finished a match in a server, under the name that they last had.
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    -- The name without case or accents, for searches.
    folded   TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);
CREATE INDEX players_by_server ON players (guild_id, folded, user_id);

-- It refers to players, not to user ids, so that it goes when either person is erased.
CREATE TABLE rivalries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT NOT NULL,
    ahead  INTEGER NOT NULL,
    level  INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (player, rival, game)
) WITHOUT ROWID;
CREATE INDEX rivalries_by_rival ON rivalries (rival);

-- Kept apart by channel, so that each reader is given only what they may see.
CREATE TABLE tallies (
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    game       TEXT NOT NULL,
    variant    TEXT NOT NULL,
    solo       INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    private    INTEGER NOT NULL,
    matches    INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    scored     INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    best       INTEGER,
    stars      INTEGER,
    PRIMARY KEY (user_id, guild_id, game, variant, solo, channel_id, private)
) WITHOUT ROWID;

CREATE TABLE plays (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    matches  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;

CREATE TABLE ratings (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    matches  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game)
) WITHOUT ROWID;
CREATE INDEX ratings_by_points ON ratings (guild_id, game, points DESC, matches DESC);

-- Each person's one try at a daily deal. It has a score once it is ranked.
CREATE TABLE tries (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    day      TEXT NOT NULL,
    score    INTEGER,
    UNIQUE (user_id, guild_id, game, day)
) WITHOUT ROWID;
CREATE INDEX tries_by_score ON tries (guild_id, game, day, score DESC) WHERE score IS NOT NULL;

-- Threads that the bot did not start, but knows to be public. Discord stops reporting a thread
-- once it is archived, so any other is taken to be private.
CREATE TABLE public_threads (
    thread_id INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL
);

CREATE INDEX matches_by_server_channel ON matches (guild_id, channel_id) WHERE daily IS NULL;
CREATE INDEX matches_being_played ON matches (channel_id, active_at) WHERE status = 'playing';
