-- The pace to which a match that has gone live goes back.
ALTER TABLE matches ADD COLUMN slow_pace INTEGER;
