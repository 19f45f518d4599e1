-- The timers ask whether any vote is counting time.
CREATE INDEX matches_with_votes ON matches (id) WHERE votes != '[]';

-- Its players have been told that it cannot be read.
ALTER TABLE matches ADD COLUMN unreadable INTEGER NOT NULL DEFAULT 0;
