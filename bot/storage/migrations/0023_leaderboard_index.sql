-- A place is a count of the rows above. With `points` in the index, that count skips the table.
DROP INDEX ratings_by_merit;
CREATE INDEX ratings_by_merit ON ratings
    (guild_id, game, points + 1000000 * (matches >= 5) DESC, matches DESC, user_id, points);
