-- A database of the first version. Every later release must open it, so never change this.
CREATE TABLE rooms (
  code VARCHAR NOT NULL,
  secret VARCHAR NOT NULL,
  title VARCHAR NOT NULL,
  format VARCHAR NOT NULL,
  level VARCHAR NOT NULL,
  rounds INTEGER NOT NULL,
  minutes INTEGER NOT NULL,
  version INTEGER NOT NULL,
  racing BOOLEAN NOT NULL,
  used BIGINT NOT NULL,
  PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('SMPRMS','f33d1c3e2565efacc4f692d92d0e587e0ac0cb49b6370be136efefaa7b10b403','Club night','knockout','beginner',3,5,5,FALSE,1798174652);
CREATE TABLE alembic_version (
  version_num VARCHAR(32) NOT NULL,
  CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE players (
  room VARCHAR NOT NULL,
  number INTEGER NOT NULL,
  name VARCHAR NOT NULL,
  secret VARCHAR NOT NULL,
  PRIMARY KEY (room, number),
  FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "players" VALUES('SMPRMS',1,'Ann','86ebb13f1a5be11b86322246efe5f8c71988e44582bc6566beb2a7cf00c1e249');
INSERT INTO "players" VALUES('SMPRMS',2,'Bob','f1e6aa930abb0b088917228c817fc51167f30934ef67aa6dfa923b5b5f63a58a');
INSERT INTO "players" VALUES('SMPRMS',3,'Zoë','569a9e0dcb6157e7b1f3d3e5c4e3ac089439e020fbda5253cffe6b46a4f455be');
CREATE TABLE results (
  room VARCHAR NOT NULL,
  round INTEGER NOT NULL,
  player INTEGER NOT NULL,
  outcome VARCHAR NOT NULL,
  ms INTEGER NOT NULL,
  progress INTEGER NOT NULL,
  replay TEXT NOT NULL,
  PRIMARY KEY (room, round, player),
  FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('SMPRMS',1,2,'mine',10400,0,'AXjai4621LHUMTTQUcovSM3LzEtXitWprtWJVjIwNbAwMDQwSTQwMDA0NDAwMQABoKxxLBcDExMDw4FFjAwcTAw83AwMDABunA6i');
INSERT INTO "results" VALUES('SMPRMS',1,3,'cleared',10000,1000,'AXjai4621LHUMTTQUcovSM3LzEtXitWprtWJVjIwNbAwMDQwSTQwMDA0NDAwMQABoKyReSwXAxNOwMCwgI1UyMDBzsbEwsIO0s_JxAImWJi5GZgYWRh4uBmAgAmFACqBcHABAOXpHko');
