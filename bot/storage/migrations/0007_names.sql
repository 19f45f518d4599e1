-- Players are known from when they first sit down. Where two in a server share a nickname, their
-- `name` has their username too. `folded` is that of the nickname.

ALTER TABLE players ADD COLUMN nickname TEXT NOT NULL DEFAULT '';
-- Empty until its owner next uses the bot.
ALTER TABLE players ADD COLUMN username TEXT NOT NULL DEFAULT '';
UPDATE players SET nickname = name;

CREATE INDEX matches_with_titles ON matches (guild_id, active_at, title) WHERE title != '';
