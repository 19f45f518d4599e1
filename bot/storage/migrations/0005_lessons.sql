-- The lessons that each person has passed or skipped.

CREATE TABLE lessons (
    user_id INTEGER NOT NULL,
    game    TEXT NOT NULL,
    lesson  TEXT NOT NULL,
    PRIMARY KEY (user_id, game, lesson)
) WITHOUT ROWID;
