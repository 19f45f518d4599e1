-- The strongest computer that a winner beat, by their own moves and with no hint or undo.
ALTER TABLE placings ADD COLUMN beaten TEXT;

UPDATE placings SET beaten = (
    SELECT level FROM events JOIN results USING (match_id)
    WHERE match_id = placings.match_id AND kind = 'seated' AND cause = 'start'
    AND level IS NOT NULL AND json_extract(verdict, '$.places[' || events.seat || ']') > 1
    ORDER BY instr('easy normal hard', level) DESC LIMIT 1
) WHERE place = 1 AND variant IS NOT NULL AND NOT solo;

CREATE INDEX placings_by_level_beaten ON placings (user_id, guild_id, game, beaten)
    WHERE beaten IS NOT NULL;
