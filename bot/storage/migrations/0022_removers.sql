-- Who took others off a league's sign-up. It is apart from `entrants`, since they may join later.

CREATE TABLE removers (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    PRIMARY KEY (league_id, user_id)
) WITHOUT ROWID;
