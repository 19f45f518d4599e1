-- The timers ask whether any vote is counting time.
CREATE INDEX matches_with_votes ON matches (id) WHERE votes != '[]';
