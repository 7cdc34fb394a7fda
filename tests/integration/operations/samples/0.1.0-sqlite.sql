BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "deliveries" VALUES('dl_1a2b135fa7673b4a4ab404d92cc4b84f6c2bdc9ad81','wk_1a2b135fa76b6396defda76f97b4e99cdd4b005f114','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79826943453609943389e+09,1.79826949558885359767e+09,'d33562d3cc0d8b22853d8af03cd3f4cf6851970c9b43f1679cf618600016b39c');
INSERT INTO "deliveries" VALUES('dl_1a2b136e98e6c33d3a2949be2bd0bfcdb5ee8666bc4','wk_1a2b136e98e7ffc3559ce9786d98898761a7dbc8676','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79826943470680618289e+09,NULL,'b324f73e21ba57ff3edb43f028c9fadbc8251e0fd005362f6f434365313d8d7b');
INSERT INTO "deliveries" VALUES('dl_1a2b136eb4ffb740448ca4e93e62abebfe2e1f9f0d0','wk_1a2b136eb4fd06db3de9669b72c10c251bb702aa43f','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79826943515382981298e+09,1.79826949630479025841e+09,'46ab795f3efacd8482fe348bdf5a311a6436b4e7868a96cfdb1d600cc661acf6');
INSERT INTO "deliveries" VALUES('dl_1a2b136eb6abeec4c70dfc84dbb8635db0f4e2ccc99','wk_1a2b136eb6a4779a2bdc5d7ab9799a55aee981bff09','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79826943518761467929e+09,1.79826949633297681805e+09,'d50eec317e0deb48ee9313c059847598d9629cc1be65ec20cd34fa5784a085f2');
INSERT INTO "deliveries" VALUES('dl_1a2b136ebaa5f00ba5b523102dc5fdbcc1a391acfa6','wk_1a2b136ebaa4b6f0bbb9bd279853df8dc46f9b0c9ec','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79826943528632569313e+09,NULL,'1ac596a072fb782e02f20cbbe0423bb1489c2b9df77b028ccd000b96db079b1e');
INSERT INTO "deliveries" VALUES('dl_1a2b136ec5584fc7f1812ebd7baae7483eb69442c41','wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.7982694354235856533e+09,1.79826949643205785756e+09,'bbef3e4e09b6dac2af9b0fd9438eafcb97c86b522f657c8bc1bb498e5cf9dfd4');
INSERT INTO "deliveries" VALUES('dl_1a2b136ecc9d8cd8f778f0f207141c0286af859c48e','wk_1a2b136ecc9034eacaf9ddbd84f2af7d7992bc77a4c','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79826943553572463985e+09,NULL,'be27d6d8855546d7b84e0fde853da133061c0f654c971ee8c42b85ed8093b914');
CREATE TABLE destinations (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	address TEXT NOT NULL, 
	from_settings BOOLEAN NOT NULL, 
	problem TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (workspace_id, name)
);
INSERT INTO "destinations" VALUES('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','ws_default','telegram','telegram','-4001',1,NULL);
CREATE TABLE drafts (
	wake_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	note TEXT, 
	awaiting TEXT, 
	prompted_at DOUBLE NOT NULL, 
	PRIMARY KEY (wake_id, author), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default','wk_1a2b135fa76b6396defda76f97b4e99cdd4b005f114',1.79826943448617124557e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default','wk_1a2b135fa76b6396defda76f97b4e99cdd4b005f114',1.79826943455181646348e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(3,'ws_default','wk_1a2b135fa76b6396defda76f97b4e99cdd4b005f114',1.79826949558896517756e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(4,'ws_default',NULL,1.79826949562786245345e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(5,'ws_default',NULL,1.79826949564268302912e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2b136e98e7ffc3559ce9786d98898761a7dbc8676',1.79826949569481825833e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(7,'ws_default','wk_1a2b136e98e7ffc3559ce9786d98898761a7dbc8676',1.79826949572052860264e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(8,'ws_default','wk_1a2b136e98e7ffc3559ce9786d98898761a7dbc8676',1.798269495726288557e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(9,'ws_default',NULL,1.79826949597393965715e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(10,'ws_default',NULL,1.79826949600585341447e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(11,'ws_default',NULL,1.79826949608651947979e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO "events" VALUES(12,'ws_default','wk_1a2b136eb4fd06db3de9669b72c10c251bb702aa43f',1.7982694961437749862e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(13,'ws_default','wk_1a2b136eb6a4779a2bdc5d7ab9799a55aee981bff09',1.79826949617081761358e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(14,'ws_default','wk_1a2b136eb4fd06db3de9669b72c10c251bb702aa43f',1.79826949618047380449e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2b136eb6a4779a2bdc5d7ab9799a55aee981bff09',1.79826949619471454619e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2b136ebaa4b6f0bbb9bd279853df8dc46f9b0c9ec',1.79826949623496365549e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2b136eb4fd06db3de9669b72c10c251bb702aa43f',1.79826949630487918857e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2b136ebaa4b6f0bbb9bd279853df8dc46f9b0c9ec',1.79826949631787562366e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2b136eb6a4779a2bdc5d7ab9799a55aee981bff09',1.7982694963330776691e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b',1.79826949640575504303e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b',1.79826949643269562721e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b',1.79826949643269562721e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"grant":"gr_1a2b136ec700bf5a5333e340b4fcb379e88aa12631c","until":1798273096.4320579}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b',1.79826949644541549686e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b',1.79826949649826574326e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2b136ecc9034eacaf9ddbd84f2af7d7992bc77a4c',1.79826949652160048486e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2b136ecc9034eacaf9ddbd84f2af7d7992bc77a4c',1.798269496545280695e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2b136ec700bf5a5333e340b4fcb379e88aa12631c','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79827309643205785752e+09,'{"id":"gr_1a2b136ec700bf5a5333e340b4fcb379e88aa12631c","workspace_id":"ws_default","wake_id":"wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"expires_at":1798273096.4320579}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2b136ecc9034eacaf9ddbd84f2af7d7992bc77a4c','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2b135fa7673b4a4ab404d92cc4b84f6c2bdc9ad81','card','1');
INSERT INTO "messages" VALUES('dl_1a2b136e98e6c33d3a2949be2bd0bfcdb5ee8666bc4','card','2');
INSERT INTO "messages" VALUES('dl_1a2b136eb4ffb740448ca4e93e62abebfe2e1f9f0d0','card','3');
INSERT INTO "messages" VALUES('dl_1a2b136eb6abeec4c70dfc84dbb8635db0f4e2ccc99','card','4');
INSERT INTO "messages" VALUES('dl_1a2b136ebaa5f00ba5b523102dc5fdbcc1a391acfa6','picture','5');
INSERT INTO "messages" VALUES('dl_1a2b136ebaa5f00ba5b523102dc5fdbcc1a391acfa6','card','6');
INSERT INTO "messages" VALUES('dl_1a2b136ec5584fc7f1812ebd7baae7483eb69442c41','card','7');
INSERT INTO "messages" VALUES('dl_1a2b136ecc9d8cd8f778f0f207141c0286af859c48e','card','8');
CREATE TABLE passes (
	fingerprint TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	expires_at DOUBLE, 
	used_by TEXT, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "passes" VALUES('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0','owner_key','person_owner',NULL,NULL);
INSERT INTO "passes" VALUES('6b1a2f958f3749268f86f9b0ade001bc19090169898c1d80d112038e729e45b8','key','person_1a2b136e94b8e722a87160f22ae472427a28bc49e4b',NULL,NULL);
INSERT INTO "passes" VALUES('80cc32c6ee9ff06e752035129ac60ac5b2d336da44fe240bedf88cffb41a8c28','key','person_1a2b136eaa592a390e1cbbb1bd4f98260536c9146ac',NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79826943424111843107e+09);
INSERT INTO "people" VALUES('person_1a2b136e94b8e722a87160f22ae472427a28bc49e4b','ws_default','Sam','member',1.79826949562770962718e+09);
INSERT INTO "people" VALUES('person_1a2b136eaa592a390e1cbbb1bd4f98260536c9146ac','ws_default','Zoë','member',1.79826949597378945352e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2b136ebaa4b6f0bbb9bd279853df8dc46f9b0c9ec','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
CREATE TABLE signing_keys (
	seq INTEGER NOT NULL, 
	kid TEXT NOT NULL, 
	public TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (kid)
);
INSERT INTO "signing_keys" VALUES(1,'002e3b3ce3faf519','{"x": "SelndY9za_gL2VOnscbvU5aAbiRyReDGfwkQNST7hsI", "kty": "OKP", "crv": "Ed25519", "kid": "002e3b3ce3faf519", "alg": "EdDSA", "use": "sig"}','7cMOihSXvez5aLE0Bfm4W9k1bOUly23Va0ZRNjWRPHz0BsBfHdcYNlENqV4KoMzLqj2AsaAjFZQlPOeJWlcYBzADQ2KZmQq6s3gOIn5toFE=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79826943424111843107e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL);
INSERT INTO "tokens" VALUES('tok_1a2b136eac57c612cfd8edc6d8a6e2180fcf715a4d2','ws_default','nightly','high',1.79826949600590109824e+09,'a93a0dd5e2a94523319b77730d6759f117b5a53b5032636aa5ac66de3a0919ad',NULL);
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
INSERT INTO "wakes" VALUES(1,'wk_1a2b135fa76b6396defda76f97b4e99cdd4b005f114','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.79826943448603510859e+09,1.79826949558885359767e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2b135fa76b6396defda76f97b4e99cdd4b005f114","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798269434.486035,"expires_at":1798269494.486035,"shortened":true,"action":null,"thread":null,"redactions":0,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798269495.5888536,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAwMmUzYjNjZTNmYWY1MTkiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYjEzNWZhNzZiNjM5NmRlZmRhNzZmOTdiNGU5OWNkZDRiMDA1ZjExNCIsImlhdCI6MTc5ODI2OTQ5NSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiYmQ2N2ZmMmIwMTU0YWE5ZmM4YWJkYTJkMjMyYWVkM2QxNjQ3MTQ5NDE5ZTkzZDE4YzU4MDUxNTk0YjZlMWM5NiIsImFuc3dlcl9zaGEyNTYiOm51bGx9.vbwfmBBkAcpukhawQtaiVDT_s2SsStDCJmwVGZxd1jZJrWPTd5JmUyrNyXWcfR-30w2qV5Ux4rcm0zWZ80dYCQ","collected_at":null}');
INSERT INTO "wakes" VALUES(2,'wk_1a2b136e98e7ffc3559ce9786d98898761a7dbc8676','ws_default','tok_api_key','pending','medium','agent',NULL,1.79826949569468688963e+09,NULL,1.79827009569468688966e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2b136e98e7ffc3559ce9786d98898761a7dbc8676","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798269495.694687,"expires_at":1798355895.694687,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798270095.694687,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null}');
INSERT INTO "wakes" VALUES(3,'wk_1a2b136eb4fd06db3de9669b72c10c251bb702aa43f','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79826949614364337923e+09,1.79826949630479025841e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2b136eb4fd06db3de9669b72c10c251bb702aa43f","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798269496.1436434,"expires_at":1798276696.1436434,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798269496.3047903,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"by_threshold":false,"granted":false,"sealed":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAwMmUzYjNjZTNmYWY1MTkiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYjEzNmViNGZkMDZkYjNkZTk2NjliNzJjMTBjMjUxYmI3MDJhYTQzZiIsImlhdCI6MTc5ODI2OTQ5Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIzMmNhMjJlNWYzZWZmN2YyZjNhMDY1MWZiMzQ1NjBjM2IyNWE0MDdlNjU4NjlmMWY3YjYyNzFiMTVkMTIwZGYzIiwiYW5zd2VyX3NoYTI1NiI6IjExYTY3NjdkNTY3NGM3ZTQ1ZjdlMDBkYzUyNTc2MjI3NWIzYTQ4NDkxYWQ2MDQ1NDI3ZDI2MDljYzQ5NmM1MTYifQ.77Gq3V-QmsvvaFKNqRyk-V-5jPtroG6VGOCM0jszDSn_ycr906Z-doGKiYT5A-0adjqohew6paIcDgoRL3w4CQ","collected_at":null}');
INSERT INTO "wakes" VALUES(4,'wk_1a2b136eb6a4779a2bdc5d7ab9799a55aee981bff09','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79826949617066431043e+09,1.79826949633297681805e+09,1.79827309633297681805e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2b136eb6a4779a2bdc5d7ab9799a55aee981bff09","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798269496.1706643,"expires_at":1798276696.1706643,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798269496.3329768,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"wfS51FIlNpD8HRerkmwBQrQs8ArNFA=="},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAwMmUzYjNjZTNmYWY1MTkiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYjEzNmViNmE0Nzc5YTJiZGM1ZDdhYjk3OTlhNTVhZWU5ODFiZmYwOSIsImlhdCI6MTc5ODI2OTQ5Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJjZWMwMDIzNTNkZWNjOGIyMTgzYjkwNTY0MmIyYzlhOTc4MjRkMzEwM2I2YTc2Y2FiYThlZDIzMGZmYjU3MzZiIiwiYW5zd2VyX3NoYTI1NiI6bnVsbH0.iZv7AIhsKFnDwHkgoqkLXRGLBmG0lcnYLuqNIsNmf2TlIqfHsan45wiHGCBuU4vyrGfQ_PWbfevKt2ioozpUDg","collected_at":null}');
INSERT INTO "wakes" VALUES(5,'wk_1a2b136ebaa4b6f0bbb9bd279853df8dc46f9b0c9ec','ws_default','tok_api_key','pending','medium','agent',NULL,1.79826949623478508002e+09,NULL,1.79827009623478507992e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2b136ebaa4b6f0bbb9bd279853df8dc46f9b0c9ec","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b"},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798269496.234785,"expires_at":1798276696.234785,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798270096.234785,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null}');
INSERT INTO "wakes" VALUES(6,'wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79826949639813137059e+09,1.79826949643205785756e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2b136ec4ecc4e54903234cdb000910fd689a8721b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history"},"image":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798269496.3981314,"expires_at":1798276696.3981314,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798269496.4320579,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"by_threshold":false,"granted":true,"sealed":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAwMmUzYjNjZTNmYWY1MTkiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYjEzNmVjNGVjYzRlNTQ5MDMyMzRjZGIwMDA5MTBmZDY4OWE4NzIxYiIsImlhdCI6MTc5ODI2OTQ5Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIwMzI1ZTc0ZWRhZmI2NjIyZjg4YzIwZWViNWZkYzI2NDdkMDdjZGYwYmZhM2EyODA3ZWNkZmQ5YmYxYmFkMmI4IiwiYW5zd2VyX3NoYTI1NiI6IjYwMDdhY2JlMzBiMmNkOTg3MDNlODMzNTBlYTY2NWMwNjAwOWZjZDUxZjI2ZGQ3M2IzMDkyOTQyMzVmNDVmMjEifQ.Ms795Yevqi_je4pTIgjh2SmxNdMMBj5MVIlZv_dxFWTE5SqgG3X6gf_BP7lELDhZCVWwI5336WT9gDMTyNpYBQ","collected_at":1798269496.498234}');
INSERT INTO "wakes" VALUES(7,'wk_1a2b136ecc9034eacaf9ddbd84f2af7d7992bc77a4c','ws_default','tok_api_key','pending','medium','agent',NULL,1.79826949652143955231e+09,NULL,1.79827009652143955231e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2b136ecc9034eacaf9ddbd84f2af7d7992bc77a4c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798269496.5214396,"expires_at":1798276696.5214396,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798270096.5214396,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null}');
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79826943424111843107e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',3);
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
