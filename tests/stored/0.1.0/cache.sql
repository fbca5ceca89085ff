BEGIN TRANSACTION;
CREATE TABLE replies (key TEXT PRIMARY KEY, model TEXT NOT NULL, created REAL NOT NULL, reply TEXT NOT NULL);
INSERT INTO "replies" VALUES('0e2860fefc08b88e5a751f729fb124aa7e33f008e5967390ed0f4a8a17698974','claude:stored',1.79819017132834839825e+09,'{"text": "<judgment><rubric_dimensions><dimension><name>accuracy</name><score>3</score><reasoning>It earns a 3.</reasoning></dimension><dimension><name>tone</name><score>4</score><reasoning>It earns a 4.</reasoning></dimension></rubric_dimensions><issues></issues><summary>Judged.</summary></judgment>", "ending": "complete", "stop_reason": "end_turn", "model": "stored", "usage": {"input_tokens": 120, "output_tokens": 60, "cache_read_tokens": 0, "cache_write_tokens": 0}, "session_id": null, "cost_usd": null}');
CREATE TABLE results (key TEXT PRIMARY KEY, result TEXT NOT NULL);
CREATE TABLE submitted (key TEXT PRIMARY KEY, provider TEXT NOT NULL, model TEXT NOT NULL, batch TEXT NOT NULL, run TEXT NOT NULL, cost REAL, outcome TEXT);
CREATE INDEX submitted_by_batch ON submitted (batch);
COMMIT;
PRAGMA user_version = 4;
