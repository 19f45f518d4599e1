-- Written by release 7bae1c0 on a simulated Discord, in database format 2.
-- The test gives each of these ids to its counterpart in its own simulated Discord:
--   guild = 1456074443980800017
--   channel = 1456074443980800020
--   Ana = 1456074443980800021
--   Ben = 1456074443980800022
--   Cai = 1456074443980800023
--   Dee = 1456074443980800024
--   lobby = 1456074443980800265
--   finished hutan = 1456074443980800026
--   finished malasavia = 1456074443980800179
--   queued hutan = 1456074443980800269
--   voting malasavia = 1456074443980800287
--   daily hutan = 1456074443980800309
--   unsent malasavia = 1456074443980800321
PRAGMA application_id = 1098015343;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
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
INSERT INTO "events" VALUES('14d45c47577b',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800024,'Dee',NULL);
INSERT INTO "events" VALUES('14d45c47577b',2,'moved',1767225600,0,'person','2 yellow a6 blue c6 white b6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800021,'Ana',NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',2,'seated',1767225600,1,'start',NULL,NULL,NULL,1456074443980800022,'Ben',NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',3,'moved',1767225600,0,'person','sow a1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',4,'moved',1767225600,1,'person','sow h3 grow h4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',5,'moved',1767225600,1,'person','trade 4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',6,'moved',1767225600,1,'person','grow h5 i5 h6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',7,'moved',1767225600,0,'person','grow a2 a3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',8,'moved',1767225600,1,'person','trade 8 extend f4 f3 grow g6 j5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',9,'moved',1767225600,0,'person','trade 5 extend c5 d5 grow a4 b4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',10,'moved',1767225600,1,'person','grow j6 g5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',11,'moved',1767225600,0,'person','grow a5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',12,'moved',1767225600,1,'person','sow c2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',13,'moved',1767225600,0,'person','grow b3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',14,'moved',1767225600,1,'person','trade 7 extend b4 b3 grow f6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',15,'moved',1767225600,0,'person','trade 2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',16,'moved',1767225600,1,'person','sow j1 grow c3 i6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',17,'moved',1767225600,0,'person','trade 1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',18,'moved',1767225600,0,'person','sow d1 grow d2 d3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',19,'moved',1767225600,0,'person','grow d4 c4 e3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',20,'moved',1767225600,0,'person','grow e4 c5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('2880be6c6fe9',21,'moved',1767225600,0,'person','trade 3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('3a38f0d3fa5c',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800023,'Cai',NULL);
INSERT INTO "events" VALUES('3a38f0d3fa5c',2,'seated',1767225600,1,'start',NULL,NULL,NULL,NULL,'','easy');
INSERT INTO "events" VALUES('3a38f0d3fa5c',3,'seated',1767225600,2,'start',NULL,NULL,NULL,1456074443980800024,'Dee',NULL);
INSERT INTO "events" VALUES('3a38f0d3fa5c',4,'moved',1767225600,0,'person','trade 4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('3a38f0d3fa5c',5,'moved',1767225600,1,'computer','sow g3 grow g4@g3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('3a38f0d3fa5c',6,'moved',1767225600,2,'person','sow m2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800022,'Ben',NULL);
INSERT INTO "events" VALUES('91b72265b1f5',2,'seated',1767225600,1,'start',NULL,NULL,NULL,1456074443980800021,'Ana',NULL);
INSERT INTO "events" VALUES('91b72265b1f5',3,'moved',1767225600,0,'person','1 yellow f2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',4,'moved',1767225600,1,'person','2 red e5 blue d4 white d5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',5,'moved',1767225600,0,'person','3 blue e2 blue e1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',6,'moved',1767225600,1,'person','pangolin blue f5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',7,'moved',1767225600,1,'person','3 blue b4 grey c4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',8,'moved',1767225600,0,'person','pangolin white f3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',9,'moved',1767225600,1,'person','2 red d6 blue c6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',10,'moved',1767225600,0,'person','1 yellow c2 grey d2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',11,'moved',1767225600,0,'person','2 red d1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',12,'moved',1767225600,1,'person','3 yellow f6 blue f5 white e6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',13,'moved',1767225600,0,'person','1 red c1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',14,'moved',1767225600,1,'person','pangolin grey c5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',15,'moved',1767225600,1,'person','2 yellow b6 white a5 grey a6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',16,'moved',1767225600,0,'person','pangolin grey b2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',17,'moved',1767225600,1,'person','1 white d2 white d3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',18,'moved',1767225600,0,'person','3 blue c3 white d4 grey d3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',19,'moved',1767225600,0,'person','2 yellow a1 blue b1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',20,'moved',1767225600,1,'person','pangolin red c3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',21,'moved',1767225600,0,'person','1 red e6 blue d5 white e5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',22,'moved',1767225600,1,'person','3 white a4 white a3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',23,'moved',1767225600,1,'person','1 yellow f1 blue e2 grey e1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',24,'moved',1767225600,0,'person','2 yellow f6 white f5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',25,'moved',1767225600,1,'person','pangolin red c2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',26,'moved',1767225600,0,'person','3 white d6 grey c6',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',27,'moved',1767225600,1,'person','3 red f2 white f3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',28,'moved',1767225600,0,'person','pangolin blue d5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',29,'moved',1767225600,1,'person','1 red a1 white b1 grey b2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',30,'moved',1767225600,0,'person','2 blue b3 blue b4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',31,'moved',1767225600,0,'person','2 yellow f6 white f5',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',32,'moved',1767225600,1,'person','1 grey c1 grey d1',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',33,'moved',1767225600,0,'person','3 yellow a1 grey a2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',34,'moved',1767225600,1,'person','pangolin grey b3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',35,'moved',1767225600,1,'person','1 blue a2 white a3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',36,'moved',1767225600,0,'person','pangolin white a3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',37,'moved',1767225600,1,'person','2 grey b3 grey b2',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('91b72265b1f5',38,'moved',1767225600,0,'person','3 yellow a5 yellow a4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('99f8f845aed9',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800021,'Ana',NULL);
INSERT INTO "events" VALUES('99f8f845aed9',2,'seated',1767225600,1,'start',NULL,NULL,NULL,1456074443980800023,'Cai',NULL);
INSERT INTO "events" VALUES('99f8f845aed9',3,'moved',1767225600,0,'person','sow j1 grow j2 j3',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('99f8f845aed9',4,'moved',1767225600,1,'person','trade 4',0,NULL,NULL,NULL,NULL);
INSERT INTO "events" VALUES('9d19032b7328',1,'seated',1767225600,0,'start',NULL,NULL,NULL,1456074443980800022,'Ben',NULL);
INSERT INTO "events" VALUES('9d19032b7328',2,'seated',1767225600,1,'start',NULL,NULL,NULL,1456074443980800021,'Ana',NULL);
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
);
INSERT INTO "matches" VALUES('91b72265b1f5','hutan','{}','en',NULL,NULL,1456074443980800021,1767225600,1456074443980800017,1456074443980800020,1456074443980800026,1456074443980800026,1456074443980800175,'[]','{"tiles":[["red-square",270],["blue-circle",0],["pink-square",0],["white-square",270]],"ecosystems":[],"family":false,"stacks":[["*","RBW","BB"],["YG","RB","BG"],["*","*","YBW"],["WW","YWG","BWG"],["RBW","YB","WW"],["YBG","YW","WG"],["RWG","BB","RW"],["GG","YW","YG"],["BW","GG","YY"]]}','finished',NULL,NULL,0,'[]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false}',38,NULL,1767225600,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('2880be6c6fe9','malasavia','{}','en',NULL,NULL,1456074443980800021,1767225600,1456074443980800017,1456074443980800020,1456074443980800179,1456074443980800179,1456074443980800261,'[]','{"sheet":{"forest":["..........","..........","..........","..........",".......s..","..s..s...s","ssssssssss"],"species":["..+++..",".+++++.","++###++","++###++","...#...","...o..."],"seeds":6,"groups":[1,1,2,2,2],"group_slots":3,"boxes":["group 3","group 2","group 2","random group","up 2","up 1","left 2","right 2","random size"],"tables":{"group":["group 1","group 2","group 2","group 2","group 3","group 3"],"size":["up 1","left 2","up 2","right 2","left 3","right 3"]},"shapes":{"candelabra":["#.#","###",".#.",".o."],"windswept":["###","#..","#..","o.."],"cypress":["#","#","#","#","o"]},"missions":["floor","edges","three-trees","tall-pair","neighbours","touching","wide","ceiling","twelve","gambler"]},"dice":[5,3]}','finished',NULL,NULL,0,'[]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false}',21,NULL,1767225600,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('4bb5d3e89d32','hutan','{}','en',NULL,NULL,1456074443980800021,1767225600,1456074443980800017,1456074443980800020,1456074443980800265,NULL,NULL,'[1456074443980800023]',NULL,'lobby',NULL,NULL,0,'[]','{"began":0,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false}',0,NULL,1767225600,NULL,1767830400,NULL);
INSERT INTO "matches" VALUES('9d19032b7328','hutan','{}','en',86400,NULL,1456074443980800021,1767225600,1456074443980800017,1456074443980800020,1456074443980800269,1456074443980800269,1456074443980800274,'[]','{"tiles":[["blue-circle",90],["pink-square",90],["white-circle",270],["red-circle",90]],"ecosystems":[],"family":false,"stacks":[["YY","RB","RYG"],["GG","BW","BB"],["RWG","BWG","RR"],["BWG","WW","YBW"],["*","*","*"],["RYB","RG","WG"],["BG","RBG","YW"],["YB","RYG","YWG"],["*","WG","GG"]]}','playing',NULL,NULL,0,'[]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false}',2,0,1767225600,1767312000,1767297600,NULL);
INSERT INTO "matches" VALUES('99f8f845aed9','malasavia','{}','en',NULL,NULL,1456074443980800021,1767225600,1456074443980800017,1456074443980800020,1456074443980800287,1456074443980800287,1456074443980800301,'[]','{"sheet":{"forest":["..........","..........","..........","..........",".......s..","..s..s...s","ssssssssss"],"species":["..+++..",".+++++.","++###++","++###++","...#...","...o..."],"seeds":6,"groups":[1,1,2,2,2],"group_slots":3,"boxes":["group 3","group 2","group 2","random group","up 2","up 1","left 2","right 2","random size"],"tables":{"group":["group 1","group 2","group 2","group 2","group 3","group 3"],"size":["up 1","left 2","up 2","right 2","left 3","right 3"]},"shapes":{"candelabra":["#.#","###",".#.",".o."],"windswept":["###","#..","#..","o.."],"cypress":["#","#","#","#","o"]},"missions":["floor","edges","three-trees","tall-pair","neighbours","touching","wide","ceiling","twelve","gambler"]},"dice":[1,3]}','playing',NULL,NULL,0,'[{"id":"a7eb3d12","question":"abandon","asker_id":1456074443980800021,"asker_name":"Ana","seat":0,"waiting":[1456074443980800023]}]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false}',4,1,1767225600,NULL,1767312000,NULL);
INSERT INTO "matches" VALUES('14d45c47577b','hutan','{}','en',NULL,'2026-01-01',1456074443980800024,1767225600,1456074443980800017,1456074443980800309,NULL,1456074443980800309,1456074443980800315,'[]','{"tiles":[["red-circle",0],["blue-square",180],["pink-circle",90],["white-circle",270]],"ecosystems":[],"family":false,"stacks":[["RY","YBW","WG"],["BG","YW","RYB"],["RR","*","YB"],["RY","*","YW"],["RB","YB","RW"],["WW","RYB","BG"],["RY","WW","RBG"],["RBG","YBW","RWG"],["BG","BB","YB"],["RB","RWG","*"],["*","RW","YY"],["WG","BW","GG"],["RG","BW","YG"],["RYW","RG","YG"],["YG","RYG","RG"],["BB","YW","YY"],["RBW","RW","YBG"],["RBW","RB","YBG"]]}','playing',NULL,NULL,0,'[]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false}',2,0,1767225600,NULL,1767312000,NULL);
INSERT INTO "matches" VALUES('3a38f0d3fa5c','malasavia','{}','en',NULL,NULL,1456074443980800023,1767225600,1456074443980800017,1456074443980800020,1456074443980800321,1456074443980800321,1456074443980800327,'[]','{"sheet":{"forest":["..............","..............","..............","..............","..s...s.......","s...s....s..s.","ssssssssssssss"],"species":["..+++..",".+++++.","++###++","++###++","...#...","...o..."],"seeds":6,"groups":[1,1,2,2,2],"group_slots":3,"boxes":["group 3","group 3","group 2","group 2","random group","random group","up 2","up 2","up 1","left 2","right 2","random size","random size"],"tables":{"group":["group 1","group 2","group 2","group 2","group 3","group 3"],"size":["up 1","left 2","up 2","right 2","left 3","right 3"]},"shapes":{"candelabra":["#.#","###",".#.",".o."],"windswept":["###","#..","#..","o.."],"cypress":["#","#","#","#","o"],"parasol":["###",".#.",".#.",".o."]},"missions":["floor","edges","three-trees","tall-pair","neighbours","touching","wide","ceiling","twelve","gambler"]},"dice":[1,3,2,3]}','playing',NULL,'failing',0,'[]','{"began":1767225600,"used":0,"read_at":1767225600,"downtime":0,"excused":0,"reminded":0,"warned":false,"expired":false}',6,2,1767225600,NULL,1772409600,NULL);
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "notes" VALUES('alive',1767225600);
INSERT INTO "notes" VALUES('commands','e090e04c1bd986b852aa81fb883fa59d808d7384eb90846bd6928c5b536af876');
INSERT INTO "notes" VALUES('daily-secret','e37aa25512bd6f3208d23dcf85fc4c9c3011c5bdf2a5251109deb8c422cde401');
INSERT INTO "notes" VALUES('downtime',0);
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    lane     TEXT NOT NULL,
    notice   TEXT NOT NULL, -- JSON
    nonce    TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due      INTEGER
);
INSERT INTO "outbox" VALUES(89,'3a38f0d3fa5c','3a38f0d3fa5c','{"kind":"turn","seq":4}','42db306bc71afec79c523fc1',1,1767225602);
INSERT INTO "outbox" VALUES(90,'3a38f0d3fa5c','3a38f0d3fa5c','{"kind":"turn","seq":5,"pings":[1456074443980800024]}','d65de1f25ac9fd0f01301a92',0,NULL);
INSERT INTO "outbox" VALUES(91,'3a38f0d3fa5c','3a38f0d3fa5c','{"kind":"turn","seq":6}','2cca768f2897f09df9b7ca53',0,NULL);
CREATE TABLE people (
    user_id    INTEGER PRIMARY KEY,
    language   TEXT,
    time_zone  TEXT NOT NULL,
    quiet      TEXT, -- JSON
    reminders  TEXT NOT NULL,
    by_dm      INTEGER NOT NULL,
    away_until INTEGER NOT NULL
);
INSERT INTO "people" VALUES(1456074443980800022,'es','UTC',NULL,'usual',0,0);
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
INSERT INTO "placings" VALUES('2880be6c6fe9',0,1456074443980800017,1456074443980800020,'malasavia',0,1767225600,1456074443980800021,'Ana',0,'stayed',1,9,'standard',0,'server','{"mu":25.0,"sigma":8.333333333333334,"matches":0}','{"mu":27.635389493140497,"sigma":8.06590141354368,"matches":1}');
INSERT INTO "placings" VALUES('2880be6c6fe9',1,1456074443980800017,1456074443980800020,'malasavia',0,1767225600,1456074443980800022,'Ben',1,'stayed',2,6,'standard',0,NULL,'{"mu":25.0,"sigma":8.333333333333334,"matches":0}','{"mu":22.364610506859503,"sigma":8.06590141354368,"matches":1}');
INSERT INTO "placings" VALUES('91b72265b1f5',0,1456074443980800017,1456074443980800020,'hutan',0,1767225600,1456074443980800022,'Ben',0,'stayed',1,-36,'standard',0,'server','{"mu":25.0,"sigma":8.333333333333334,"matches":0}','{"mu":27.635389493140497,"sigma":8.06590141354368,"matches":1}');
INSERT INTO "placings" VALUES('91b72265b1f5',1,1456074443980800017,1456074443980800020,'hutan',0,1767225600,1456074443980800021,'Ana',1,'stayed',2,-36,'standard',0,'server','{"mu":25.0,"sigma":8.333333333333334,"matches":0}','{"mu":22.364610506859503,"sigma":8.06590141354368,"matches":1}');
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    -- The name without case or accents, for searches.
    folded   TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
);
INSERT INTO "players" VALUES(1,1456074443980800022,1456074443980800017,'Ben','ben');
INSERT INTO "players" VALUES(2,1456074443980800021,1456074443980800017,'Ana','ana');
CREATE TABLE plays (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    matches  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES(1456074443980800017,'hutan',1);
INSERT INTO "plays" VALUES(1456074443980800017,'malasavia',1);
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
INSERT INTO "ratings" VALUES(1456074443980800021,1456074443980800017,'hutan',2.23646105068595026912e+01,8.06590141354368,1,947);
INSERT INTO "ratings" VALUES(1456074443980800021,1456074443980800017,'malasavia',2.76353894931404973087e+01,8.06590141354368,1,1053);
INSERT INTO "ratings" VALUES(1456074443980800022,1456074443980800017,'hutan',2.76353894931404973087e+01,8.06590141354368,1,1053);
INSERT INTO "ratings" VALUES(1456074443980800022,1456074443980800017,'malasavia',2.23646105068595026912e+01,8.06590141354368,1,947);
CREATE TABLE results (
    -- The order in which matches were counted, and in which ratings are rebuilt.
    number      INTEGER PRIMARY KEY,
    match_id    TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    verdict     TEXT NOT NULL, -- JSON
    rated       INTEGER NOT NULL
);
INSERT INTO "results" VALUES(1,'91b72265b1f5',1456074443980800017,'hutan','{"scores":[-36,-36],"breakdown":[{"trees":8,"animals":0,"complete":0,"failed":-44,"ecosystems":{}},{"trees":8,"animals":0,"complete":0,"failed":-44,"ecosystems":{}}],"places":[1,2],"variant":"standard","turn_open":false,"stars":null,"target":null}',1);
INSERT INTO "results" VALUES(2,'2880be6c6fe9',1456074443980800017,'malasavia','{"scores":[9,6],"breakdown":[{"shapes":0,"missions":4,"light":5,"shaded":0},{"shapes":0,"missions":2,"light":5,"shaded":-1}],"places":[1,2],"variant":"standard","turn_open":false,"stars":null,"target":null}',1);
CREATE TABLE rivalries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT NOT NULL,
    ahead  INTEGER NOT NULL,
    level  INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (player, rival, game)
) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(1,2,'hutan',1,0,0);
INSERT INTO "rivalries" VALUES(1,2,'malasavia',0,0,1);
INSERT INTO "rivalries" VALUES(2,1,'hutan',0,0,1);
INSERT INTO "rivalries" VALUES(2,1,'malasavia',1,0,0);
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
INSERT INTO "seats" VALUES('14d45c47577b',0,1,1456074443980800024,'Dee',NULL,0,-6,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('2880be6c6fe9',0,0,1456074443980800021,'Ana',NULL,0,9,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('2880be6c6fe9',1,0,1456074443980800022,'Ben',NULL,0,6,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('3a38f0d3fa5c',0,1,1456074443980800023,'Cai',NULL,0,0,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('3a38f0d3fa5c',1,1,NULL,'','easy',0,1,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('3a38f0d3fa5c',2,1,1456074443980800024,'Dee',NULL,0,0,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('4bb5d3e89d32',0,1,1456074443980800021,'Ana',NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('4bb5d3e89d32',1,1,1456074443980800022,'Ben',NULL,0,0,0,0,0,0,NULL);
INSERT INTO "seats" VALUES('91b72265b1f5',0,0,1456074443980800022,'Ben',NULL,0,-36,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('91b72265b1f5',1,0,1456074443980800021,'Ana',NULL,0,-36,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('99f8f845aed9',0,1,1456074443980800021,'Ana',NULL,0,1,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('99f8f845aed9',1,1,1456074443980800023,'Cai',NULL,0,1,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('9d19032b7328',0,1,1456074443980800022,'Ben',NULL,0,0,0,1767225600,0,0,NULL);
INSERT INTO "seats" VALUES('9d19032b7328',1,1,1456074443980800021,'Ana',NULL,0,0,0,1767225600,0,0,'{"move":"2 red a1 blue a2","meaning":"round 0, card RB: 2 red a1 blue a2"}');
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL, -- JSON
    language TEXT,
    pace     INTEGER,
    left_at  INTEGER
);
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
INSERT INTO "tallies" VALUES(1456074443980800021,1456074443980800017,'hutan','standard',0,1456074443980800020,0,1,0,1,-36,-36,NULL);
INSERT INTO "tallies" VALUES(1456074443980800021,1456074443980800017,'malasavia','standard',0,1456074443980800020,0,1,1,1,9,9,NULL);
INSERT INTO "tallies" VALUES(1456074443980800022,1456074443980800017,'hutan','standard',0,1456074443980800020,0,1,1,1,-36,-36,NULL);
INSERT INTO "tallies" VALUES(1456074443980800022,1456074443980800017,'malasavia','standard',0,1456074443980800020,0,1,0,1,6,6,NULL);
CREATE TABLE tries (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    day      TEXT NOT NULL,
    score    INTEGER,
    UNIQUE (user_id, guild_id, game, day)
) WITHOUT ROWID;
INSERT INTO "tries" VALUES('14d45c47577b',1456074443980800024,1456074443980800017,'hutan','2026-01-01',NULL);
CREATE UNIQUE INDEX one_match_per_thread ON matches (thread_id)
    WHERE status IN ('lobby', 'playing', 'shelved') AND daily IS NULL;
CREATE INDEX matches_by_thread ON matches (thread_id, active_at);
CREATE INDEX matches_by_channel ON matches (channel_id, active_at);
CREATE INDEX matches_by_server ON matches (guild_id, status);
CREATE INDEX matches_by_deadline ON matches (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX matches_by_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX matches_by_think_at ON matches (think_at) WHERE think_at IS NOT NULL;
CREATE INDEX seats_by_user ON seats (user_id, live) WHERE user_id IS NOT NULL;
CREATE INDEX events_by_user ON events (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX outbox_by_lane ON outbox (lane, id);
CREATE INDEX outbox_by_match ON outbox (match_id);
CREATE INDEX outbox_by_due ON outbox (due) WHERE due IS NOT NULL;
CREATE INDEX servers_by_leaving ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX placings_by_user ON placings (user_id, guild_id, channel_id, finished_at)
    WHERE user_id IS NOT NULL;
CREATE INDEX placings_by_score ON placings (guild_id, game, variant, solo, score)
    WHERE variant IS NOT NULL;
CREATE INDEX players_by_server ON players (guild_id, folded, user_id);
CREATE INDEX rivalries_by_rival ON rivalries (rival);
CREATE INDEX ratings_by_points ON ratings (guild_id, game, points DESC, matches DESC);
CREATE INDEX tries_by_score ON tries (guild_id, game, day, score DESC) WHERE score IS NOT NULL;
CREATE INDEX matches_by_server_channel ON matches (guild_id, channel_id) WHERE daily IS NULL;
CREATE INDEX matches_being_played ON matches (channel_id, active_at) WHERE status = 'playing';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',91);
COMMIT;
