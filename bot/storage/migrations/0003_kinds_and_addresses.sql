-- Kinds of match, tables with a title and a size, and letters that are not about one match.

ALTER TABLE matches ADD COLUMN kind TEXT NOT NULL DEFAULT 'ordinary';
ALTER TABLE matches ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN serial INTEGER;
ALTER TABLE matches ADD COLUMN size INTEGER;
UPDATE matches SET kind = 'daily' WHERE daily IS NOT NULL;
-- Votes and silent players have timers, which are set when a match is next looked at.
UPDATE matches SET due = active_at WHERE status = 'playing' AND (votes != '[]' OR pace IS NULL);

-- Daily deals and practice matches share a DM with any other match.
DROP INDEX one_match_per_thread;
CREATE UNIQUE INDEX one_match_per_thread ON matches (thread_id)
    WHERE status IN ('lobby', 'playing', 'shelved') AND kind NOT IN ('daily', 'practice');
DROP INDEX matches_by_server_channel;
CREATE INDEX matches_by_server_channel ON matches (guild_id, channel_id)
    WHERE kind NOT IN ('daily', 'practice');

ALTER TABLE servers ADD COLUMN results_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN role_id INTEGER;
ALTER TABLE servers ADD COLUMN role_pinged_at INTEGER NOT NULL DEFAULT 0;

-- A letter is addressed to a match, to a channel of a server, or to a person.
CREATE TABLE letters (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id   TEXT REFERENCES matches ON DELETE CASCADE,
    guild_id   INTEGER,
    channel_id INTEGER,
    user_id    INTEGER,
    lane       TEXT NOT NULL,
    notice     TEXT NOT NULL, -- JSON
    nonce      TEXT NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0,
    due        INTEGER
);
INSERT INTO letters (id, match_id, lane, notice, nonce, attempts, due)
    SELECT id, match_id, lane, notice, nonce, attempts, due FROM outbox;
DROP TABLE outbox;
ALTER TABLE letters RENAME TO outbox;
CREATE INDEX outbox_by_lane ON outbox (lane, id);
CREATE INDEX outbox_by_match ON outbox (match_id);
CREATE INDEX outbox_by_due ON outbox (due) WHERE due IS NOT NULL;
