BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE callbacks (
	wake_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY (wake_id, id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
CREATE TABLE deliveries (
	id TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	destination_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	address TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	error TEXT, 
	revision INTEGER NOT NULL, 
	whole BOOLEAN NOT NULL, 
	remind BOOLEAN NOT NULL, 
	errand INTEGER, 
	due_at DOUBLE, 
	attempts INTEGER NOT NULL, 
	sent_at DOUBLE, 
	ended_at DOUBLE, 
	link TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE, 
	UNIQUE (link)
);
INSERT INTO "deliveries" VALUES('dl_1a2c95f9e2df5f9725aecea73aae45f72080b49e4b4','wk_1a2c95f9e2df034e2fb4f3e0c7b2d4b54242bd8908d','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1798674816.57191,1.79867487769005322461e+09,'514bf89e1ae66f2aa97fd169872c8bb57fc25df20d57648cdee9d2b1f10413db');
INSERT INTO "deliveries" VALUES('dl_1a2c9608d1915aee01bb901ef078ab83eb945496fd0','wk_1a2c9608d186012ddeb993b0fc9c29fb00f1d0dc6cd','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79867481672505497933e+09,NULL,'833191f74e648e57131b7c55dc48ae418d394e580d564d9e1e376288e6262eb9');
INSERT INTO "deliveries" VALUES('dl_1a2c9608d448c78fb38cc20a4966de3bde6f2c941f2','wk_1a2c9608d443af07713228495ae3c022635c14556dd','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79867481676872801787e+09,1.79867487778541874886e+09,'65b3223b1ebceb7fa136a049d9d42f91b42a360225fba997a77ea51ddb15a3c0');
INSERT INTO "deliveries" VALUES('dl_1a2c9608d4c2f8d433b10c7722ba3e332eabc5c3743','wk_1a2c9608d4c5d8058212bbbaad947669579da8fb04a','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79867481678235292437e+09,1.79867487779083156588e+09,'c0f553f0816849e7ec4033926054b644ae4f3962a78236ad16279879dff42d2c');
INSERT INTO "deliveries" VALUES('dl_1a2c9608d51ea12667f592777422881024a27036710','wk_1a2c9608d5161aec2fcc532fa1506196a0dd976d953','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.7986748168182048798e+09,NULL,'b593d6083f8ae1e42cf35c70528b9a2bb369743adaf36963626c0898a01bb46c');
INSERT INTO "deliveries" VALUES('dl_1a2c9608d6629e8c82200908b4eddbbfc661506720b','wk_1a2c9608d65d16b1321b0a142fb92f85c605f987d73','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79867487780513381958e+09,'a2973875037ddea7ef0ec80861774f0753599431f65acecee4dc0e069097dd21');
INSERT INTO "deliveries" VALUES('dl_1a2c9608d8071816619681f5d22f58aec54ca22b1d7','wk_1a2c9608d804063e1aa0290bd1e186355cc61de5caf','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79867487783108925816e+09,'3e8a2157629d78341a62964834e99c2011e3b48f525874b20f792013bb0fdcb7');
INSERT INTO "deliveries" VALUES('dl_1a2c9608d937c2dd5bc41e881160a593725ed7830e2','wk_1a2c9608d933e935c9d69de9a78cb84b0b605992409','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.7986748168489649296e+09,1.79867487785085916522e+09,'e36265c59b4766d5e661e3410f9d94f3e45681e30a3664995d9e0d9f7c95cb84');
INSERT INTO "deliveries" VALUES('dl_1a2c9608da35f9b39f8b7e307f9968b650dc5c781e6','wk_1a2c9608da34d69721a527583a37d0e620c69551336','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79867481688741350171e+09,0.0,'fd24eafff10c28122d2808421c4756b8fc2ae86c6231c4a9f7517d5d0b6f7ee5');
INSERT INTO "deliveries" VALUES('dl_1a2c9608dad2b21a9887a319025401af6648ad6d2df','wk_1a2c9608dadab59517fd01958faac0983331ebd4127','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79867481687479782107e+09,NULL,'cddce2691c281bf88c5685e7e406da9f774fa4f6bb582fe9e92f2281cd854d77');
INSERT INTO "deliveries" VALUES('dl_1a2c9608df395610452cd541f96683f0eb78f5dc276','wk_1a2c9608df351ee249cdc155d5e982b20540db000f0','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79867481694327139857e+09,NULL,'8a2c1ad970666ec841aa64eb764e2f46a4b746a641cfa66f25d38280fb2dcd0d');
CREATE TABLE destinations (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	address TEXT NOT NULL, 
	from_settings BOOLEAN NOT NULL, 
	problem TEXT, person_id TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (workspace_id, name)
);
INSERT INTO "destinations" VALUES('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','ws_default','telegram','telegram','-4001',1,NULL,NULL);
CREATE TABLE drafts (
	wake_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	note TEXT, 
	awaiting TEXT, 
	prompted_at DOUBLE NOT NULL, sheet TEXT, 
	PRIMARY KEY (wake_id, author), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('wk_1a2c9608dadab59517fd01958faac0983331ebd4127','telegram -4001 1001',NULL,'reply',1.79867487792525386804e+09,'{"entries":{"0":["Otter"]},"at":1}');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default','wk_1a2c95f9e2df034e2fb4f3e0c7b2d4b54242bd8908d',1.79867481655787706373e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default','wk_1a2c95f9e2df034e2fb4f3e0c7b2d4b54242bd8908d',1.79867481657990121836e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(3,'ws_default','wk_1a2c95f9e2df034e2fb4f3e0c7b2d4b54242bd8908d',1.79867487769027352331e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(4,'ws_default',NULL,1.79867487771140885355e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(5,'ws_default',NULL,1.79867487771748328206e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2c9608d186012ddeb993b0fc9c29fb00f1d0dc6cd',1.79867487772118639938e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(7,'ws_default','wk_1a2c9608d186012ddeb993b0fc9c29fb00f1d0dc6cd',1.79867487772874474526e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(8,'ws_default','wk_1a2c9608d186012ddeb993b0fc9c29fb00f1d0dc6cd',1.79867487773144054414e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(9,'ws_default',NULL,1.79867487775146818159e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(10,'ws_default',NULL,1.79867487775620293619e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(11,'ws_default',NULL,1.79867487776052355761e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO "events" VALUES(12,'ws_default','wk_1a2c9608d443af07713228495ae3c022635c14556dd',1.79867487776443886753e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(13,'ws_default','wk_1a2c9608d4c5d8058212bbbaad947669579da8fb04a',1.79867487777266979215e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(14,'ws_default','wk_1a2c9608d443af07713228495ae3c022635c14556dd',1.79867487777574729915e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2c9608d5161aec2fcc532fa1506196a0dd976d953',1.79867487777761197089e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2c9608d443af07713228495ae3c022635c14556dd',1.79867487778551554677e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2c9608d4c5d8058212bbbaad947669579da8fb04a',1.79867487778953456878e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2c9608d4c5d8058212bbbaad947669579da8fb04a',1.79867487779094862936e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2c9608d65d16b1321b0a142fb92f85c605f987d73',1.79867487779852199556e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2c9608d65d16b1321b0a142fb92f85c605f987d73',1.79867487780613803868e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2c9608d65d16b1321b0a142fb92f85c605f987d73',1.79867487780613803868e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2c9608d6d69733dbe6c1e5c2b4b65cda1dd2136b8","until":1798678477.8051338}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2c9608d65d16b1321b0a142fb92f85c605f987d73',1.79867487781446552278e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2c9608d804063e1aa0290bd1e186355cc61de5caf',1798674877.82487,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2c9608d5161aec2fcc532fa1506196a0dd976d953',1.79867487782941579818e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2c9608d804063e1aa0290bd1e186355cc61de5caf',1.79867487783207559591e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2c9608d933e935c9d69de9a78cb84b0b605992409',1.79867487784331822392e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(27,'ws_default','wk_1a2c9608d933e935c9d69de9a78cb84b0b605992409',1.79867487785100793832e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO "events" VALUES(28,'ws_default','wk_1a2c9608d933e935c9d69de9a78cb84b0b605992409',1.79867487785626554487e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(29,'ws_default','wk_1a2c9608da34d69721a527583a37d0e620c69551336',1.79867487785943412775e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(30,'ws_default','wk_1a2c9608dadab59517fd01958faac0983331ebd4127',1.79867487786978673932e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(31,'ws_default','wk_1a2c9608dadab59517fd01958faac0983331ebd4127',1.79867487787822365758e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(32,'ws_default','wk_1a2c9608da34d69721a527583a37d0e620c69551336',1.79867487789095354083e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(33,'ws_default','wk_1a2c9608df351ee249cdc155d5e982b20540db000f0',1.79867487793943452841e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(34,'ws_default','wk_1a2c9608df351ee249cdc155d5e982b20540db000f0',1.79867487794741559028e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2c9608d6d69733dbe6c1e5c2b4b65cda1dd2136b8','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79867847780513381958e+09,'{"id":"gr_1a2c9608d6d69733dbe6c1e5c2b4b65cda1dd2136b8","workspace_id":"ws_default","wake_id":"wk_1a2c9608d65d16b1321b0a142fb92f85c605f987d73","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798678477.8051338}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2c9608df351ee249cdc155d5e982b20540db000f0','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
CREATE TABLE identities (
	channel TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (channel, user_id, workspace_id), 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
CREATE TABLE marks (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY ("key")
);
INSERT INTO "marks" VALUES('caught up telegram','1798674877.588939',NULL);
INSERT INTO "marks" VALUES('channel telegram offset:83776f0d720cbb43','502 1798674816',NULL);
INSERT INTO "marks" VALUES('seen telegram -4001 11','',1.80256287792285418512e+09);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2c95f9e2df5f9725aecea73aae45f72080b49e4b4','card','1');
INSERT INTO "messages" VALUES('dl_1a2c9608d1915aee01bb901ef078ab83eb945496fd0','card','2');
INSERT INTO "messages" VALUES('dl_1a2c9608d448c78fb38cc20a4966de3bde6f2c941f2','card','3');
INSERT INTO "messages" VALUES('dl_1a2c9608d4c2f8d433b10c7722ba3e332eabc5c3743','card','4');
INSERT INTO "messages" VALUES('dl_1a2c9608d51ea12667f592777422881024a27036710','picture','5');
INSERT INTO "messages" VALUES('dl_1a2c9608d51ea12667f592777422881024a27036710','card','6');
INSERT INTO "messages" VALUES('dl_1a2c9608d937c2dd5bc41e881160a593725ed7830e2','card','7');
INSERT INTO "messages" VALUES('dl_1a2c9608dad2b21a9887a319025401af6648ad6d2df','card','8');
INSERT INTO "messages" VALUES('dl_1a2c9608da35f9b39f8b7e307f9968b650dc5c781e6','card','9');
INSERT INTO "messages" VALUES('dl_1a2c9608dad2b21a9887a319025401af6648ad6d2df','sheet 1001','12');
INSERT INTO "messages" VALUES('dl_1a2c9608df395610452cd541f96683f0eb78f5dc276','card','13');
CREATE TABLE passes (
	fingerprint TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	expires_at DOUBLE, 
	used_by TEXT, device TEXT, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "passes" VALUES('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0','owner_key','person_owner',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('9d57f823273e003eaffc7c629ec70dca328bf496abdd2338bd615356ca764cf6','key','person_1a2c9608d0ef98fba4ed69435d6dfc3cf89ad83b564',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('78dc7329d6bda4d637a9d79e55b9f9b435ea0b5af10f80a8d1169fa965e12a70','key','person_1a2c9608d372e486e1d15cbc7e4033b9b1124089cc7',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79867481645373129849e+09);
INSERT INTO "people" VALUES('person_1a2c9608d0ef98fba4ed69435d6dfc3cf89ad83b564','ws_default','Sam','member',1.79867487771047019958e+09);
INSERT INTO "people" VALUES('person_1a2c9608d372e486e1d15cbc7e4033b9b1124089cc7','ws_default','Zoë','member',1.79867487775107741353e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2c9608d5161aec2fcc532fa1506196a0dd976d953','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
CREATE TABLE signing_keys (
	seq INTEGER NOT NULL, 
	kid TEXT NOT NULL, 
	public TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (kid)
);
INSERT INTO "signing_keys" VALUES(1,'ec1e88b7714f5ecc','{"x": "SP9lVf_HEpeZmYcNr4LzikYYt3xp0eC3ZykfZtXoHc8", "kty": "OKP", "crv": "Ed25519", "kid": "ec1e88b7714f5ecc", "alg": "EdDSA", "use": "sig"}','GSdEV3jABpvnD3baqYAhjfnrC3X83x4Y8UmAkqTPzvrKFwZRWSNFETGsAugIKtXoPPTzAwiU8QK5kbxLKFRcHTYXOGFctyPDbrSPo4O-a8U=');
CREATE TABLE tokens (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	severity_floor TEXT, 
	created_at DOUBLE NOT NULL, 
	fingerprint TEXT NOT NULL, 
	revoked_at DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (fingerprint)
);
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79867481645373129849e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL);
INSERT INTO "tokens" VALUES('tok_1a2c9608d3cef8a90085757777c688e3a7c24a4e8a4','ws_default','nightly','high',1.79867487775625419614e+09,'fbe6b13281dd92b14c8225f8638e4624e66186f4ca60e62cf7bf223e2cfacef8',NULL);
CREATE TABLE wakes (
	seq INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	token_id TEXT, 
	status TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	thread TEXT, 
	created_at DOUBLE NOT NULL, 
	decided_at DOUBLE, 
	due_at DOUBLE, 
	joinable_digest TEXT, 
	words TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (id)
);
INSERT INTO "wakes" VALUES(1,'wk_1a2c95f9e2df034e2fb4f3e0c7b2d4b54242bd8908d','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1798674816.55761,1.79867487769005322461e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2c95f9e2df034e2fb4f3e0c7b2d4b54242bd8908d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674816.55761,"expires_at":1798674876.55761,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674877.6900532,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImVjMWU4OGI3NzE0ZjVlY2MiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk1ZjllMmRmMDM0ZTJmYjRmM2UwYzdiMmQ0YjU0MjQyYmQ4OTA4ZCIsImlhdCI6MTc5ODY3NDg3Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.c7Wz-J0bUXGoNLRKxZiGqLBVY1FqFc_doLFAJZWr4I2V_Utin__6MXEDmnx3bbsTbvfl7OabGAYl8QZbI1jACA","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798674876.55761}');
INSERT INTO "wakes" VALUES(2,'wk_1a2c9608d186012ddeb993b0fc9c29fb00f1d0dc6cd','ws_default','tok_api_key','pending','medium','agent',NULL,1.79867487772099065778e+09,NULL,1.79867547772099065778e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2c9608d186012ddeb993b0fc9c29fb00f1d0dc6cd","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798674877.7209907,"expires_at":1798761277.7209907,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798675477.7209907,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"2485d0b82aa15349b12feee4","successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(3,'wk_1a2c9608d443af07713228495ae3c022635c14556dd','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79867487776421022416e+09,1.79867487778541874886e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2c9608d443af07713228495ae3c022635c14556dd","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.7642102,"expires_at":1798682077.7642102,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674877.7854187,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImVjMWU4OGI3NzE0ZjVlY2MiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDhkNDQzYWYwNzcxMzIyODQ5NWFlM2MwMjI2MzVjMTQ1NTZkZCIsImlhdCI6MTc5ODY3NDg3Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.-DAn4ceVfOtKaQG0MicCLidDUHxzbQk4RfUNvqskeAmeuazYaw4PXmjsq_-dxj6v-U3eac8SJMj5N-bTUQ5VBw","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(4,'wk_1a2c9608d4c5d8058212bbbaad947669579da8fb04a','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79867487777247357367e+09,1.79867487779083156588e+09,1.79867847779083156588e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2c9608d4c5d8058212bbbaad947669579da8fb04a","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.7724736,"expires_at":1798682077.7724736,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674877.7908316,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"vmfpgI8R-KMmMTtGV7qZzpZ6PebD7w==","cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImVjMWU4OGI3NzE0ZjVlY2MiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDhkNGM1ZDgwNTgyMTJiYmJhYWQ5NDc2Njk1NzlkYThmYjA0YSIsImlhdCI6MTc5ODY3NDg3Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.o1o8igHzDEwuUNcj67rdQqAEkI93QZ27fxm3wZVl044RsjWwTL1DFNUn5P_WjLlSK6njsWM1k9hrutqfpC-VBg","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(5,'wk_1a2c9608d5161aec2fcc532fa1506196a0dd976d953','ws_default','tok_api_key','pending','medium','agent',NULL,1.7986748777774672508e+09,NULL,1.7986754777774672508e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2c9608d5161aec2fcc532fa1506196a0dd976d953","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.7774673,"expires_at":1798682077.7774673,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798675477.7774673,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(6,'wk_1a2c9608d65d16b1321b0a142fb92f85c605f987d73','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79867487779772329331e+09,1.79867487780513381958e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2c9608d65d16b1321b0a142fb92f85c605f987d73","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.7977233,"expires_at":1798682077.7977233,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674877.8051338,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImVjMWU4OGI3NzE0ZjVlY2MiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDhkNjVkMTZiMTMyMWIwYTE0MmZiOTJmODVjNjA1Zjk4N2Q3MyIsImlhdCI6MTc5ODY3NDg3Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.mOg5YC6VDgc6yKqF_3PF-QrtfaeNgVG8TnE2LX_t8kvAwhY4r_ogUOFp5mpXAYCjj9-tO7uyyoOQ0L9gVeeBCg","collected_at":1798674877.8143961,"askers":1,"asker":"9ad713b7bf27ed82bfefac05","successor":null,"waited_until":1798674877.7977233,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(7,'wk_1a2c9608d804063e1aa0290bd1e186355cc61de5caf','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79867487782464456559e+09,1.79867487783108925816e+09,NULL,'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ','agent
how?
release name
regions
replicas
speed
budget
announce it
submitted
owner
name
otter
regions
eu
asia
replicas
3
speed
now
announce','{"id":"wk_1a2c9608d804063e1aa0290bd1e186355cc61de5caf","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.8246446,"expires_at":1798682077.8246446,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674877.8310893,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImVjMWU4OGI3NzE0ZjVlY2MiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDhkODA0MDYzZTFhYTAyOTBiZDFlMTg2MzU1Y2M2MWRlNWNhZiIsImlhdCI6MTc5ODY3NDg3Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.Z5QRHFlALMqzbhghpxzconGc76yc2HVLYQNZA1DGRYSx6Zd-5H4xyYjyUuAWzPNgXaLwrdGIihF1UbBTv_5YAw","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(8,'wk_1a2c9608d933e935c9d69de9a78cb84b0b605992409','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79867487784309458727e+09,1.79867487785085916522e+09,NULL,'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA','agent
refund?
refund
order
a-1042
euros
250
reason
the parcel arrived wet.
the customer sent photos.
items
sku
lamp-7
count
2
edited
owner
euros
100','{"id":"wk_1a2c9608d933e935c9d69de9a78cb84b0b605992409","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.8430946,"expires_at":1798682077.8430946,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674877.8508592,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImVjMWU4OGI3NzE0ZjVlY2MiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDhkOTMzZTkzNWM5ZDY5ZGU5YTc4Y2I4NGIwYjYwNTk5MjQwOSIsImlhdCI6MTc5ODY3NDg3Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.W_SDg6Ijs5AZVbFCWrPbr6S7pC57LKmURJEUEE6psE64vpBxOdBGszDH_nZYV36QjaBempD2YpVX4eyaUYXGBw","collected_at":null,"askers":1,"asker":"b367c6912fa519f499a3dd77","successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(9,'wk_1a2c9608da34d69721a527583a37d0e620c69551336','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79867487785920071594e+09,1.79867487785920071594e+09,NULL,NULL,'agent
done
# report','{"id":"wk_1a2c9608da34d69721a527583a37d0e620c69551336","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.8592007,"expires_at":1798674877.8592007,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674877.8592007,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImVjMWU4OGI3NzE0ZjVlY2MiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDhkYTM0ZDY5NzIxYTUyNzU4M2EzN2QwZTYyMGM2OTU1MTMzNiIsImlhdCI6MTc5ODY3NDg3Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.QSRCYIj9ZZTctB321T0Hx9uGKssav-Q7CEABbGAo5eNIifprFmQ5MA1m28hztts3xzhvt5WADrvKAld7nMr8Dg","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(10,'wk_1a2c9608dadab59517fd01958faac0983331ebd4127','ws_default','tok_api_key','pending','medium','agent',NULL,1.79867487786964464187e+09,NULL,1.79867547786964464186e+09,'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo','agent
and how now?
release name
regions
replicas
speed
budget
announce it','{"id":"wk_1a2c9608dadab59517fd01958faac0983331ebd4127","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.8696446,"expires_at":1798682077.8696446,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798675477.8696446,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(11,'wk_1a2c9608df351ee249cdc155d5e982b20540db000f0','ws_default','tok_api_key','pending','medium','agent',NULL,1.79867487793927884097e+09,NULL,1.79867547793927884097e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2c9608df351ee249cdc155d5e982b20540db000f0","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674877.9392788,"expires_at":1798682077.9392788,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798675477.9392788,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79867481645373129849e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',4);
CREATE INDEX ix_marks_expires_at ON marks (expires_at);
CREATE INDEX ix_grants_digest ON grants (digest);
CREATE INDEX ix_people_workspace_id ON people (workspace_id);
CREATE INDEX ix_tokens_workspace_id ON tokens (workspace_id);
CREATE INDEX wakes_by_age ON wakes (workspace_id, seq);
CREATE INDEX wakes_due ON wakes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX wakes_joinable ON wakes (joinable_digest) WHERE joinable_digest IS NOT NULL;
CREATE INDEX wakes_open ON wakes (workspace_id, seq) WHERE decided_at IS NULL;
CREATE INDEX callbacks_due ON callbacks (host, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_by_chat ON deliveries (channel, address, ended_at);
CREATE INDEX deliveries_due ON deliveries (channel, address, errand, due_at, attempts) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_open ON deliveries (channel, sent_at) WHERE ended_at IS NULL;
CREATE INDEX ix_deliveries_wake_id ON deliveries (wake_id);
CREATE INDEX drafts_by_author ON drafts (author, prompted_at);
CREATE INDEX ix_events_wake_id ON events (wake_id);
CREATE INDEX ix_idempotency_keys_wake_id ON idempotency_keys (wake_id);
CREATE INDEX ix_identities_person_id ON identities (person_id);
CREATE INDEX ix_passes_person_id ON passes (person_id);
CREATE INDEX ix_messages_message_id ON messages (message_id);
COMMIT;
