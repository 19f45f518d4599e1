-- The computer's opinions of finished matches, and where practice matches began.

-- A row with no judgement is waiting for one, and those are judged in the order of their ids.
CREATE TABLE reviewed_moves (
    id        INTEGER PRIMARY KEY,
    match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    -- The move's place among those that stand, from 0.
    move      INTEGER NOT NULL,
    judgement TEXT, -- JSON
    UNIQUE (match_id, move)
);
CREATE INDEX moves_to_review ON reviewed_moves (id) WHERE judgement IS NULL;

CREATE TABLE practice_starts (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    -- The last of the events that were copied from the reviewed match.
    seq      INTEGER NOT NULL
) WITHOUT ROWID;
