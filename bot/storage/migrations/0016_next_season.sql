-- Whether the next season's sign-up opens by itself when this one ends.
ALTER TABLE leagues ADD COLUMN renews INTEGER NOT NULL DEFAULT 1;
