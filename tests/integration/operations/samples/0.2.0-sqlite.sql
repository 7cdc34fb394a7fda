BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "deliveries" VALUES('dl_1a2c179bcf093c790746b6fb3c5092a37ca8719396b','wk_1a2c179bcf0f51487e927c920b391d47cfc80a22879','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854231065068197246e+09,1.79854237177547812459e+09,'c2a76cc69ce49722bd6375ad054f63826d768af07b6fa96b7d9ce470d014f401');
INSERT INTO "deliveries" VALUES('dl_1a2c17aac085075c8d0061653494e3bac1f733510b5','wk_1a2c17aac08ef499d7b759090b745ee349efe7455b2','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854231085293626781e+09,NULL,'661c1ea50bbc8c8e26f5fdc32c641f5ad21898c9a6b01c33951d2525d2292818');
INSERT INTO "deliveries" VALUES('dl_1a2c17aaccd11fb3a5bcea21045928cfdefbc0b9773','wk_1a2c17aaccd53d9736226771fa8fa64f076159cd405','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.7985423110495250225e+09,1.79854237214442586904e+09,'00b4916ebb7f591bd7aeac62de083fbf9d6a0b19b85f759eacf0fd5060e84ca1');
INSERT INTO "deliveries" VALUES('dl_1a2c17aacd4f08e230097ba2cc7d12594ee5b723fa9','wk_1a2c17aacd46c2d13f07fb74897a9031cf23fea336b','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854231105689954754e+09,1.79854237215179324146e+09,'fcfc6a9196c727ce06517b4fd04e2d60c223ce84acc068dba9a2b5d431ac2ab1');
INSERT INTO "deliveries" VALUES('dl_1a2c17aad012a6663d8e7d656dae927ec6b5aa17b66','wk_1a2c17aad01567e346f32affa84054db9163b293a91','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79854231110813117021e+09,NULL,'b37781183bb2de159b267e7f41d5ad83f544c77b4ae06d5d168127802cc1a471');
INSERT INTO "deliveries" VALUES('dl_1a2c17aad65c42d5b8c435e398204fa785afb2854bb','wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854231120163249972e+09,1.79854237220387721063e+09,'81461241da73f3911169ca34d42380109580d09b52f1b0724a6442a37b3ed13c');
INSERT INTO "deliveries" VALUES('dl_1a2c17aada03f85d1e0d8a4953418f9cf1baadb4911','wk_1a2c17aada0c8eb957f83e784c50a590b0c61c446e7','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79854231125944948196e+09,NULL,'60a8928f33e04441585486438cc1613323492c5bccb6fb002c3619a0ae2f1c2a');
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
INSERT INTO "events" VALUES(1,'ws_default','wk_1a2c179bcf0f51487e927c920b391d47cfc80a22879',1.79854231064028978349e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default','wk_1a2c179bcf0f51487e927c920b391d47cfc80a22879',1.79854231065519714356e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(3,'ws_default','wk_1a2c179bcf0f51487e927c920b391d47cfc80a22879',1.79854237177577519412e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(4,'ws_default',NULL,1.79854237179927706723e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(5,'ws_default',NULL,1.79854237180426263812e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2c17aac08ef499d7b759090b745ee349efe7455b2',1.79854237184897947313e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(7,'ws_default','wk_1a2c17aac08ef499d7b759090b745ee349efe7455b2',1.79854237185609602931e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(8,'ws_default','wk_1a2c17aac08ef499d7b759090b745ee349efe7455b2',1.79854237185813546186e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(9,'ws_default',NULL,1.79854237195320677757e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(10,'ws_default',NULL,1.79854237195705962183e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(11,'ws_default',NULL,1.79854237200085687641e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO "events" VALUES(12,'ws_default','wk_1a2c17aaccd53d9736226771fa8fa64f076159cd405',1.7985423720453226566e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(13,'ws_default','wk_1a2c17aacd46c2d13f07fb74897a9031cf23fea336b',1.798542372052447319e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(14,'ws_default','wk_1a2c17aaccd53d9736226771fa8fa64f076159cd405',1.79854237205475687979e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2c17aacd46c2d13f07fb74897a9031cf23fea336b',1.79854237205928277972e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2c17aad01567e346f32affa84054db9163b293a91',1.7985423720974006653e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2c17aad01567e346f32affa84054db9163b293a91',1.79854237211054754255e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2c17aaccd53d9736226771fa8fa64f076159cd405',1.79854237214455318447e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2c17aacd46c2d13f07fb74897a9031cf23fea336b',1.79854237215189814574e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f',1.79854237219760322574e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f',1.79854237220437216757e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f',1.79854237220437216757e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2c17aad6b47a2036a3ab6acf35e9d370a36a43b41","until":1798545972.2038772}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f',1.79854237220736527446e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f',1.79854237225306487078e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2c17aada0c8eb957f83e784c50a590b0c61c446e7',1.79854237225677680966e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2c17aada0c8eb957f83e784c50a590b0c61c446e7',1.79854237226199913024e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2c17aad6b47a2036a3ab6acf35e9d370a36a43b41','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79854597220387721063e+09,'{"id":"gr_1a2c17aad6b47a2036a3ab6acf35e9d370a36a43b41","workspace_id":"ws_default","wake_id":"wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798545972.2038772}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2c17aada0c8eb957f83e784c50a590b0c61c446e7','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('caught up telegram','1798542371.6736977',NULL);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2c179bcf093c790746b6fb3c5092a37ca8719396b','card','1');
INSERT INTO "messages" VALUES('dl_1a2c17aac085075c8d0061653494e3bac1f733510b5','card','2');
INSERT INTO "messages" VALUES('dl_1a2c17aaccd11fb3a5bcea21045928cfdefbc0b9773','card','3');
INSERT INTO "messages" VALUES('dl_1a2c17aacd4f08e230097ba2cc7d12594ee5b723fa9','card','4');
INSERT INTO "messages" VALUES('dl_1a2c17aad012a6663d8e7d656dae927ec6b5aa17b66','picture','5');
INSERT INTO "messages" VALUES('dl_1a2c17aad012a6663d8e7d656dae927ec6b5aa17b66','card','6');
INSERT INTO "messages" VALUES('dl_1a2c17aad65c42d5b8c435e398204fa785afb2854bb','card','7');
INSERT INTO "messages" VALUES('dl_1a2c17aada03f85d1e0d8a4953418f9cf1baadb4911','card','8');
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
INSERT INTO "passes" VALUES('c0f4209b7a94da59c358a937a8e662e80a64f313ccc715823fcc7e9d7b118cb8','key','person_1a2c17aabd62ddd55414c7a15eefa5917346d840469',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('584e9ede42fa163fb6ef16b8814c2cdc28f4a640c57d22ffbfc583afb10b31df','key','person_1a2c17aac701a98e9b2e35f60754d0dd6bba00505af',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79854231056104826923e+09);
INSERT INTO "people" VALUES('person_1a2c17aabd62ddd55414c7a15eefa5917346d840469','ws_default','Sam','member',1.79854237179866242412e+09);
INSERT INTO "people" VALUES('person_1a2c17aac701a98e9b2e35f60754d0dd6bba00505af','ws_default','Zoë','member',1.79854237195296788216e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2c17aad01567e346f32affa84054db9163b293a91','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
CREATE TABLE signing_keys (
	seq INTEGER NOT NULL, 
	kid TEXT NOT NULL, 
	public TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (kid)
);
INSERT INTO "signing_keys" VALUES(1,'49a13a3721de1bd5','{"x": "0fxc0hDKLUEUoTv9FcXLYYWOZH8VICtoAZljeo8E8_E", "kty": "OKP", "crv": "Ed25519", "kid": "49a13a3721de1bd5", "alg": "EdDSA", "use": "sig"}','r6C-mCQc_7MSkTGP5nVNUVYpwQRSWzk07nOOHCB5OEEp5TGU7hRwozA9aXkVnhtbBY8EfMUSvA2m-jJtWS_027UqfxpIGnDmlycEOrE_KoM=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79854231056104826923e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL);
INSERT INTO "tokens" VALUES('tok_1a2c17aac754a0a32e8f67e176d3a8aba74d2386649','ws_default','nightly','high',1.79854237195709753044e+09,'da6bd6de38b29a6b29ecaa682ec73594a84ff23d6d5f47eeff1bf2a0eda30bd3',NULL);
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
INSERT INTO "wakes" VALUES(1,'wk_1a2c179bcf0f51487e927c920b391d47cfc80a22879','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.79854231064011859894e+09,1.79854237177547812459e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2c179bcf0f51487e927c920b391d47cfc80a22879","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542310.6401186,"expires_at":1798542370.6401186,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798542371.7754781,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjQ5YTEzYTM3MjFkZTFiZDUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE3OWJjZjBmNTE0ODdlOTI3YzkyMGIzOTFkNDdjZmM4MGEyMjg3OSIsImlhdCI6MTc5ODU0MjM3MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiYmQ2N2ZmMmIwMTU0YWE5ZmM4YWJkYTJkMjMyYWVkM2QxNjQ3MTQ5NDE5ZTkzZDE4YzU4MDUxNTk0YjZlMWM5NiIsImFuc3dlcl9zaGEyNTYiOm51bGx9.dl3bnOFok3zqPPYBtx6MM2RvrUGFt-Y3kJ1BmF6bou7811bBnzNXo7DpnfnYuDAuUer_iQGMcls8Cn8cSfgjAg","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798542370.6401186}');
INSERT INTO "wakes" VALUES(2,'wk_1a2c17aac08ef499d7b759090b745ee349efe7455b2','ws_default','tok_api_key','pending','medium','agent',NULL,1.79854237184881782535e+09,NULL,1.79854297184881782535e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2c17aac08ef499d7b759090b745ee349efe7455b2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798542371.8488178,"expires_at":1798628771.8488178,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798542971.8488178,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"704d3b5141e95a564fb84adf","successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(3,'wk_1a2c17aaccd53d9736226771fa8fa64f076159cd405','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79854237204515671729e+09,1.79854237214442586904e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2c17aaccd53d9736226771fa8fa64f076159cd405","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542372.0451567,"expires_at":1798549572.0451567,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798542372.1444259,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjQ5YTEzYTM3MjFkZTFiZDUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE3YWFjY2Q1M2Q5NzM2MjI2NzcxZmE4ZmE2NGYwNzYxNTljZDQwNSIsImlhdCI6MTc5ODU0MjM3Miwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIzMmNhMjJlNWYzZWZmN2YyZjNhMDY1MWZiMzQ1NjBjM2IyNWE0MDdlNjU4NjlmMWY3YjYyNzFiMTVkMTIwZGYzIiwiYW5zd2VyX3NoYTI1NiI6IjExYTY3NjdkNTY3NGM3ZTQ1ZjdlMDBkYzUyNTc2MjI3NWIzYTQ4NDkxYWQ2MDQ1NDI3ZDI2MDljYzQ5NmM1MTYifQ.Df0IVMKdK7I8bzGaNVfUiZqNmcVNzkSTsS7bJybJWlidGQdzDiYrSjHgHiWzUQFb7cEZfy8EEvNl6ZXKUJclDA","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(4,'wk_1a2c17aacd46c2d13f07fb74897a9031cf23fea336b','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79854237205231118207e+09,1.79854237215179324146e+09,1.79854597215179324142e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2c17aacd46c2d13f07fb74897a9031cf23fea336b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542372.0523112,"expires_at":1798549572.0523112,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798542372.1517932,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"V0tHahCYFz-LFY_zfYOi_8GLwvZONQ==","cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjQ5YTEzYTM3MjFkZTFiZDUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE3YWFjZDQ2YzJkMTNmMDdmYjc0ODk3YTkwMzFjZjIzZmVhMzM2YiIsImlhdCI6MTc5ODU0MjM3Miwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MjhiZGZmMDIyYjdkMzI1MTA1YmUyNjllYjgwZTFkNzEwNjljY2JhYTg5OGI5ODQzNzVhMzliODY1M2E5YmEyIiwiYW5zd2VyX3NoYTI1NiI6bnVsbH0.ZiAP_AdDOHSquFb4hjnL4TulZfFCAeBqJK-lo6oYXNURcUha3Vm6eEQKjQKwTvIhmvOS9u6GUwDM4V13Tk5QBA","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(5,'wk_1a2c17aad01567e346f32affa84054db9163b293a91','ws_default','tok_api_key','pending','medium','agent',NULL,1.79854237209723591805e+09,NULL,1.79854297209723591808e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2c17aad01567e346f32affa84054db9163b293a91","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542372.097236,"expires_at":1798549572.097236,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798542972.097236,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(6,'wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79854237219673371316e+09,1.79854237220387721063e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2c17aad64bf69c5ab0267412e8b3dae3bb9de433f","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542372.1967337,"expires_at":1798549572.1967337,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798542372.2038772,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjQ5YTEzYTM3MjFkZTFiZDUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE3YWFkNjRiZjY5YzVhYjAyNjc0MTJlOGIzZGFlM2JiOWRlNDMzZiIsImlhdCI6MTc5ODU0MjM3Miwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIwMzI1ZTc0ZWRhZmI2NjIyZjg4YzIwZWViNWZkYzI2NDdkMDdjZGYwYmZhM2EyODA3ZWNkZmQ5YmYxYmFkMmI4IiwiYW5zd2VyX3NoYTI1NiI6IjYwMDdhY2JlMzBiMmNkOTg3MDNlODMzNTBlYTY2NWMwNjAwOWZjZDUxZjI2ZGQ3M2IzMDkyOTQyMzVmNDVmMjEifQ.XWsGwOQjvvt3w4S9KvQEZQEkl0X3oTE1zrKbbg3uLFLhC0aiZtYuq1TdwvwPP0-gJ5BKGpRWl7O_nCDqY4ElAA","collected_at":1798542372.2530165,"askers":1,"asker":"e196806b7addb8521d1013ed","successor":null,"waited_until":1798542372.1967337,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(7,'wk_1a2c17aada0c8eb957f83e784c50a590b0c61c446e7','ws_default','tok_api_key','pending','medium','agent',NULL,1.79854237225665736198e+09,NULL,1.79854297225665736201e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2c17aada0c8eb957f83e784c50a590b0c61c446e7","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542372.2566574,"expires_at":1798549572.2566574,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798542972.2566574,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79854231056104826923e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',3);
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
