-- The earliest that a letter may have reached Discord without the bot hearing of it: in a try that
-- failed, or just before a crash.
ALTER TABLE outbox ADD COLUMN tried_at INTEGER;
