-- Written by release 36fed2a on a simulated Discord, in database format 9.
-- The test gives each of these ids to its counterpart in its own simulated Discord:
--   guild = 1456074443980800021
--   channel = 1456074443980800024
--   Ana = 1456074443980800025
--   Ben = 1456074443980800026
--   Cai = 1456074443980800027
--   Dee = 1456074443980800028
--   reviewed hutan = 1456074443980800051
--   table 1 = 1456074443980800138
--   table 2 = 1456074443980800140
--   table 3 = 1456074443980800142
--   sign-up = 1456074443980800133
--   standings = 1456074443980800150
PRAGMA application_id = 1098015343;
PRAGMA user_version = 9;
BEGIN TRANSACTION;
CREATE TABLE entrants (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    user_id   INTEGER,
    name      TEXT NOT NULL,
    division  INTEGER NOT NULL,
    gone      INTEGER NOT NULL,
    champion  INTEGER NOT NULL,
    call      TEXT,
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES('de3a154ed512',0,1456074443980800025,'Ana',0,0,0,NULL);
INSERT INTO "entrants" VALUES('de3a154ed512',1,1456074443980800026,'Ben',0,0,0,NULL);
INSERT INTO "entrants" VALUES('de3a154ed512',2,1456074443980800027,'Cai',0,0,0,NULL);
CREATE TABLE events (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    at       INTEGER NOT NULL,
    seat     INTEGER,
    cause    TEXT,
    move     TEXT,
    took     INTEGER,
    keep     INTEGER,
    user_id  INTEGER,
    name     TEXT,
    level    TEXT,
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
INSERT INTO "events" VALUES('2adf11cbc288',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800027,'Cai',NULL);
INSERT INTO "events" VALUES('2adf11cbc288',2,'seated',1767225600,1,'start',NULL,NULL,NULL,1456074443980800026,'Ben',NULL);
INSERT INTO "events" VALUES('2adf11cbc288',3,'seated',1767225600,2,'start',NULL,NULL,NULL,1456074443980800025,'Ana',NULL);
INSERT INTO "events" VALUES('2adf11cbc288',4,'moved',1767229200,0,'person','sow m2',3600,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2adf11cbc288',5,'moved',1767229200,1,'person','sow f1 grow f2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2adf11cbc288',6,'moved',1767229200,2,'person','trade 5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('45dda81aa40a',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800025,'Ana',NULL);
INSERT INTO "events" VALUES('45dda81aa40a',2,'seated',1767225600,1,'start',NULL,NULL,NULL,1456074443980800027,'Cai',NULL);
INSERT INTO "events" VALUES('45dda81aa40a',3,'seated',1767225600,2,'start',NULL,NULL,NULL,1456074443980800026,'Ben',NULL);
INSERT INTO "events" VALUES('91b72265b1f5',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800027,'Cai',NULL);
INSERT INTO "events" VALUES('91b72265b1f5',2,'moved',1767225600,0,'person','2 yellow d2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',3,'moved',1767225600,0,'person','3 red c3 blue d3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',4,'moved',1767225600,0,'person','1 blue b3 grey b2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',5,'moved',1767225600,0,'person','1 red f3 white f2 grey e3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',6,'moved',1767225600,0,'person','3 yellow b5 blue b4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',7,'moved',1767225600,0,'person','2 yellow d1 blue f1 grey e1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',8,'moved',1767225600,0,'person','3 blue a4 blue a5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',9,'moved',1767225600,0,'person','3 yellow c4 grey d4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',10,'moved',1767225600,0,'person','3 yellow a3 yellow a2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',11,'moved',1767225600,0,'person','3 yellow b1 blue c1 grey b2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',12,'moved',1767225600,0,'person','3 yellow c4 white c5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',13,'moved',1767225600,0,'person','2 red a6 red b6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',14,'moved',1767225600,0,'person','3 yellow d2 yellow d1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',15,'moved',1767225600,0,'person','2 yellow e4 blue f4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',16,'moved',1767225600,0,'person','1 red e5 white f5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',17,'moved',1767225600,0,'person','2 blue f4 white f5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',18,'moved',1767225600,0,'person','3 red e6 white d6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',19,'moved',1767225600,0,'person','3 blue d3 grey d4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800026,'Ben',NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',2,'seated',1767225600,1,'start',NULL,NULL,NULL,1456074443980800025,'Ana',NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',3,'seated',1767225600,2,'start',NULL,NULL,NULL,1456074443980800027,'Cai',NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',4,'moved',1767225600,0,'person','trade 8 extend d5 c5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',5,'moved',1767225600,1,'person','trade 7 extend d5 d6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',6,'moved',1767225600,2,'person','trade 2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',7,'moved',1767225600,2,'person','sow n1 grow n2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',8,'moved',1767225600,1,'person','sow i1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',9,'moved',1767225600,0,'person','sow d1 grow d2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',10,'moved',1767225600,2,'person','grow n3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',11,'moved',1767225600,1,'person','grow i2 i3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',12,'moved',1767225600,0,'person','sow g3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',13,'moved',1767225600,2,'person','sow a2 grow a3 a4 m3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',14,'moved',1767225600,1,'person','trade 13',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',15,'moved',1767225600,1,'person','extend b3 a3 c6 grow j3 h3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',16,'moved',1767225600,0,'person','trade 5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',17,'moved',1767225600,0,'person','grow d3 g4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',18,'moved',1767225600,2,'person','trade 3 grow m4 n4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',19,'moved',1767225600,1,'person','sow e2 grow j4 e3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',20,'moved',1767225600,0,'person','sow m2 grow g5 f5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',21,'moved',1767225600,2,'person','sow e1 grow a5 b5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',22,'moved',1767225600,1,'person','grow i4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',23,'moved',1767225600,0,'person','grow d4 g6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',24,'moved',1767225600,2,'person','sow c1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',25,'moved',1767225600,1,'person','sow k1 grow i5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',26,'moved',1767225600,0,'person','grow f6 g7',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',27,'moved',1767225600,2,'person','grow c2 b4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',28,'moved',1767225600,1,'person','sow m1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',29,'moved',1767225600,0,'person','trade 1 grow c3 d5 c5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('cc1b1c07724e',30,'moved',1767225600,0,'person','grow h6',0,NULL,NULL,NULL,NULL);
CREATE TABLE fixtures (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    match_id  TEXT UNIQUE REFERENCES matches ON DELETE SET NULL,
    entrants  TEXT NOT NULL, -- JSON
    outcome   TEXT,          -- JSON
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
INSERT INTO "fixtures" VALUES('de3a154ed512',1,'cc1b1c07724e','[1,0,2]','[{"place":1,"score":7,"left":false},{"place":3,"score":4,"left":false},{"place":1,"score":7,"left":false}]');
INSERT INTO "fixtures" VALUES('de3a154ed512',2,'2adf11cbc288','[2,1,0]',NULL);
INSERT INTO "fixtures" VALUES('de3a154ed512',3,'45dda81aa40a','[0,2,1]',NULL);
CREATE TABLE leagues (
    id           TEXT PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER NOT NULL,
    organiser_id INTEGER,
    title        TEXT NOT NULL,
    season       INTEGER NOT NULL,
    previous_id  TEXT,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL, -- JSON
    language     TEXT NOT NULL,
    seats        INTEGER NOT NULL,
    pace         INTEGER NOT NULL,
    days         INTEGER,
    stage        TEXT NOT NULL,
    began_at     INTEGER NOT NULL,
    closes_at    INTEGER NOT NULL,
    downtime     INTEGER NOT NULL,
    warned       INTEGER NOT NULL,
    sign_up_id   INTEGER,
    standings_id INTEGER,
    changed      INTEGER NOT NULL,
    due          INTEGER
);
INSERT INTO "leagues" VALUES('de3a154ed512',1456074443980800021,1456074443980800024,1456074443980800025,'',1,NULL,'malasavia','{}','en',3,86400,NULL,'running',1767225600,1767916800,0,0,1456074443980800133,1456074443980800150,0,1767744000);
CREATE TABLE lessons (
    user_id INTEGER NOT NULL,
    game    TEXT NOT NULL,
    lesson  TEXT NOT NULL,
    PRIMARY KEY (user_id, game, lesson)
) WITHOUT ROWID;
INSERT INTO "lessons" VALUES(1456074443980800026,'hutan','fill');
INSERT INTO "lessons" VALUES(1456074443980800026,'hutan','plant');
INSERT INTO "lessons" VALUES(1456074443980800026,'hutan','trees');
CREATE TABLE matches (
    id           TEXT PRIMARY KEY,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL, -- JSON
    language     TEXT NOT NULL,
    pace         INTEGER,
    daily        TEXT,
    host_id      INTEGER,
    created_at   INTEGER NOT NULL,
    guild_id     INTEGER,
    channel_id   INTEGER NOT NULL,
    lobby_id     INTEGER,
    thread_id    INTEGER,
    post_id      INTEGER,
    invited      TEXT NOT NULL, -- JSON
    setup        TEXT,          -- JSON
    status       TEXT NOT NULL,
    pause        TEXT,
    obstacle     TEXT,
    assisted     INTEGER NOT NULL,
    votes        TEXT NOT NULL, -- JSON
    clock        TEXT NOT NULL, -- JSON
    seq          INTEGER NOT NULL,
    mover        INTEGER,
    active_at    INTEGER NOT NULL,
    deadline     INTEGER,
    due          INTEGER,
    think_at     INTEGER
, kind TEXT NOT NULL DEFAULT 'ordinary', title TEXT NOT NULL DEFAULT '', serial INTEGER, size INTEGER, lobby TEXT NOT NULL DEFAULT '{}');
INSERT INTO "matches" VALUES('91b72265b1f5','hutan','{}','en',NULL,NULL,1456074443980800027,1767225600,1456074443980800021,1456074443980800024,1456074443980800051,1456074443980800051,1456074443980800126,'[]','{"tiles":[["blue-square",270],["pink-square",90],["white-circle",270],["red-circle",270]],"ecosystems":[],"family":false,"stacks":[["RYG","*","RBW"],["BB","YG","RB"],["BG","*","YBW"],["RWG","WW","YWG"],["BWG","RBW","YB"],["WW","YBG","YW"],["WG","RWG","BB"],["RW","YW","YG"],["BW","GG","YY"],["WG","WW","YBG"],["RG","RYB","YW"],["WG","RR","RB"],["BG","RR","YY"],["GG","YB","RYG"],["RW","RYW","RYW"],["RYB","BW","RY"],["YG","GG","RW"],["YB","RB","BG"]]}','finished',NULL,NULL,0,'[]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false,"unposted":false,"unpinged":false,"boardless":0,"told":"","nudged_at":null,"patience":0}',19,NULL,1767225600,NULL,1767312000,NULL,'ordinary','',1,NULL,'{}');
INSERT INTO "matches" VALUES('cc1b1c07724e','malasavia','{}','en',86400,NULL,1456074443980800025,1767225600,1456074443980800021,1456074443980800024,1456074443980800138,1456074443980800138,1456074443980800261,'[]','{"sheet":{"forest":["..............","..............","..............","..............","..s...s.......","s...s....s..s.","ssssssssssssss"],"species":["..+++..",".+++++.","++###++","++###++","...#...","...o..."],"seeds":6,"groups":[1,1,2,2,2],"group_slots":3,"boxes":["group 3","group 3","group 2","group 2","random group","random group","up 2","up 2","up 1","left 2","right 2","random size","random size"],"tables":{"group":["group 1","group 2","group 2","group 2","group 3","group 3"],"size":["up 1","left 2","up 2","right 2","left 3","right 3"]},"shapes":{"candelabra":["#.#","###",".#.",".o."],"windswept":["###","#..","#..","o.."],"cypress":["#","#","#","#","o"],"parasol":["###",".#.",".#.",".o."]},"missions":["floor","edges","three-trees","tall-pair","neighbours","touching","wide","ceiling","twelve","gambler"]},"dice":[5,2,3,3]}','finished',NULL,NULL,0,'[]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false,"unposted":false,"unpinged":false,"boardless":0,"told":"","nudged_at":null,"patience":0}',30,NULL,1767225600,NULL,1767312000,NULL,'league','League, table 1',2,NULL,'{}');
INSERT INTO "matches" VALUES('2adf11cbc288','malasavia','{}','en',86400,NULL,1456074443980800025,1767225600,1456074443980800021,1456074443980800024,1456074443980800140,1456074443980800140,1456089543475200011,'[]','{"sheet":{"forest":["..............","..............","..............","..............","..s...s.......","s...s....s..s.","ssssssssssssss"],"species":["..+++..",".+++++.","++###++","++###++","...#...","...o..."],"seeds":6,"groups":[1,1,2,2,2],"group_slots":3,"boxes":["group 3","group 3","group 2","group 2","random group","random group","up 2","up 2","up 1","left 2","right 2","random size","random size"],"tables":{"group":["group 1","group 2","group 2","group 2","group 3","group 3"],"size":["up 1","left 2","up 2","right 2","left 3","right 3"]},"shapes":{"candelabra":["#.#","###",".#.",".o."],"windswept":["###","#..","#..","o.."],"cypress":["#","#","#","#","o"],"parasol":["###",".#.",".#.",".o."]},"missions":["floor","edges","three-trees","tall-pair","neighbours","touching","wide","ceiling","twelve","gambler"]},"dice":[2,3,5,2]}','playing',NULL,NULL,0,'[]','{"began":1767229200,"used":0,"read_at":1767229200,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false,"unposted":false,"unpinged":false,"boardless":0,"told":"","nudged_at":null,"patience":0}',6,2,1767229200,1767315600,1767301200,NULL,'league','League, table 2',3,NULL,'{}');
INSERT INTO "matches" VALUES('45dda81aa40a','malasavia','{}','en',86400,NULL,1456074443980800025,1767225600,1456074443980800021,1456074443980800024,1456074443980800142,1456074443980800142,1456074443980800148,'[]','{"sheet":{"forest":["..............","..............","..............","..............","..s...s.......","s...s....s..s.","ssssssssssssss"],"species":["..+++..",".+++++.","++###++","++###++","...#...","...o..."],"seeds":6,"groups":[1,1,2,2,2],"group_slots":3,"boxes":["group 3","group 3","group 2","group 2","random group","random group","up 2","up 2","up 1","left 2","right 2","random size","random size"],"tables":{"group":["group 1","group 2","group 2","group 2","group 3","group 3"],"size":["up 1","left 2","up 2","right 2","left 3","right 3"]},"shapes":{"candelabra":["#.#","###",".#.",".o."],"windswept":["###","#..","#..","o.."],"cypress":["#","#","#","#","o"],"parasol":["###",".#.",".#.",".o."]},"missions":["floor","edges","three-trees","tall-pair","neighbours","touching","wide","ceiling","twelve","gambler"]},"dice":[6,6,3,4]}','playing',NULL,NULL,0,'[]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false,"unposted":false,"unpinged":false,"boardless":0,"told":"","nudged_at":null,"patience":0}',3,0,1767225600,1767312000,1767297600,NULL,'league','League, table 3',4,NULL,'{}');
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "notes" VALUES('alive',1767229200);
INSERT INTO "notes" VALUES('commands','3eb0c485df47961294e1ffef3ec4b1dc23649ec22f5aedc7452865ef96b9f8a1');
INSERT INTO "notes" VALUES('downtime',0);
CREATE TABLE "outbox" (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id   TEXT REFERENCES matches ON DELETE CASCADE,
    guild_id   INTEGER,
    channel_id INTEGER,
    user_id    INTEGER,
    lane       TEXT NOT NULL,
    notice     TEXT NOT NULL, -- JSON
    nonce      TEXT NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0,
    due        INTEGER
);
CREATE TABLE people (
    user_id    INTEGER PRIMARY KEY,
    language   TEXT,
    time_zone  TEXT NOT NULL,
    quiet      TEXT, -- JSON
    reminders  TEXT NOT NULL,
    by_dm      INTEGER NOT NULL,
    away_until INTEGER NOT NULL
);
CREATE TABLE placings (
    match_id    TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    game        TEXT NOT NULL,
    solo        INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    user_id     INTEGER,
    name        TEXT NOT NULL,
    seat        INTEGER NOT NULL,
    part        TEXT NOT NULL,
    place       INTEGER NOT NULL,
    score       INTEGER,
    variant     TEXT,
    turn        INTEGER,
    record      TEXT,
    before      TEXT, -- JSON
    after       TEXT, -- JSON
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "placings" VALUES('91b72265b1f5',0,1456074443980800021,1456074443980800024,'hutan',1,1767225600,1456074443980800027,'Cai',0,'stayed',1,-24,'standard',0,NULL,NULL,NULL);
INSERT INTO "placings" VALUES('cc1b1c07724e',0,1456074443980800021,1456074443980800024,'malasavia',0,1767225600,1456074443980800026,'Ben',0,'stayed',1,7,'standard',0,NULL,'{"mu":25.0,"sigma":8.333333333333334,"matches":0}','{"mu":27.635389493140497,"sigma":7.788847304776425,"matches":1}');
INSERT INTO "placings" VALUES('cc1b1c07724e',1,1456074443980800021,1456074443980800024,'malasavia',0,1767225600,1456074443980800025,'Ana',1,'stayed',3,4,'standard',0,NULL,'{"mu":25.0,"sigma":8.333333333333334,"matches":0}','{"mu":19.729221013719005,"sigma":7.788847304776425,"matches":1}');
INSERT INTO "placings" VALUES('cc1b1c07724e',2,1456074443980800021,1456074443980800024,'malasavia',0,1767225600,1456074443980800027,'Cai',2,'stayed',1,7,'standard',0,NULL,'{"mu":25.0,"sigma":8.333333333333334,"matches":0}','{"mu":27.635389493140497,"sigma":7.788847304776425,"matches":1}');
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    -- The name without case or accents, for searches.
    folded   TEXT NOT NULL, nickname TEXT NOT NULL DEFAULT '', username TEXT NOT NULL DEFAULT '',
    UNIQUE (user_id, guild_id)
);
INSERT INTO "players" VALUES(1,1456074443980800027,1456074443980800021,'Cai','cai','Cai','Cai');
INSERT INTO "players" VALUES(2,1456074443980800025,1456074443980800021,'Ana','ana','Ana','Ana');
INSERT INTO "players" VALUES(3,1456074443980800026,1456074443980800021,'Ben','ben','Ben','Ben');
CREATE TABLE plays (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    matches  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES(1456074443980800021,'hutan',1);
INSERT INTO "plays" VALUES(1456074443980800021,'malasavia',1);
CREATE TABLE practice_starts (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    -- The last of the events that were copied from the reviewed match.
    seq      INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE public_threads (
    thread_id INTEGER PRIMARY KEY,
    guild_id  INTEGER NOT NULL
);
CREATE TABLE ratings (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    matches  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800025,1456074443980800021,'malasavia',1.97292210137190053842e+01,7.7888473047764250623e+00,1,895);
INSERT INTO "ratings" VALUES(1456074443980800026,1456074443980800021,'malasavia',2.76353894931404973087e+01,7.7888473047764250623e+00,1,1053);
INSERT INTO "ratings" VALUES(1456074443980800027,1456074443980800021,'malasavia',2.76353894931404973087e+01,7.7888473047764250623e+00,1,1053);
CREATE TABLE results (
    -- The order in which matches were counted, and in which ratings are rebuilt.
    number      INTEGER PRIMARY KEY,
    match_id    TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    verdict     TEXT NOT NULL, -- JSON
    rated       INTEGER NOT NULL
);
INSERT INTO "results" VALUES(1,'91b72265b1f5',1456074443980800021,'hutan','{"scores":[-24],"breakdown":[{"trees":16,"animals":0,"complete":2,"failed":-42,"ecosystems":{}}],"places":[1],"variant":"standard","turn_open":false,"stars":0,"target":null}',0);
INSERT INTO "results" VALUES(2,'cc1b1c07724e',1456074443980800021,'malasavia','{"scores":[7,4,7],"breakdown":[{"shapes":0,"missions":2,"light":5,"shaded":0},{"shapes":0,"missions":1,"light":3,"shaded":0},{"shapes":0,"missions":4,"light":4,"shaded":-1}],"places":[1,3,1],"variant":"standard","turn_open":false,"stars":null,"target":null}',1);
CREATE TABLE reviewed_moves (
    id        INTEGER PRIMARY KEY,
    match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    -- The move's place among those that stand, from 0.
    move      INTEGER NOT NULL,
    judgement TEXT, -- JSON
    UNIQUE (match_id, move)
);
INSERT INTO "reviewed_moves" VALUES(1,'91b72265b1f5',0,'{"index":0,"seat":0,"played":"2 yellow d2","best":"3 white c5 red d5 blue d4","loss":9.1,"expected":74.7,"usual":[{"level":"normal","move":"1 red d5 yellow c5 grey d4","loss":0.0},{"level":"easy","move":"1 red d5 yellow c5 grey d4","loss":0.0}]}');
INSERT INTO "reviewed_moves" VALUES(2,'91b72265b1f5',1,'{"index":1,"seat":0,"played":"3 red c3 blue d3","best":"2 yellow d3 grey d4","loss":9.5,"expected":66.7,"usual":[{"level":"normal","move":"2 yellow d3 grey d4","loss":0.0},{"level":"easy","move":"2 yellow d3 grey c3","loss":1.8}]}');
INSERT INTO "reviewed_moves" VALUES(3,'91b72265b1f5',2,'{"index":2,"seat":0,"played":"1 blue b3 grey b2","best":"3 yellow d4 blue d5 white c5","loss":11.6,"expected":58.7,"usual":[{"level":"normal","move":"3 blue d4 white d5 yellow c5","loss":0.5},{"level":"easy","move":"3 yellow d4 white c4 blue b4","loss":2.2}]}');
INSERT INTO "reviewed_moves" VALUES(4,'91b72265b1f5',3,'{"index":3,"seat":0,"played":"1 red f3 white f2 grey e3","best":"1 grey d4 red d5 white c5","loss":7.8,"expected":52.8,"usual":[{"level":"normal","move":"3 yellow d4 white d5 grey c4","loss":1.4},{"level":"easy","move":"1 white b4 grey c4 red c3","loss":3.5}]}');
INSERT INTO "reviewed_moves" VALUES(5,'91b72265b1f5',4,'{"index":4,"seat":0,"played":"3 yellow b5 blue b4","best":"2 white e4 blue f4 red f3","loss":1.8,"expected":48.3,"usual":[{"level":"normal","move":"3 yellow c4 blue b4","loss":2.2},{"level":"easy","move":"1 white b4 grey b5 blue b3","loss":2.2}]}');
INSERT INTO "reviewed_moves" VALUES(6,'91b72265b1f5',5,'{"index":5,"seat":0,"played":"2 yellow d1 blue f1 grey e1","best":"1 white a2 white a3","loss":5.5,"expected":42.0,"usual":[{"level":"normal","move":"2 yellow a2 grey b2 blue b3","loss":1.2},{"level":"easy","move":"1 white d4 white e4","loss":1.1}]}');
INSERT INTO "reviewed_moves" VALUES(7,'91b72265b1f5',6,'{"index":6,"seat":0,"played":"3 blue a4 blue a5","best":"3 blue a4 blue a5","loss":0.0,"expected":42.9,"usual":[{"level":"normal","move":"3 blue a4 blue a5","loss":0.0},{"level":"easy","move":"2 white e4 red e5 grey e6","loss":4.5}]}');
INSERT INTO "reviewed_moves" VALUES(8,'91b72265b1f5',7,'{"index":7,"seat":0,"played":"3 yellow c4 grey d4","best":"3 yellow d1 grey c1","loss":4.1,"expected":36.9,"usual":[{"level":"normal","move":"3 yellow d1 grey c1","loss":0.0},{"level":"easy","move":"1 white d4 red d5","loss":5.3}]}');
INSERT INTO "reviewed_moves" VALUES(9,'91b72265b1f5',8,'{"index":8,"seat":0,"played":"3 yellow a3 yellow a2","best":"2 grey b1 grey c1","loss":4.3,"expected":32.5,"usual":[{"level":"normal","move":"2 grey b1 grey c1","loss":0.0},{"level":"easy","move":"2 grey b1 grey c1","loss":0.0}]}');
INSERT INTO "reviewed_moves" VALUES(10,'91b72265b1f5',9,'{"index":9,"seat":0,"played":"3 yellow b1 blue c1 grey b2","best":"3 yellow c4 grey d4 blue b4","loss":6.0,"expected":27.5,"usual":[{"level":"normal","move":"3 yellow c4 grey d4 blue b4","loss":0.0},{"level":"easy","move":"1 white b1 grey b2","loss":5.9}]}');
INSERT INTO "reviewed_moves" VALUES(11,'91b72265b1f5',10,'{"index":10,"seat":0,"played":"3 yellow c4 white c5","best":"2 yellow c4 red c3 blue b4","loss":4.6,"expected":21.2,"usual":[{"level":"normal","move":"2 yellow c4 red c3 blue b4","loss":0.0},{"level":"easy","move":"1 grey e4 red e5","loss":2.5}]}');
INSERT INTO "reviewed_moves" VALUES(12,'91b72265b1f5',11,'{"index":11,"seat":0,"played":"2 red a6 red b6","best":"3 red b6 blue a6","loss":13.8,"expected":4.6,"usual":[{"level":"normal","move":"3 red b6 blue a6","loss":0.0},{"level":"easy","move":"3 red c3 blue d3","loss":2.9}]}');
INSERT INTO "reviewed_moves" VALUES(13,'91b72265b1f5',12,'{"index":12,"seat":0,"played":"3 yellow d2 yellow d1","best":"3 yellow a2 yellow a3 animal a3 blue a4 blue b3","loss":2.1,"expected":2.0,"usual":[{"level":"normal","move":"3 yellow a2 yellow a3 animal a3 blue a4 blue b3","loss":0.0},{"level":"easy","move":"2 red f3 red f4","loss":5.2}]}');
INSERT INTO "reviewed_moves" VALUES(14,'91b72265b1f5',13,'{"index":13,"seat":0,"played":"2 yellow e4 blue f4","best":"2 yellow a3 blue a4","loss":9.7,"expected":-5.8,"usual":[{"level":"normal","move":"2 yellow a3 blue a4","loss":0.0},{"level":"easy","move":"2 yellow a3 blue b3","loss":1.5}]}');
INSERT INTO "reviewed_moves" VALUES(15,'91b72265b1f5',14,'{"index":14,"seat":0,"played":"1 red e5 white f5","best":"3 yellow b5 white c5 red b6","loss":5.5,"expected":-15.0,"usual":[{"level":"normal","move":"3 yellow b5 white c5 red b6","loss":0.0},{"level":"easy","move":"3 white c5 yellow b5 red b6","loss":0.0}]}');
INSERT INTO "reviewed_moves" VALUES(16,'91b72265b1f5',15,'{"index":15,"seat":0,"played":"2 blue f4 white f5","best":"1 yellow a3 blue b3 red c3","loss":1.5,"expected":-15.5,"usual":[{"level":"normal","move":"1 yellow b5 blue a5 red a6","loss":0.2},{"level":"easy","move":"3 red e5 yellow e6","loss":5.1}]}');
INSERT INTO "reviewed_moves" VALUES(17,'91b72265b1f5',16,'{"index":16,"seat":0,"played":"3 red e6 white d6","best":"1 yellow e4 grey d4","loss":5.8,"expected":-22.1,"usual":[{"level":"normal","move":"3 white f2 red f3","loss":0.2},{"level":"easy","move":"1 yellow a2 grey a1","loss":1.5}]}');
INSERT INTO "reviewed_moves" VALUES(18,'91b72265b1f5',17,'{"index":17,"seat":0,"played":"3 blue d3 grey d4","best":"3 blue d3 grey d4","loss":0.0,"expected":-24.0,"usual":[{"level":"normal","move":"3 grey d4 blue d3","loss":0.0},{"level":"easy","move":"1 blue a4 yellow a3","loss":0.0}]}');
CREATE TABLE rivalries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT NOT NULL,
    ahead  INTEGER NOT NULL,
    level  INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (player, rival, game)
) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(1,2,'malasavia',1,0,0);
INSERT INTO "rivalries" VALUES(1,3,'malasavia',0,1,0);
INSERT INTO "rivalries" VALUES(2,1,'malasavia',0,0,1);
INSERT INTO "rivalries" VALUES(2,3,'malasavia',0,0,1);
INSERT INTO "rivalries" VALUES(3,1,'malasavia',0,1,0);
INSERT INTO "rivalries" VALUES(3,2,'malasavia',1,0,0);
CREATE TABLE seats (
    match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    -- Whether the match is unfinished, so that a person's list never reads their history.
    live       INTEGER NOT NULL,
    user_id    INTEGER,
    name       TEXT NOT NULL,
    level      TEXT,
    vacated    INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    timeouts   INTEGER NOT NULL,
    active_at  INTEGER NOT NULL,
    away_until INTEGER NOT NULL,
    away_used  INTEGER NOT NULL,
    plan       TEXT, -- JSON
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('2adf11cbc288',0,1,1456074443980800027,'Cai',NULL,0,0,0,1767229200,0,0,NULL);
INSERT INTO "seats" VALUES('2adf11cbc288',1,1,1456074443980800026,'Ben',NULL,0,1,0,1767229200,0,0,NULL);
INSERT INTO "seats" VALUES('2adf11cbc288',2,1,1456074443980800025,'Ana',NULL,0,1,0,1767229200,0,0,NULL);
INSERT INTO "seats" VALUES('45dda81aa40a',0,1,1456074443980800025,'Ana',NULL,0,0,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('45dda81aa40a',1,1,1456074443980800027,'Cai',NULL,0,0,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('45dda81aa40a',2,1,1456074443980800026,'Ben',NULL,0,0,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('91b72265b1f5',0,0,1456074443980800027,'Cai',NULL,0,-24,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('cc1b1c07724e',0,0,1456074443980800026,'Ben',NULL,0,7,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('cc1b1c07724e',1,0,1456074443980800025,'Ana',NULL,0,4,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('cc1b1c07724e',2,0,1456074443980800027,'Cai',NULL,0,7,0,1767225600,0,0,NULL);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL, -- JSON
    language TEXT,
    pace     INTEGER,
    left_at  INTEGER
, results_channel_id INTEGER, role_id INTEGER, role_pinged_at INTEGER NOT NULL DEFAULT 0);
CREATE TABLE tallies (
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    game       TEXT NOT NULL,
    variant    TEXT NOT NULL,
    solo       INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    private    INTEGER NOT NULL,
    matches    INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    scored     INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    best       INTEGER,
    stars      INTEGER,
    PRIMARY KEY (user_id, guild_id, game, variant, solo, channel_id, private)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1456074443980800025,1456074443980800021,'malasavia','standard',0,1456074443980800024,0,1,0,1,4,4,NULL);
INSERT INTO "tallies" VALUES(1456074443980800026,1456074443980800021,'malasavia','standard',0,1456074443980800024,0,1,1,1,7,7,NULL);
INSERT INTO "tallies" VALUES(1456074443980800027,1456074443980800021,'hutan','standard',1,1456074443980800024,0,1,0,1,-24,-24,0);
INSERT INTO "tallies" VALUES(1456074443980800027,1456074443980800021,'malasavia','standard',0,1456074443980800024,0,1,1,1,7,7,NULL);
CREATE TABLE tries (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    day      TEXT NOT NULL,
    score    INTEGER,
    UNIQUE (user_id, guild_id, game, day)
) WITHOUT ROWID;
CREATE INDEX matches_by_thread ON matches (thread_id, active_at);
CREATE INDEX matches_by_channel ON matches (channel_id, active_at);
CREATE INDEX matches_by_server ON matches (guild_id, status);
CREATE INDEX matches_by_deadline ON matches (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX matches_by_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX matches_by_think_at ON matches (think_at) WHERE think_at IS NOT NULL;
CREATE INDEX seats_by_user ON seats (user_id, live) WHERE user_id IS NOT NULL;
CREATE INDEX events_by_user ON events (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX servers_by_leaving ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX placings_by_user ON placings (user_id, guild_id, channel_id, finished_at)
    WHERE user_id IS NOT NULL;
CREATE INDEX placings_by_score ON placings (guild_id, game, variant, solo, score)
    WHERE variant IS NOT NULL;
CREATE INDEX players_by_server ON players (guild_id, folded, user_id);
CREATE INDEX rivalries_by_rival ON rivalries (rival);
CREATE INDEX ratings_by_points ON ratings (guild_id, game, points DESC, matches DESC);
CREATE INDEX tries_by_score ON tries (guild_id, game, day, score DESC) WHERE score IS NOT NULL;
CREATE INDEX matches_being_played ON matches (channel_id, active_at) WHERE status = 'playing';
CREATE UNIQUE INDEX one_match_per_thread ON matches (thread_id)
    WHERE status IN ('lobby', 'playing', 'shelved') AND kind NOT IN ('daily', 'practice');
CREATE INDEX matches_by_server_channel ON matches (guild_id, channel_id)
    WHERE kind NOT IN ('daily', 'practice');
CREATE INDEX outbox_by_lane ON outbox (lane, id);
CREATE INDEX outbox_by_match ON outbox (match_id);
CREATE INDEX outbox_by_due ON outbox (due) WHERE due IS NOT NULL;
CREATE INDEX matches_by_serial ON matches (guild_id, serial);
CREATE INDEX outbox_posts_by_due ON outbox (due) WHERE due IS NOT NULL AND lane = match_id;
CREATE INDEX outbox_others_by_due ON outbox (due) WHERE due IS NOT NULL AND lane IS NOT match_id;
CREATE INDEX matches_with_titles ON matches (guild_id, active_at, title) WHERE title != '';
CREATE INDEX moves_to_review ON reviewed_moves (id) WHERE judgement IS NULL;
CREATE INDEX leagues_by_server ON leagues (guild_id, began_at);
CREATE INDEX leagues_by_due ON leagues (due) WHERE due IS NOT NULL;
CREATE INDEX entrants_by_user ON entrants (user_id) WHERE user_id IS NOT NULL;
CREATE TRIGGER league_follows_match AFTER UPDATE OF status, thread_id ON matches
WHEN new.kind = 'league' AND (new.status != old.status OR new.thread_id IS NOT old.thread_id)
BEGIN
    UPDATE leagues SET due = 0 WHERE id = (SELECT league_id FROM fixtures WHERE match_id = new.id);
END;
CREATE TRIGGER league_follows_entrant AFTER UPDATE OF user_id ON entrants
WHEN new.user_id IS NULL AND old.user_id IS NOT NULL
BEGIN
    UPDATE leagues SET due = 0, changed = 1 WHERE id = new.league_id AND due IS NOT NULL;
END;
CREATE TRIGGER league_follows_organiser AFTER UPDATE OF organiser_id ON leagues
WHEN new.organiser_id IS NULL AND old.organiser_id IS NOT NULL
BEGIN
    UPDATE leagues SET due = 0, changed = 1 WHERE id = new.id AND due IS NOT NULL;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',73);
COMMIT;
