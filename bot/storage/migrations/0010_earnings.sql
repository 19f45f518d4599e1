-- What each person earned and why, and why a match was not rated. Earlier results have neither.
ALTER TABLE placings ADD COLUMN earned TEXT; -- JSON
ALTER TABLE results ADD COLUMN unrated TEXT;

-- The limit on proposals.
ALTER TABLE seats ADD COLUMN proposals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN proposed_at INTEGER NOT NULL DEFAULT 0;

-- A last person who was still to claim their win is given it at the next tick.
UPDATE matches SET due = 0 WHERE pause = 'alone';

-- Settled ratings rank above provisional ones.
DROP INDEX ratings_by_points;
CREATE INDEX ratings_by_merit
    ON ratings (guild_id, game, points + 1000000 * (matches >= 5) DESC, matches DESC);

-- A mean is taken over the same scores as the best: those that could set a record. Placings do
-- not say which were private, so where a channel has both tallies the match's thread decides.
UPDATE tallies SET (scored, points) = (
    SELECT count(*), coalesce(sum(score), 0) FROM placings JOIN matches ON id = match_id
    WHERE (user_id, placings.guild_id, placings.channel_id, placings.game, +variant, solo)
        = (tallies.user_id, tallies.guild_id, tallies.channel_id, tallies.game, tallies.variant,
            tallies.solo)
    AND (
        private != (
            thread_id IS NULL OR thread_id IS lobby_id OR thread_id = matches.channel_id
            OR thread_id IN (SELECT thread_id FROM public_threads)
        )
        OR NOT EXISTS (
            SELECT 1 FROM tallies AS twin WHERE twin.private != tallies.private
            AND (twin.user_id, twin.guild_id, twin.game, twin.variant, twin.solo, twin.channel_id)
                = (tallies.user_id, tallies.guild_id, tallies.game, tallies.variant, tallies.solo,
                    tallies.channel_id)
        )
    )
);
