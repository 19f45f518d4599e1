-- Leagues. A row of `leagues` is one season, and the next season refers back to it.

CREATE TABLE leagues (
    id           TEXT PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    organiser_id INTEGER,
    title        TEXT NOT NULL,
    season       INTEGER NOT NULL,
    previous_id  TEXT,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL, -- JSON
    language     TEXT NOT NULL,
    seats        INTEGER NOT NULL,
    pace         INTEGER NOT NULL,
    days         INTEGER,
    stage        TEXT NOT NULL,
    began_at     INTEGER NOT NULL,
    closes_at    INTEGER NOT NULL,
    downtime     INTEGER NOT NULL,
    warned       INTEGER NOT NULL,
    sign_up_id   INTEGER,
    standings_id INTEGER,
    changed      INTEGER NOT NULL,
    due          INTEGER
);
CREATE INDEX leagues_by_server ON leagues (guild_id, began_at);
CREATE INDEX leagues_by_due ON leagues (due) WHERE due IS NOT NULL;

CREATE TABLE entrants (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    user_id   INTEGER,
    name      TEXT NOT NULL,
    division  INTEGER NOT NULL,
    gone      INTEGER NOT NULL,
    champion  INTEGER NOT NULL,
    call      TEXT,
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id) WHERE user_id IS NOT NULL;

-- It keeps its own outcome, since a match is deleted once all of its players have been erased.
CREATE TABLE fixtures (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    match_id  TEXT UNIQUE REFERENCES matches ON DELETE SET NULL,
    entrants  TEXT NOT NULL, -- JSON
    outcome   TEXT,          -- JSON
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;

-- A match ends, and a person is erased, in many ways that know nothing of leagues. These make
-- the league due in the same transaction, whichever way it was.
CREATE TRIGGER league_follows_match AFTER UPDATE OF status, thread_id ON matches
WHEN new.kind = 'league' AND (new.status != old.status OR new.thread_id IS NOT old.thread_id)
BEGIN
    UPDATE leagues SET due = 0 WHERE id = (SELECT league_id FROM fixtures WHERE match_id = new.id);
END;

CREATE TRIGGER league_follows_entrant AFTER UPDATE OF user_id ON entrants
WHEN new.user_id IS NULL AND old.user_id IS NOT NULL
BEGIN
    UPDATE leagues SET due = 0, changed = 1 WHERE id = new.league_id AND due IS NOT NULL;
END;

CREATE TRIGGER league_follows_organiser AFTER UPDATE OF organiser_id ON leagues
WHEN new.organiser_id IS NULL AND old.organiser_id IS NOT NULL
BEGIN
    UPDATE leagues SET due = 0, changed = 1 WHERE id = new.id AND due IS NOT NULL;
END;
