BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
CREATE TABLE conversations (
	"key" TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY ("key"), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "conversations" VALUES('8e81331000626eace34aec7c913e706a','ws_default','c1',1.79871343643472194674e+09,'{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798713436.434722,"heard_at":1798713436.4073205,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798713436.4073205,"state":"ended","by":null,"snapshot":null,"files":null}]}');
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
	link TEXT NOT NULL, token_id TEXT, source TEXT DEFAULT '' NOT NULL, rank INTEGER DEFAULT '2' NOT NULL, held BOOLEAN DEFAULT 0 NOT NULL, lapsed_at DOUBLE, destination_name TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE, 
	UNIQUE (link)
);
INSERT INTO "deliveries" VALUES('dl_1a2cbabf705adecb6bf2f7a229859d248b992d76977','wk_1a2cbabf7056e3b8dfeb15f8cf56f286e70c398ab01','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871337452304625509e+09,1.79871343566460680958e+09,'b09e0f86784d34ccb6df098b7150ac60dc04e7737a4f020aac7289b44d3d71fa','tok_api_key','57eacfe12b5925b9',2,0,1.79871343566460680958e+09,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace66b71a30920c72e97d13db6949086a7c468','wk_1a2cbace66bd5611972de2ebae75d173d8984291186','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871337476763153073e+09,NULL,'2b1a30122824d1a143bce5863f3f210dacfd5ef9f765bf7905e423402b8ac84d','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace6d4886733a2a50c3e9e159ca0f5b30f4f73','wk_1a2cbace6d4cb55d92da022d7aaaab96ca623ba75f5','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871337487543439862e+09,1.79871343591869282726e+09,'aa52c41f6b9e270912f844391e8e0f0b30b65a4bd7214442f1de92e150b0a722','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace6eb1ff14950583af08543f5b5eac1a20a61','wk_1a2cbace6ea7f4a0491a3acb7998fcba63a75c10299','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871337489967536927e+09,1.79871343593302488329e+09,'bfbbae073b9b032da71e1a97a4c056946449de91bb28c46bcae90cc5301bdf46','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace6fd21aa5e71720c0f4bc5300cc89d77847d','wk_1a2cbace6fd6cdc6f11326cc2d92635dcf3723bda08','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79871337496835350996e+09,NULL,'e9a25258e240c6729684c207c3f5ca3752b120ed76e6d0ebef776aa6e3e17edf','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace7357bc20a084bcd26eee402d75ea91b842a','wk_1a2cbace734c5bf11591bed22d4a1829567ba8be1d0','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79871343597825956344e+09,'eb55529ecfc8344254e7fd187b90c019e5ce622dece7eede635b98ccaab612f9','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace78a1f27b7a30da6772e1d2a05bde7628cb8','wk_1a2cbace7898e35e94c7e649f5400d07df60a45c0e5','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871337506589531896e+09,1.79871343607085061068e+09,'fcce3a3a8e9542d8346528f592acb99e755f944338745bbe42eb92d3187e3ae9','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace7cdc9add8a269183c3c68de9d343adc4e79','wk_1a2cbace7cd34381e892d08ae59b092d7a799c56833','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871337512608838078e+09,1.79871343615546751019e+09,'4f73b81512e96cba65b64dc49c3dba7e478896dfc1a7571b6471311955b958f2','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace824de96d2bb5a4c8b07772ae73f2f25bb87','wk_1a2cbace822ce2007964f4ac9d0799d5310ac7fff1a','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79871337533723473552e+09,0.0,'09bf8751d6183be1366eb33b0c9fe553daac701898abd1e73ce0db5f1e04dde0','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace85742c59e64843a5c4a3865822dde78f3bb','wk_1a2cbace8564d7fbfdbbecfb06231f18a03df0cca2b','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79871337528257966044e+09,NULL,'2aeef9a6432e960d17a0ce9dda0fcef3c02274668f76388f663e6aa2dfed4c41','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace9168db730b2980984948436d53148de0baa','wk_1a2cbace91680da0ab2ef5165d241ec2856763edfa2','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79871337545372939111e+09,0.0,'503b4073de8dc118739d4dadfc0103b9e4c1dd87e1c8ae93a131468347109de2','tok_api_key','aebe09fafaf942c9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbace93ddb3614c1997b19e8680e9ccc236fe7a7','wk_1a2cbace93d5d400e3b57f85917377d6f3fe32a8fdb','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79871337550277471547e+09,NULL,'0d0f2f8d8606cb9ecd749f576f85f8a0d9be57c7e870bf55ea38ead303b8c992','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
CREATE TABLE destinations (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	address TEXT NOT NULL, 
	from_settings BOOLEAN NOT NULL, 
	problem TEXT, person_id TEXT, checked_at DOUBLE, reminded_at DOUBLE DEFAULT '0' NOT NULL, listening_problem TEXT, listening_failed_at DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (workspace_id, name)
);
INSERT INTO "destinations" VALUES('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','ws_default','telegram','telegram','-4001',1,NULL,NULL,1.79871343569275856017e+09,0.0,NULL,NULL);
CREATE TABLE drafts (
	wake_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	note TEXT, 
	awaiting TEXT, 
	prompted_at DOUBLE NOT NULL, sheet TEXT, 
	PRIMARY KEY (wake_id, author), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('wk_1a2cbace8564d7fbfdbbecfb06231f18a03df0cca2b','telegram -4001 1001',NULL,'reply',1.79871343638602805134e+09,'{"entries":{"0":["Otter"]},"at":1}');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default',NULL,1.79871337398029470448e+09,'{"kind":"owner_key_set","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default',NULL,1.79871337398029470448e+09,'{"kind":"api_key_set","by":null,"detail":{"name":"agent"}}');
INSERT INTO "events" VALUES(3,'ws_default',NULL,1.79871337399698305124e+09,'{"kind":"destination_added","by":null,"detail":{"name":"telegram","channel":"telegram","to":null,"cause":"settings"}}');
INSERT INTO "events" VALUES(4,'ws_default','wk_1a2cbabf7056e3b8dfeb15f8cf56f286e70c398ab01',1.79871337446941781043e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(5,'ws_default','wk_1a2cbabf7056e3b8dfeb15f8cf56f286e70c398ab01',1.79871337454882717138e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2cbabf7056e3b8dfeb15f8cf56f286e70c398ab01',1.79871343566494750971e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(7,'ws_default',NULL,1.79871343571684503548e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(8,'ws_default',NULL,1.79871343574156045911e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO "events" VALUES(9,'ws_default','wk_1a2cbace66bd5611972de2ebae75d173d8984291186',1.79871343575572943682e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(10,'ws_default','wk_1a2cbace66bd5611972de2ebae75d173d8984291186',1.79871343577527713778e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(11,'ws_default','wk_1a2cbace66bd5611972de2ebae75d173d8984291186',1.79871343578299522402e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(12,'ws_default',NULL,1.79871343582606768606e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(13,'ws_default',NULL,1.79871343583686423301e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(14,'ws_default',NULL,1.79871343584868907932e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":7200,\"on_timeout\":\"pause\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2cbace6d4cb55d92da022d7aaaab96ca623ba75f5',1.79871343586089110378e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2cbace6ea7f4a0491a3acb7998fcba63a75c10299',1.79871343588321042062e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2cbace6d4cb55d92da022d7aaaab96ca623ba75f5',1.7987134358930311203e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2cbace6fd6cdc6f11326cc2d92635dcf3723bda08',1.79871343590171337131e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2cbace6ea7f4a0491a3acb7998fcba63a75c10299',1.79871343591547226906e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2cbace6d4cb55d92da022d7aaaab96ca623ba75f5',1.79871343591881322865e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2cbace6ea7f4a0491a3acb7998fcba63a75c10299',1.79871343593318820004e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2cbace734c5bf11591bed22d4a1829567ba8be1d0',1.79871343595751547817e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2cbace734c5bf11591bed22d4a1829567ba8be1d0',1.79871343597912907602e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2cbace734c5bf11591bed22d4a1829567ba8be1d0',1.79871343597912907602e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2cbace74a3a4e28da79cee8de904074c0a54892d9","until":1798717035.9782596}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2cbace6fd6cdc6f11326cc2d92635dcf3723bda08',1.79871343598445129394e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2cbace734c5bf11591bed22d4a1829567ba8be1d0',1.79871343601165318486e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(27,'ws_default','wk_1a2cbace7898e35e94c7e649f5400d07df60a45c0e5',1.7987134360420491695e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(28,'ws_default','wk_1a2cbace7898e35e94c7e649f5400d07df60a45c0e5',1.79871343607343816758e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO "events" VALUES(29,'ws_default','wk_1a2cbace7898e35e94c7e649f5400d07df60a45c0e5',1.79871343609795022013e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(30,'ws_default','wk_1a2cbace7cd34381e892d08ae59b092d7a799c56833',1.79871343610977578158e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(31,'ws_default','wk_1a2cbace7cd34381e892d08ae59b092d7a799c56833',1.79871343615567803389e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO "events" VALUES(32,'ws_default','wk_1a2cbace7cd34381e892d08ae59b092d7a799c56833',1.79871343616120553019e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(33,'ws_default','wk_1a2cbace822ce2007964f4ac9d0799d5310ac7fff1a',1.79871343619603395462e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(34,'ws_default','wk_1a2cbace8564d7fbfdbbecfb06231f18a03df0cca2b',1.7987134362472066879e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(35,'ws_default','wk_1a2cbace8564d7fbfdbbecfb06231f18a03df0cca2b',1.79871343630314493183e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(36,'ws_default','wk_1a2cbace822ce2007964f4ac9d0799d5310ac7fff1a',1.79871343635772895815e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(37,'ws_default','wk_1a2cbace91680da0ab2ef5165d241ec2856763edfa2',1.79871343643874263763e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(38,'ws_default','wk_1a2cbace93d5d400e3b57f85917377d6f3fe32a8fdb',1.79871343647757768631e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(39,'ws_default','wk_1a2cbace91680da0ab2ef5165d241ec2856763edfa2',1.79871343649234437939e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(40,'ws_default','wk_1a2cbace93d5d400e3b57f85917377d6f3fe32a8fdb',1.79871343651343464846e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2cbace74a3a4e28da79cee8de904074c0a54892d9','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79871703597825956339e+09,'{"id":"gr_1a2cbace74a3a4e28da79cee8de904074c0a54892d9","workspace_id":"ws_default","wake_id":"wk_1a2cbace734c5bf11591bed22d4a1829567ba8be1d0","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798717035.9782596,"token_name":"agent","cwd":"/project","target":null}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2cbace93d5d400e3b57f85917377d6f3fe32a8fdb','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('health telegram listening','',NULL);
INSERT INTO "marks" VALUES('health telegram listening at','1798713374.0329173',NULL);
INSERT INTO "marks" VALUES('health webpush listening','',NULL);
INSERT INTO "marks" VALUES('health webpush listening at','1798713374.0329769',NULL);
INSERT INTO "marks" VALUES('caught up telegram','1798713435.5628946',NULL);
INSERT INTO "marks" VALUES('channel telegram offset:83776f0d720cbb43','502 1798713375',NULL);
INSERT INTO "marks" VALUES('seen telegram -4001 12','',1.80260143638194894792e+09);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2cbabf705adecb6bf2f7a229859d248b992d76977','card','1');
INSERT INTO "messages" VALUES('dl_1a2cbace66b71a30920c72e97d13db6949086a7c468','card','2');
INSERT INTO "messages" VALUES('dl_1a2cbace6d4886733a2a50c3e9e159ca0f5b30f4f73','card','3');
INSERT INTO "messages" VALUES('dl_1a2cbace6eb1ff14950583af08543f5b5eac1a20a61','card','4');
INSERT INTO "messages" VALUES('dl_1a2cbace6fd21aa5e71720c0f4bc5300cc89d77847d','picture','5');
INSERT INTO "messages" VALUES('dl_1a2cbace6fd21aa5e71720c0f4bc5300cc89d77847d','card','6');
INSERT INTO "messages" VALUES('dl_1a2cbace78a1f27b7a30da6772e1d2a05bde7628cb8','card','7');
INSERT INTO "messages" VALUES('dl_1a2cbace7cdc9add8a269183c3c68de9d343adc4e79','card','8');
INSERT INTO "messages" VALUES('dl_1a2cbace85742c59e64843a5c4a3865822dde78f3bb','card','9');
INSERT INTO "messages" VALUES('dl_1a2cbace824de96d2bb5a4c8b07772ae73f2f25bb87','card','10');
INSERT INTO "messages" VALUES('dl_1a2cbace85742c59e64843a5c4a3865822dde78f3bb','sheet 1001','13');
INSERT INTO "messages" VALUES('dl_1a2cbace9168db730b2980984948436d53148de0baa','card','14');
INSERT INTO "messages" VALUES('dl_1a2cbace93ddb3614c1997b19e8680e9ccc236fe7a7','card','15');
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
INSERT INTO "passes" VALUES('95c75090ecb4bdb8f3a95c503186303b8979871b1d5a6b994dbded2dd73f8ce5','key','person_1a2cbace642a4405f792dbfe2ebd0f1b5ad5c8c4f23',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('caf27cf2129d97b2c355801b9e7a1ce20ce1d9b800ee835be23677db64dc5568','key','person_1a2cbace6b1784823ec86a14af76ded312a5580a070',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79871337398029470448e+09);
INSERT INTO "people" VALUES('person_1a2cbace642a4405f792dbfe2ebd0f1b5ad5c8c4f23','ws_default','Sam','member',1.7987134357147338391e+09);
INSERT INTO "people" VALUES('person_1a2cbace6b1784823ec86a14af76ded312a5580a070','ws_default','Zoë','member',1.79871343582571339612e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2cbace6fd6cdc6f11326cc2d92635dcf3723bda08','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
CREATE TABLE piles (
	destination_id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (destination_id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
CREATE TABLE signing_keys (
	seq INTEGER NOT NULL, 
	kid TEXT NOT NULL, 
	public TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (kid)
);
INSERT INTO "signing_keys" VALUES(1,'256f49aa850dfaea','{"x": "OaUz58sa0dLC8niVHz4Y7d1WblLM1svCi2lQi7JZV6o", "kty": "OKP", "crv": "Ed25519", "kid": "256f49aa850dfaea", "alg": "EdDSA", "use": "sig"}','2uMMdkoYhFqs_WPAYNSiak1ZdJ3IJ9lZVZCuLvUwTGLURrJpbeo2zBijm71fjZ2vFlBHprJ2DddcyWpoTzMTc44PFglsfeHmqFsXofFDULI=');
CREATE TABLE tokens (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	severity_floor TEXT, 
	created_at DOUBLE NOT NULL, 
	fingerprint TEXT NOT NULL, 
	revoked_at DOUBLE, used_at DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (fingerprint)
);
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79871337398029470448e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL,1.79871343575108575815e+09);
INSERT INTO "tokens" VALUES('tok_1a2cbace6bc146051180fe234496c102dbd3783d8f0','ws_default','nightly','high',1.79871343583692955975e+09,'04ad6aeef3fba00fea3fda9fee9a61bdba2461fdd0d5cf5ef95bf93c6f14de39',NULL,NULL);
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
	body TEXT NOT NULL, conversation_key TEXT, muted_until DOUBLE, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (id)
);
INSERT INTO "wakes" VALUES(1,'wk_1a2cbabf7056e3b8dfeb15f8cf56f286e70c398ab01','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.79871337446913313862e+09,1.79871343566460680958e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2cbabf7056e3b8dfeb15f8cf56f286e70c398ab01","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713374.4691331,"expires_at":1798713434.4691331,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713435.6646068,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI1NmY0OWFhODUwZGZhZWEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhYmY3MDU2ZTNiOGRmZWIxNWY4Y2Y1NmYyODZlNzBjMzk4YWIwMSIsImlhdCI6MTc5ODcxMzQzNSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.RDgSOeGXNSO6ybPOXc3NeC7BAmFE4W2KDgNIqtgp7m7hc3DTCOrGbUVwNVoxpJN3UPfmdAHrYiTFeKB7FhFfDg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798713434.4691331}',NULL,NULL);
INSERT INTO "wakes" VALUES(2,'wk_1a2cbace66bd5611972de2ebae75d173d8984291186','ws_default','tok_api_key','pending','medium','agent',NULL,1.79871343575534844397e+09,NULL,1.79871403575534844401e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2cbace66bd5611972de2ebae75d173d8984291186","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798713435.7553484,"expires_at":1798799835.7553484,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798714035.7553484,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"981404845b23ddc0db5471b3","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(3,'wk_1a2cbace6d4cb55d92da022d7aaaab96ca623ba75f5','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871343586065721509e+09,1.79871343591869282726e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2cbace6d4cb55d92da022d7aaaab96ca623ba75f5","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713435.8606572,"expires_at":1798720635.8606572,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713435.9186928,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI1NmY0OWFhODUwZGZhZWEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2U2ZDRjYjU1ZDkyZGEwMjJkN2FhYWFiOTZjYTYyM2JhNzVmNSIsImlhdCI6MTc5ODcxMzQzNSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.6EvNMave6s2xAV75uv4b_ofZN8I495kRMk7j5w7QCVoaa9HmXXYJLEB8bl3PGZaPGcTQhr3YvxDmYH5RamSrDA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(4,'wk_1a2cbace6ea7f4a0491a3acb7998fcba63a75c10299','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871343588298130038e+09,1.79871343593302488329e+09,1.79871703593302488324e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2cbace6ea7f4a0491a3acb7998fcba63a75c10299","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713435.8829813,"expires_at":1798720635.8829813,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713435.933025,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"iNygF9KI1YTcWsmwTkNZCShXKHrrnA==","cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI1NmY0OWFhODUwZGZhZWEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2U2ZWE3ZjRhMDQ5MWEzYWNiNzk5OGZjYmE2M2E3NWMxMDI5OSIsImlhdCI6MTc5ODcxMzQzNSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.isgLz-4PCVPVC7EafYXJHbfSlZA-QItBjZCyvTGbbn_TJEF6cZXb6BHu6pjGHD3O_0c4Fk5FkgqMfSOWXO7tCg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(5,'wk_1a2cbace6fd6cdc6f11326cc2d92635dcf3723bda08','ws_default','tok_api_key','pending','medium','agent',NULL,1.79871343590146613123e+09,NULL,1.79871403590146613114e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2cbace6fd6cdc6f11326cc2d92635dcf3723bda08","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713435.9014661,"expires_at":1798720635.9014661,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798714035.9014661,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(6,'wk_1a2cbace734c5bf11591bed22d4a1829567ba8be1d0','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871343595627808569e+09,1.79871343597825956344e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2cbace734c5bf11591bed22d4a1829567ba8be1d0","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713435.956278,"expires_at":1798720635.956278,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713435.9782596,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI1NmY0OWFhODUwZGZhZWEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2U3MzRjNWJmMTE1OTFiZWQyMmQ0YTE4Mjk1NjdiYThiZTFkMCIsImlhdCI6MTc5ODcxMzQzNSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.kkIs9OK8e3Ru5JNNLFtD9wf4NunUXGuq7_XBLRRCuuaBzbshQPg_12YfUzTzA4_2gtexM8IzIN2GWCyZSS6UAg","collected_at":1798713436.0115752,"askers":1,"asker":"befcfb0cff6ce73049c55ac4","successor":null,"at_desk":false,"outdated":false,"waited_until":1798713435.956278,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(7,'wk_1a2cbace7898e35e94c7e649f5400d07df60a45c0e5','ws_default','tok_api_key','resolved','medium','agent',NULL,1798713436.04181,1.79871343607085061068e+09,NULL,'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ','agent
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
announce','{"id":"wk_1a2cbace7898e35e94c7e649f5400d07df60a45c0e5","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713436.04181,"expires_at":1798720636.04181,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713436.0708506,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI1NmY0OWFhODUwZGZhZWEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2U3ODk4ZTM1ZTk0YzdlNjQ5ZjU0MDBkMDdkZjYwYTQ1YzBlNSIsImlhdCI6MTc5ODcxMzQzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.mGddbcrWJKALqj9axmP2RtNBZh3lI8nof8joQlg3RGl-nBTXcPACmXq0zni8zpvypD3OF3ijZ8LN0vvbcHVaAg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(8,'wk_1a2cbace7cd34381e892d08ae59b092d7a799c56833','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871343610953879355e+09,1.79871343615546751019e+09,NULL,'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA','agent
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
100','{"id":"wk_1a2cbace7cd34381e892d08ae59b092d7a799c56833","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713436.1095388,"expires_at":1798720636.1095388,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713436.1554675,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI1NmY0OWFhODUwZGZhZWEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2U3Y2QzNDM4MWU4OTJkMDhhZTU5YjA5MmQ3YTc5OWM1NjgzMyIsImlhdCI6MTc5ODcxMzQzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.gOUdjt5NNgO0GCpvFhPONu2FLQO8wgRtjfrKRl-UhBHU57OGsmZvWPkx3xqWw3dP7nI6vf6ggHALvJbAFXdZBw","collected_at":null,"askers":1,"asker":"d2c933fb6757fba6441c4359","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(9,'wk_1a2cbace822ce2007964f4ac9d0799d5310ac7fff1a','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871343619457530979e+09,1.79871343619457530979e+09,NULL,NULL,'agent
done
# report','{"id":"wk_1a2cbace822ce2007964f4ac9d0799d5310ac7fff1a","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713436.1945753,"expires_at":1798713436.1945753,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713436.1945753,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI1NmY0OWFhODUwZGZhZWEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2U4MjJjZTIwMDc5NjRmNGFjOWQwNzk5ZDUzMTBhYzdmZmYxYSIsImlhdCI6MTc5ODcxMzQzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.SGBTs_jAzbwKtN5ss0wzKDE5AdiadYou2HDgRSrH80ztqXdlHqOKgcevr7dyk-NZ70QRgT47Priv-y7aX7jdBw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(10,'wk_1a2cbace8564d7fbfdbbecfb06231f18a03df0cca2b','ws_default','tok_api_key','pending','medium','agent',NULL,1.79871343624699068066e+09,NULL,1.79871403624699068065e+09,'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo','agent
and how now?
release name
regions
replicas
speed
budget
announce it','{"id":"wk_1a2cbace8564d7fbfdbbecfb06231f18a03df0cca2b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713436.2469907,"expires_at":1798720636.2469907,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798714036.2469907,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(11,'wk_1a2cbace91680da0ab2ef5165d241ec2856763edfa2','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871343643841671939e+09,1.79871343643841671939e+09,NULL,NULL,'agent
done.
project (main) on laptop #d0f6','{"id":"wk_1a2cbace91680da0ab2ef5165d241ec2856763edfa2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713436.4384167,"expires_at":1798713436.4384167,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713436.4384167,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI1NmY0OWFhODUwZGZhZWEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2U5MTY4MGRhMGFiMmVmNTE2NWQyNDFlYzI4NTY3NjNlZGZhMiIsImlhdCI6MTc5ODcxMzQzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.e1RJxL_eRwYz7HegIesjuaMRLIT2iuNbuCG3agEKDfaP-3QirdkCgbdYhiBprbG7OArQF5J3cO__j-vUD0pMBA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}','8e81331000626eace34aec7c913e706a',NULL);
INSERT INTO "wakes" VALUES(12,'wk_1a2cbace93d5d400e3b57f85917377d6f3fe32a8fdb','ws_default','tok_api_key','pending','medium','agent',NULL,1.79871343647732758524e+09,NULL,1.79871403647732758515e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2cbace93d5d400e3b57f85917377d6f3fe32a8fdb","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713436.4773276,"expires_at":1798720636.4773276,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798714036.4773276,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, muted_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79871337398029470448e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',4,0.0);
CREATE INDEX ix_marks_expires_at ON marks (expires_at);
CREATE INDEX ix_grants_digest ON grants (digest);
CREATE INDEX ix_people_workspace_id ON people (workspace_id);
CREATE INDEX ix_tokens_workspace_id ON tokens (workspace_id);
CREATE INDEX wakes_by_age ON wakes (workspace_id, seq);
CREATE INDEX wakes_due ON wakes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX wakes_joinable ON wakes (joinable_digest) WHERE joinable_digest IS NOT NULL;
CREATE INDEX wakes_open ON wakes (workspace_id, seq) WHERE decided_at IS NULL;
CREATE INDEX callbacks_due ON callbacks (host, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_open ON deliveries (channel, sent_at) WHERE ended_at IS NULL;
CREATE INDEX ix_deliveries_wake_id ON deliveries (wake_id);
CREATE INDEX drafts_by_author ON drafts (author, prompted_at);
CREATE INDEX ix_events_wake_id ON events (wake_id);
CREATE INDEX ix_idempotency_keys_wake_id ON idempotency_keys (wake_id);
CREATE INDEX ix_identities_person_id ON identities (person_id);
CREATE INDEX ix_passes_person_id ON passes (person_id);
CREATE INDEX ix_messages_message_id ON messages (message_id);
CREATE INDEX conversations_by_age ON conversations (workspace_id, updated_at);
CREATE INDEX wakes_by_conversation ON wakes (conversation_key, seq) WHERE conversation_key IS NOT NULL;
CREATE INDEX wakes_muted ON wakes (workspace_id, muted_until) WHERE muted_until IS NOT NULL;
CREATE INDEX deliveries_lapsed ON deliveries (destination_id, lapsed_at) WHERE lapsed_at IS NOT NULL;
CREATE INDEX deliveries_by_chat ON deliveries (channel, address, ended_at, held);
CREATE INDEX deliveries_due ON deliveries (channel, address, rank, errand, due_at, attempts) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_held ON deliveries (destination_id, source, rank, id, token_id) WHERE held AND ended_at IS NULL;
CREATE INDEX deliveries_of_notices ON deliveries (destination_id, held, id) WHERE ended_at = 0;
CREATE INDEX wakes_ended_by_token ON wakes (token_id, decided_at) WHERE decided_at IS NOT NULL;
COMMIT;
