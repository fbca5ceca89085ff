BEGIN TRANSACTION;
CREATE TABLE drawn (rater TEXT PRIMARY KEY, key TEXT);
INSERT INTO "drawn" VALUES('rater_2','47a7645b16f5307c22f5');
CREATE TABLE opened (rater TEXT, key TEXT, PRIMARY KEY (rater, key));
INSERT INTO "opened" VALUES('rater_1','47a7645b16f5307c22f5');
COMMIT;
PRAGMA user_version = 1;
