-- What is left of erasures. A mark names nobody: it can only be tested against an id.

-- The people and servers that were erased, so that a restored backup can be rid of them too.
CREATE TABLE erasures (
    mark TEXT PRIMARY KEY
) WITHOUT ROWID;

-- The tries that erased people had at a daily deal, until that day ends.
CREATE TABLE erased_tries (
    day  TEXT NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;

-- Erasing a person must not read every match.
CREATE INDEX matches_by_host ON matches (host_id) WHERE host_id IS NOT NULL;
