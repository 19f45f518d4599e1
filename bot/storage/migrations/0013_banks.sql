-- Time banks take the place of the closing day's play-out, and of the warning of it.

ALTER TABLE seats ADD COLUMN bank INTEGER;
ALTER TABLE seats ADD COLUMN low_bank INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;

-- A season that is under way shares out the time that it has left, at its next tick.
ALTER TABLE leagues RENAME COLUMN warned TO has_banks;
UPDATE leagues SET has_banks = 0;
UPDATE leagues SET due = 0 WHERE stage IN ('starting', 'running');

UPDATE entrants SET call = NULL WHERE call = 'warning';
UPDATE outbox SET notice = replace(notice, '"league-call-warning"', '"league-call-start"')
WHERE match_id IS NULL;
