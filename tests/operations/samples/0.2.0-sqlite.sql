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
INSERT INTO "deliveries" VALUES('dl_1a2c1620db3bdd45157339df20d0c4a4cce83178882','wk_1a2c1620db3faaa701e97a74de33586874fed2b5a06','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854075846123075479e+09,1.79854081958472633356e+09,'a52c072a8475777b8c4b6725d461d87401a79f512dbe9844b31c1bc33cb96b4a');
INSERT INTO "deliveries" VALUES('dl_1a2c162fcccee95b0c42087c12ad577f87453542646','wk_1a2c162fccc49525d60c027f97c357ad9e2cd610a2f','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854075866415095323e+09,NULL,'18c751809636dcbd40d86267abfd07b8ce30d074219a7296c26c1f48fd398906');
INSERT INTO "deliveries" VALUES('dl_1a2c162fd91f332c77b06d0b7e4ac75841391a9516e','wk_1a2c162fd90101bfd520675881e057175b9bb473b5b','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854075886045885091e+09,1.79854081995624470713e+09,'3ab78ad3b3bd0cd479036c62048aad31e31c294c9fe4a02e9529fe7abec7af41');
INSERT INTO "deliveries" VALUES('dl_1a2c162fd96f1785bbf8c3eba1a659db326ad931eac','wk_1a2c162fd968b2377b5ffd1964be4f78760926933fd','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854075886714363102e+09,1.7985408199620528221e+09,'a94c7781e030877f7a73447a58b4a391e9f41e7c24f1a0188d869e6d00e96f48');
INSERT INTO "deliveries" VALUES('dl_1a2c162fdc5e5ae71ed76bc62b8e1b205cdafae7a66','wk_1a2c162fdc48a9f884a77625cc3497f1e3c4b93451b','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79854075891770768171e+09,NULL,'b14217aebc234c129e3f3b1ae4a878d6708df8565b7c48af5784e040ad06cbaf');
INSERT INTO "deliveries" VALUES('dl_1a2c162fe2924a36b5b395996ec926f7266c24ad775','wk_1a2c162fe28019d801334496437f3d922e60681c14d','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79854075901292061808e+09,1.79854082001499176023e+09,'c6bafd728749a713a5778582b5b1ceab1846ab89f46b9687d6d167d3e216f012');
INSERT INTO "deliveries" VALUES('dl_1a2c162fe6026d7263a02e4b2e9bfbceebbb465433c','wk_1a2c162fe600022fc0fb7e0f27dcec242eec8eddb54','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79854075906739592546e+09,NULL,'c531347bed6eaced6d813f9734597b30a7f6fe9e80ad490c03992db3e6a94524');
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
INSERT INTO "events" VALUES(1,'ws_default','wk_1a2c1620db3faaa701e97a74de33586874fed2b5a06',1.79854075845193338398e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default','wk_1a2c1620db3faaa701e97a74de33586874fed2b5a06',1.79854075846592593185e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(3,'ws_default','wk_1a2c1620db3faaa701e97a74de33586874fed2b5a06',1.79854081958497714994e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(4,'ws_default',NULL,1.7985408196110556126e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(5,'ws_default',NULL,1.79854081961527395247e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2c162fccc49525d60c027f97c357ad9e2cd610a2f',1.79854081966066694261e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(7,'ws_default','wk_1a2c162fccc49525d60c027f97c357ad9e2cd610a2f',1.79854081966704869265e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(8,'ws_default','wk_1a2c162fccc49525d60c027f97c357ad9e2cd610a2f',1.79854081966914486887e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(9,'ws_default',NULL,1.7985408197662975788e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(10,'ws_default',NULL,1.79854081976954746245e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(11,'ws_default',NULL,1.79854081981274437906e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO "events" VALUES(12,'ws_default','wk_1a2c162fd90101bfd520675881e057175b9bb473b5b',1.79854081985707879064e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(13,'ws_default','wk_1a2c162fd968b2377b5ffd1964be4f78760926933fd',1.79854081986281681064e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(14,'ws_default','wk_1a2c162fd90101bfd520675881e057175b9bb473b5b',1.79854081986512923238e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2c162fd968b2377b5ffd1964be4f78760926933fd',1.79854081986907458302e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2c162fdc48a9f884a77625cc3497f1e3c4b93451b',1.79854081990908408169e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2c162fdc48a9f884a77625cc3497f1e3c4b93451b',1.79854081991976523392e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2c162fd90101bfd520675881e057175b9bb473b5b',1.79854081995635294911e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2c162fd968b2377b5ffd1964be4f78760926933fd',1.79854081996212387083e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2c162fe28019d801334496437f3d922e60681c14d',1.79854082000949764249e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2c162fe28019d801334496437f3d922e60681c14d',1.79854082001545524595e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2c162fe28019d801334496437f3d922e60681c14d',1.79854082001545524595e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"grant":"gr_1a2c162fe2e76987207d6ca2bf15cb094e8ba616b77","until":1798544420.0149918}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2c162fe28019d801334496437f3d922e60681c14d',1.79854082001753020291e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2c162fe28019d801334496437f3d922e60681c14d',1.79854082006119394307e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2c162fe600022fc0fb7e0f27dcec242eec8eddb54',1.79854082006478643417e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2c162fe600022fc0fb7e0f27dcec242eec8eddb54',1798540820.0697,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2c162fe2e76987207d6ca2bf15cb094e8ba616b77','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79854442001499176023e+09,'{"id":"gr_1a2c162fe2e76987207d6ca2bf15cb094e8ba616b77","workspace_id":"ws_default","wake_id":"wk_1a2c162fe28019d801334496437f3d922e60681c14d","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"expires_at":1798544420.0149918}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2c162fe600022fc0fb7e0f27dcec242eec8eddb54','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('caught up telegram','1798540819.484142',NULL);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2c1620db3bdd45157339df20d0c4a4cce83178882','card','1');
INSERT INTO "messages" VALUES('dl_1a2c162fcccee95b0c42087c12ad577f87453542646','card','2');
INSERT INTO "messages" VALUES('dl_1a2c162fd91f332c77b06d0b7e4ac75841391a9516e','card','3');
INSERT INTO "messages" VALUES('dl_1a2c162fd96f1785bbf8c3eba1a659db326ad931eac','card','4');
INSERT INTO "messages" VALUES('dl_1a2c162fdc5e5ae71ed76bc62b8e1b205cdafae7a66','picture','5');
INSERT INTO "messages" VALUES('dl_1a2c162fdc5e5ae71ed76bc62b8e1b205cdafae7a66','card','6');
INSERT INTO "messages" VALUES('dl_1a2c162fe2924a36b5b395996ec926f7266c24ad775','card','7');
INSERT INTO "messages" VALUES('dl_1a2c162fe6026d7263a02e4b2e9bfbceebbb465433c','card','8');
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
INSERT INTO "passes" VALUES('95297debe08a080d83735707639bea3b4940f3dfe729850ecfd4bdb574643271','key','person_1a2c162fc9aac69ffc08a14fdd357e50dd08b18adda',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('0dda0151ae1f800a6333af979fb5fe92b4bc7672660065235037a2cadf6c2e9e','key','person_1a2c162fd36c9e1ae6e62b053488d22fcfff7795573',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79854075836875796322e+09);
INSERT INTO "people" VALUES('person_1a2c162fc9aac69ffc08a14fdd357e50dd08b18adda','ws_default','Sam','member',1.79854081961039686198e+09);
INSERT INTO "people" VALUES('person_1a2c162fd36c9e1ae6e62b053488d22fcfff7795573','ws_default','Zoë','member',1.79854081976604795456e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2c162fdc48a9f884a77625cc3497f1e3c4b93451b','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
CREATE TABLE signing_keys (
	seq INTEGER NOT NULL, 
	kid TEXT NOT NULL, 
	public TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (kid)
);
INSERT INTO "signing_keys" VALUES(1,'b33feb92f98f1887','{"x": "DCe9v6PJOz7q3xw8H0mPFNeokMbzQLs3rAgddWBT62c", "kty": "OKP", "crv": "Ed25519", "kid": "b33feb92f98f1887", "alg": "EdDSA", "use": "sig"}','VdCZnSzbww5KGHxZybVjLrBXTxKnzVZNpc09wTnmtfVyTSuJD90D_DKO2c-JqReQ5QVo1uxCYFieYGsCod1nVnhL6k_BaFb4VSh1Y4pYOWc=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79854075836875796322e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL);
INSERT INTO "tokens" VALUES('tok_1a2c162fd39457f2c5ba5815ae74c0b2a97e37a1bf1','ws_default','nightly','high',1.79854081976958107944e+09,'94eb14aaffba3abe89277f97291a59617bc1063d83d79b89d634b660dc4b0562',NULL);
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
INSERT INTO "wakes" VALUES(1,'wk_1a2c1620db3faaa701e97a74de33586874fed2b5a06','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.79854075845180749887e+09,1.79854081958472633356e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2c1620db3faaa701e97a74de33586874fed2b5a06","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540758.4518075,"expires_at":1798540818.4518075,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798540819.5847263,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIzM2ZlYjkyZjk4ZjE4ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE2MjBkYjNmYWFhNzAxZTk3YTc0ZGUzMzU4Njg3NGZlZDJiNWEwNiIsImlhdCI6MTc5ODU0MDgxOSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiYmQ2N2ZmMmIwMTU0YWE5ZmM4YWJkYTJkMjMyYWVkM2QxNjQ3MTQ5NDE5ZTkzZDE4YzU4MDUxNTk0YjZlMWM5NiIsImFuc3dlcl9zaGEyNTYiOm51bGx9.XIcLOVevgPyX31_ktu_8DZL1btGSiblcJUl6FhqU0cEamYGMrUuAD9fhoLhKFBDPsuwTrFQr8TN7mifFSHeWCg","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798540818.4518075}');
INSERT INTO "wakes" VALUES(2,'wk_1a2c162fccc49525d60c027f97c357ad9e2cd610a2f','ws_default','tok_api_key','pending','medium','agent',NULL,1.79854081966052317623e+09,NULL,1.79854141966052317623e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2c162fccc49525d60c027f97c357ad9e2cd610a2f","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798540819.6605232,"expires_at":1798627219.6605232,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798541419.6605232,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"39bed7626235202e040098b1","successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(3,'wk_1a2c162fd90101bfd520675881e057175b9bb473b5b','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79854081985693979258e+09,1.79854081995624470713e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2c162fd90101bfd520675881e057175b9bb473b5b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540819.8569398,"expires_at":1798548019.8569398,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798540819.9562447,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"by_threshold":false,"granted":false,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIzM2ZlYjkyZjk4ZjE4ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE2MmZkOTAxMDFiZmQ1MjA2NzU4ODFlMDU3MTc1YjliYjQ3M2I1YiIsImlhdCI6MTc5ODU0MDgxOSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIzMmNhMjJlNWYzZWZmN2YyZjNhMDY1MWZiMzQ1NjBjM2IyNWE0MDdlNjU4NjlmMWY3YjYyNzFiMTVkMTIwZGYzIiwiYW5zd2VyX3NoYTI1NiI6IjExYTY3NjdkNTY3NGM3ZTQ1ZjdlMDBkYzUyNTc2MjI3NWIzYTQ4NDkxYWQ2MDQ1NDI3ZDI2MDljYzQ5NmM1MTYifQ.1FViR46GG50tmqnOEph3vJZc6qdA5ddehQkXQir5fIh1HWmke-Q7COK43eBQCvBKHNMH1XJPk0dD0-ng_1iWBQ","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(4,'wk_1a2c162fd968b2377b5ffd1964be4f78760926933fd','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79854081986271333699e+09,1.7985408199620528221e+09,1.79854441996205282206e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2c162fd968b2377b5ffd1964be4f78760926933fd","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540819.8627133,"expires_at":1798548019.8627133,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798540819.9620528,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"zJGWTlv30zIbD7stVHrv3Qy1dphqhw==","cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIzM2ZlYjkyZjk4ZjE4ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE2MmZkOTY4YjIzNzdiNWZmZDE5NjRiZTRmNzg3NjA5MjY5MzNmZCIsImlhdCI6MTc5ODU0MDgxOSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MjhiZGZmMDIyYjdkMzI1MTA1YmUyNjllYjgwZTFkNzEwNjljY2JhYTg5OGI5ODQzNzVhMzliODY1M2E5YmEyIiwiYW5zd2VyX3NoYTI1NiI6bnVsbH0.2URXRp00QaSw7iM8mwxjK3fVIMbb6x_wRewx6cboEJcM0vFyGcVxBi0JK4kufGRDR_XBzSZBWq1C0wnUwEPpBw","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(5,'wk_1a2c162fdc48a9f884a77625cc3497f1e3c4b93451b','ws_default','tok_api_key','pending','medium','agent',NULL,1.79854081990894103053e+09,NULL,1.79854141990894103057e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2c162fdc48a9f884a77625cc3497f1e3c4b93451b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540819.908941,"expires_at":1798548019.908941,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798541419.908941,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(6,'wk_1a2c162fe28019d801334496437f3d922e60681c14d','ws_default','tok_api_key','resolved','medium','agent',NULL,1798540820.00862,1.79854082001499176023e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2c162fe28019d801334496437f3d922e60681c14d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540820.00862,"expires_at":1798548020.00862,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798540820.0149918,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"by_threshold":false,"granted":true,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIzM2ZlYjkyZjk4ZjE4ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE2MmZlMjgwMTlkODAxMzM0NDk2NDM3ZjNkOTIyZTYwNjgxYzE0ZCIsImlhdCI6MTc5ODU0MDgyMCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIwMzI1ZTc0ZWRhZmI2NjIyZjg4YzIwZWViNWZkYzI2NDdkMDdjZGYwYmZhM2EyODA3ZWNkZmQ5YmYxYmFkMmI4IiwiYW5zd2VyX3NoYTI1NiI6IjYwMDdhY2JlMzBiMmNkOTg3MDNlODMzNTBlYTY2NWMwNjAwOWZjZDUxZjI2ZGQ3M2IzMDkyOTQyMzVmNDVmMjEifQ.MbJpFLgexKehDfl95bDnRlUz579GuUbXzADqCE6Ijpj21SPbs7zkU6wmOvBsGH2loYHC3YuRYp1P7UfBSWbgCw","collected_at":1798540820.0611515,"askers":1,"asker":"ff12cfee7b2bb6ac9ee91197","successor":null,"waited_until":1798540820.00862,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO "wakes" VALUES(7,'wk_1a2c162fe600022fc0fb7e0f27dcec242eec8eddb54','ws_default','tok_api_key','pending','medium','agent',NULL,1.79854082006466865534e+09,NULL,1.79854142006466865538e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2c162fe600022fc0fb7e0f27dcec242eec8eddb54","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540820.0646687,"expires_at":1798548020.0646687,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798541420.0646687,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79854075836875796322e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',3);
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
