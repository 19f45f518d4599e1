-- What a lobby keeps until it starts, and a number for each match.

ALTER TABLE matches ADD COLUMN lobby TEXT NOT NULL DEFAULT '{}'; -- JSON
-- A lobby has timers before its expiry.
UPDATE matches SET due = created_at WHERE status = 'lobby';

CREATE TEMP TABLE numbered (id TEXT PRIMARY KEY, serial INTEGER);
INSERT INTO numbered SELECT id, row_number() OVER (
    PARTITION BY coalesce(guild_id, channel_id) ORDER BY created_at, rowid
) FROM matches WHERE kind NOT IN ('daily', 'practice');
UPDATE matches SET serial = (SELECT serial FROM numbered WHERE numbered.id = matches.id);
DROP TABLE numbered;
CREATE INDEX matches_by_serial ON matches (guild_id, serial);
