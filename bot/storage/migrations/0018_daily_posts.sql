-- Each server's daily post. The row stays when it is turned off, so that turning it on again gives
-- no second post that day.

CREATE TABLE daily_posts (
    guild_id      INTEGER PRIMARY KEY,
    channel_id    INTEGER,
    manager_id    INTEGER,
    language      TEXT NOT NULL,
    hour          INTEGER NOT NULL,
    time_zone     TEXT NOT NULL,
    set_at        INTEGER NOT NULL,
    posted_at     INTEGER NOT NULL,
    week_began_at INTEGER NOT NULL,
    refused       INTEGER NOT NULL,
    due           INTEGER
);
CREATE INDEX daily_posts_by_due ON daily_posts (due) WHERE due IS NOT NULL;
