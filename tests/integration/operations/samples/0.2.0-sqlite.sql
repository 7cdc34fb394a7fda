BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "conversations" VALUES('8e81331000626eace34aec7c913e706a','ws_default','c1',1.79870418187461447714e+09,'{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798704181.8746145,"heard_at":1798704181.8652751,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798704181.8652751,"state":"ended","by":null,"snapshot":null,"files":null}]}');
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
	link TEXT NOT NULL, token_id TEXT, source TEXT DEFAULT '' NOT NULL, rank INTEGER DEFAULT '2' NOT NULL, held BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE, 
	UNIQUE (link)
);
INSERT INTO "deliveries" VALUES('dl_1a2cb1ec20774b5435be435ffd12b1b3a48b007e9c9','wk_1a2cb1ec20771e8f9b59677aef43f3d97ddd632d840','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870412037601089478e+09,1.79870418151069402694e+09,'b51466adb9fdff33e3ba0170b8f1ace29968bb9594c1a4a28059d7b8eabf7c18','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb13e2f18f541bf479535b37765ab8ac99751','wk_1a2cb1fb13ef3010718936d095cf48434250a2db7bb','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870412057257699966e+09,NULL,'1ede2c45e9632a9d0e1bccbec0cf4462eef07ec3b1d7cbac496c534f84259ec7','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb1739b10d3aae442cc144e0cde278c311017','wk_1a2cb1fb1731e703e586af12f8b10bd9b18e19cd9e2','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870412062522959709e+09,1.7987041816501667499e+09,'3c8390f5e545ca4d0f96c165fb418545be2cbbe961e20483b17dfea59732a43b','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb17d71e786da9120bb07a5a9289f4c843e6d','wk_1a2cb1fb17d6f7236c6cdd1c1c24d4c231973e76e2e','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870412064417982099e+09,1.79870418165924978249e+09,'8e662a2b077cc1a0a1dd9dfd04a00ba1de16e2c45344241238c39c16c7c96003','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb184f7ce3b771e447323b23034e7692310c2','wk_1a2cb1fb184a87be7d9f21cef5f27a1fed640d6003c','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870412067998147005e+09,NULL,'ec20ad375693f2688fd1ce5386e5668192dfb3b7ac5ce26cf2f1c65962848a72','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb1a9b9a1b37ac25b47062c226716cc0ffe00','wk_1a2cb1fb1a7bb906598896fcec254416e1b61ea148c','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79870418168163585664e+09,'b3c5fcab6ee3dbffa1e106cb242f0b69b359cb8a6cb94b4c3ccd718281504603','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb1cb0b88210d98ce11139d93b18040b2a385','wk_1a2cb1fb1cba399bfe11f24d135f5ecac9637bdf601','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870412071762728698e+09,1.79870418172016978269e+09,'3324c78ef3f313a2ab4aaa6b8b79ed2e558ab3e0d9b6baac7337ed1f42117673','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb1e5e9e51ebe89833ff8f2a35c1a6c3cf918','wk_1a2cb1fb1e556c596bffd490e5ed7f9bb8d5f4006ce','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870412074010276796e+09,1.79870418174493622775e+09,'c38d676f0d1c3f36cf5389e5b0b0bcadb43c6aad27173543e85308bf20c2cd9e','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb1fa4ed9dc97c0266686adb2c74d0ca590af','wk_1a2cb1fb1fa1be036c340654f66545ee8fe7451961c','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870412082809257503e+09,0.0,'e55caaebf09224e7fe800d4fcca13af7479aa8c9bef404f5bc8736a99243d280','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb20a041e3528fb592eb96919381bcd730237','wk_1a2cb1fb20ae3798c47e8af016a479851b6517f4e76','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870412077944040298e+09,NULL,'2f65815d7ff3906f0ad7d5640a088abd429b5dd4811ef29ee0b92ea522971882','tok_api_key','57eacfe12b5925b9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb2731d2db7ea292f0176fb53c64fbcf8a9ad','wk_1a2cb1fb27344201dc0add4b387b5463b9f2d1546e9','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870412088204574586e+09,0.0,'4cef62faf2673571323863bc4bf7b33616d3c380e57f1681429377fdf3d8bfa8','tok_api_key','aebe09fafaf942c9',2,0);
INSERT INTO "deliveries" VALUES('dl_1a2cb1fb27f2f88bb60a9513a6d807d0aafe1a9d9b0','wk_1a2cb1fb27f39f4a02202a0c8c42522c6805026a9ac','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870412089852714544e+09,NULL,'ad329a4ffc61769ebe8c6858b21a10b6f3befc94df9d8a6eb1d0a9858a90404c','tok_api_key','57eacfe12b5925b9',2,0);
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
INSERT INTO "destinations" VALUES('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','ws_default','telegram','telegram','-4001',1,NULL,NULL,1.79870418152631258968e+09,0.0,NULL,NULL);
CREATE TABLE drafts (
	wake_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	note TEXT, 
	awaiting TEXT, 
	prompted_at DOUBLE NOT NULL, sheet TEXT, 
	PRIMARY KEY (wake_id, author), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('wk_1a2cb1fb20ae3798c47e8af016a479851b6517f4e76','telegram -4001 1001',NULL,'reply',1.7987041818458516598e+09,'{"entries":{"0":["Otter"]},"at":1}');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default','wk_1a2cb1ec20771e8f9b59677aef43f3d97ddd632d840',1.79870412032782197005e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default','wk_1a2cb1ec20771e8f9b59677aef43f3d97ddd632d840',1.79870412039702081679e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(3,'ws_default','wk_1a2cb1ec20771e8f9b59677aef43f3d97ddd632d840',1.79870418151102018358e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(4,'ws_default',NULL,1.79870418155107259752e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(5,'ws_default',NULL,1.79870418156159448622e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2cb1fb13ef3010718936d095cf48434250a2db7bb',1.79870418156671810151e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(7,'ws_default','wk_1a2cb1fb13ef3010718936d095cf48434250a2db7bb',1.79870418157694864275e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(8,'ws_default','wk_1a2cb1fb13ef3010718936d095cf48434250a2db7bb',1.79870418158038401605e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(9,'ws_default',NULL,1.79870418160217738156e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(10,'ws_default',NULL,1.79870418160900473599e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(11,'ws_default',NULL,1.79870418161477208136e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO "events" VALUES(12,'ws_default','wk_1a2cb1fb1731e703e586af12f8b10bd9b18e19cd9e2',1.79870418161984157567e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(13,'ws_default','wk_1a2cb1fb17d6f7236c6cdd1c1c24d4c231973e76e2e',1.79870418162959647178e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(14,'ws_default','wk_1a2cb1fb1731e703e586af12f8b10bd9b18e19cd9e2',1.79870418163405060771e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2cb1fb184a87be7d9f21cef5f27a1fed640d6003c',1.79870418163665866852e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2cb1fb1731e703e586af12f8b10bd9b18e19cd9e2',1.7987041816502943039e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2cb1fb17d6f7236c6cdd1c1c24d4c231973e76e2e',1.79870418165129756929e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2cb1fb17d6f7236c6cdd1c1c24d4c231973e76e2e',1.79870418165944170952e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2cb1fb1a7bb906598896fcec254416e1b61ea148c',1.79870418167303943637e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2cb1fb1a7bb906598896fcec254416e1b61ea148c',1.7987041816826021671e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2cb1fb1a7bb906598896fcec254416e1b61ea148c',1.7987041816826021671e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2cb1fb1b19305b6ece97741c18dee45cbc18afe86","until":1798707781.6816359}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2cb1fb184a87be7d9f21cef5f27a1fed640d6003c',1.79870418169030213354e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2cb1fb1a7bb906598896fcec254416e1b61ea148c',1.7987041816936092377e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2cb1fb1cba399bfe11f24d135f5ecac9637bdf601',1.79870418170795679088e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2cb1fb1cba399bfe11f24d135f5ecac9637bdf601',1.79870418172093081473e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2cb1fb1cba399bfe11f24d135f5ecac9637bdf601',1798704181.72992,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(27,'ws_default','wk_1a2cb1fb1e556c596bffd490e5ed7f9bb8d5f4006ce',1.79870418173329520228e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(28,'ws_default','wk_1a2cb1fb1e556c596bffd490e5ed7f9bb8d5f4006ce',1.79870418174513506891e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO "events" VALUES(29,'ws_default','wk_1a2cb1fb1e556c596bffd490e5ed7f9bb8d5f4006ce',1.79870418175081396103e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(30,'ws_default','wk_1a2cb1fb1fa1be036c340654f66545ee8fe7451961c',1.79870418175495862958e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(31,'ws_default','wk_1a2cb1fb20ae3798c47e8af016a479851b6517f4e76',1.79870418177097916604e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(32,'ws_default','wk_1a2cb1fb20ae3798c47e8af016a479851b6517f4e76',1.79870418178475356099e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(33,'ws_default','wk_1a2cb1fb1fa1be036c340654f66545ee8fe7451961c',1.79870418183358621593e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(34,'ws_default','wk_1a2cb1fb27344201dc0add4b387b5463b9f2d1546e9',1.79870418187531876563e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(35,'ws_default','wk_1a2cb1fb27f39f4a02202a0c8c42522c6805026a9ac',1.79870418188756847383e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(36,'ws_default','wk_1a2cb1fb27344201dc0add4b387b5463b9f2d1546e9',1.79870418189279842376e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(37,'ws_default','wk_1a2cb1fb27f39f4a02202a0c8c42522c6805026a9ac',1.79870418190374135964e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2cb1fb1b19305b6ece97741c18dee45cbc18afe86','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.7987077816816358566e+09,'{"id":"gr_1a2cb1fb1b19305b6ece97741c18dee45cbc18afe86","workspace_id":"ws_default","wake_id":"wk_1a2cb1fb1a7bb906598896fcec254416e1b61ea148c","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798707781.6816359}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2cb1fb27f39f4a02202a0c8c42522c6805026a9ac','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('health telegram listening at','1798704120.3203075',NULL);
INSERT INTO "marks" VALUES('health webpush listening','',NULL);
INSERT INTO "marks" VALUES('health webpush listening at','1798704120.3203702',NULL);
INSERT INTO "marks" VALUES('caught up telegram','1798704181.409199',NULL);
INSERT INTO "marks" VALUES('channel telegram offset:83776f0d720cbb43','502 1798704120',NULL);
INSERT INTO "marks" VALUES('seen telegram -4001 11','',1.80259218184224963192e+09);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2cb1ec20774b5435be435ffd12b1b3a48b007e9c9','card','1');
INSERT INTO "messages" VALUES('dl_1a2cb1fb13e2f18f541bf479535b37765ab8ac99751','card','2');
INSERT INTO "messages" VALUES('dl_1a2cb1fb1739b10d3aae442cc144e0cde278c311017','card','3');
INSERT INTO "messages" VALUES('dl_1a2cb1fb17d71e786da9120bb07a5a9289f4c843e6d','card','4');
INSERT INTO "messages" VALUES('dl_1a2cb1fb184f7ce3b771e447323b23034e7692310c2','picture','5');
INSERT INTO "messages" VALUES('dl_1a2cb1fb184f7ce3b771e447323b23034e7692310c2','card','6');
INSERT INTO "messages" VALUES('dl_1a2cb1fb1cb0b88210d98ce11139d93b18040b2a385','card','7');
INSERT INTO "messages" VALUES('dl_1a2cb1fb1e5e9e51ebe89833ff8f2a35c1a6c3cf918','card','8');
INSERT INTO "messages" VALUES('dl_1a2cb1fb20a041e3528fb592eb96919381bcd730237','card','9');
INSERT INTO "messages" VALUES('dl_1a2cb1fb20a041e3528fb592eb96919381bcd730237','sheet 1001','13');
INSERT INTO "messages" VALUES('dl_1a2cb1fb1fa4ed9dc97c0266686adb2c74d0ca590af','card','12');
INSERT INTO "messages" VALUES('dl_1a2cb1fb2731d2db7ea292f0176fb53c64fbcf8a9ad','card','14');
INSERT INTO "messages" VALUES('dl_1a2cb1fb27f2f88bb60a9513a6d807d0aafe1a9d9b0','card','15');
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
INSERT INTO "passes" VALUES('74fbdcafd62a190f64ec916c40def6a14f1c765ccc05e3e128410057d8ea144d','key','person_1a2cb1fb12e548023fd42f1763c321b6025ab5e33e6',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('ad7a63c130a46dfc7752677256d1dca55ce8a05c1b5fbe4301a21cb97d3752ef','key','person_1a2cb1fb160e9a69a68a8f155b3e2ba61d5b333a599',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79870412019738340372e+09);
INSERT INTO "people" VALUES('person_1a2cb1fb12e548023fd42f1763c321b6025ab5e33e6','ws_default','Sam','member',1.79870418155015063289e+09);
INSERT INTO "people" VALUES('person_1a2cb1fb160e9a69a68a8f155b3e2ba61d5b333a599','ws_default','Zoë','member',1.7987041816007771492e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2cb1fb184a87be7d9f21cef5f27a1fed640d6003c','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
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
INSERT INTO "signing_keys" VALUES(1,'9a6d3ec0ac4228e1','{"x": "jlzAY9gYmdE3zpoXwRSbsVPARn96sYXQfV76bRggIJw", "kty": "OKP", "crv": "Ed25519", "kid": "9a6d3ec0ac4228e1", "alg": "EdDSA", "use": "sig"}','Wi23dKJOBz5zTF9Q1PYAd3Gyd4CzPQe9zBETf_7JFAARPzo85ulrLquYw-tMIh1srIUoAxRZJeDXsVoEQM-lZgioxy3WI7gkq6L6baEmCsY=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79870412019738340372e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL);
INSERT INTO "tokens" VALUES('tok_1a2cb1fb169897a33cb5b8688a4c08b4f0f3e9bb502','ws_default','nightly','high',1.79870418160907077787e+09,'09c3e17542f7eacb203ed189a05df239c13b6db991ca04d096f0fa083e13cbe0',NULL);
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
INSERT INTO "wakes" VALUES(1,'wk_1a2cb1ec20771e8f9b59677aef43f3d97ddd632d840','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.79870412032751083369e+09,1.79870418151069402694e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2cb1ec20771e8f9b59677aef43f3d97ddd632d840","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704120.3275108,"expires_at":1798704180.3275108,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704181.510694,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjlhNmQzZWMwYWM0MjI4ZTEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZWMyMDc3MWU4ZjliNTk2NzdhZWY0M2YzZDk3ZGRkNjMyZDg0MCIsImlhdCI6MTc5ODcwNDE4MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.mk2r_O7drAkCi7S8wD-lNrsrr390zhhF-q8UBgFmZhlo_DuIjWARYlPHW3aOFEt7oleru8siR1eTpn2jre6TBg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798704180.3275108}',NULL,NULL);
INSERT INTO "wakes" VALUES(2,'wk_1a2cb1fb13ef3010718936d095cf48434250a2db7bb','ws_default','tok_api_key','pending','medium','agent',NULL,1.79870418156645560259e+09,NULL,1.79870478156645560263e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2cb1fb13ef3010718936d095cf48434250a2db7bb","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798704181.5664556,"expires_at":1798790581.5664556,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798704781.5664556,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"2b467ff59bf3819f400f778e","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(3,'wk_1a2cb1fb1731e703e586af12f8b10bd9b18e19cd9e2','ws_default','tok_api_key','resolved','medium','agent',NULL,1.7987041816196253299e+09,1.7987041816501667499e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2cb1fb1731e703e586af12f8b10bd9b18e19cd9e2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.6196253,"expires_at":1798711381.6196253,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704181.6501667,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjlhNmQzZWMwYWM0MjI4ZTEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmIxNzMxZTcwM2U1ODZhZjEyZjhiMTBiZDliMThlMTljZDllMiIsImlhdCI6MTc5ODcwNDE4MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.FIubsGgxM0cOG3QR8fpoW2rognY7U4Cha9EDUVDY9TUo0CVJ_lhjjLP-8xTCZ64qmXXvYwGeEExRquc6PSzPDQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(4,'wk_1a2cb1fb17d6f7236c6cdd1c1c24d4c231973e76e2e','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870418162933731081e+09,1.79870418165924978249e+09,1.79870778165924978262e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2cb1fb17d6f7236c6cdd1c1c24d4c231973e76e2e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.6293373,"expires_at":1798711381.6293373,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704181.6592498,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"eCdyHcb3e_dHDaEk4Svn8ADZFQt2kQ==","cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjlhNmQzZWMwYWM0MjI4ZTEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmIxN2Q2ZjcyMzZjNmNkZDFjMWMyNGQ0YzIzMTk3M2U3NmUyZSIsImlhdCI6MTc5ODcwNDE4MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.CMQMQR8mb4DWBi_qeWVb4WT25OyIrCvjpPEwJxNCq_w0A_rY4jAvYhMr0pf0eOkQE-wgZ16a_vqZBJ4OnIC8Aw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(5,'wk_1a2cb1fb184a87be7d9f21cef5f27a1fed640d6003c','ws_default','tok_api_key','pending','medium','agent',NULL,1.79870418163640475271e+09,NULL,1.79870478163640475271e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2cb1fb184a87be7d9f21cef5f27a1fed640d6003c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.6364048,"expires_at":1798711381.6364048,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798704781.6364048,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(6,'wk_1a2cb1fb1a7bb906598896fcec254416e1b61ea148c','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870418167166471476e+09,1.79870418168163585664e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2cb1fb1a7bb906598896fcec254416e1b61ea148c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.6716647,"expires_at":1798711381.6716647,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704181.6816359,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjlhNmQzZWMwYWM0MjI4ZTEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmIxYTdiYjkwNjU5ODg5NmZjZWMyNTQ0MTZlMWI2MWVhMTQ4YyIsImlhdCI6MTc5ODcwNDE4MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.0ODn8zwvVhYP2Ne09NkGifkpmAO7CQUzkCJrXc_VzUGvatULe6237JPiPOwS1J-MKdOpfcKgqJF9pNa5obfmCg","collected_at":1798704181.693532,"askers":1,"asker":"cca63cf3c5b9542960f573cd","successor":null,"at_desk":false,"outdated":false,"waited_until":1798704181.6716647,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(7,'wk_1a2cb1fb1cba399bfe11f24d135f5ecac9637bdf601','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870418170764946935e+09,1.79870418172016978269e+09,NULL,'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ','agent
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
announce','{"id":"wk_1a2cb1fb1cba399bfe11f24d135f5ecac9637bdf601","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.7076495,"expires_at":1798711381.7076495,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704181.7201698,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjlhNmQzZWMwYWM0MjI4ZTEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmIxY2JhMzk5YmZlMTFmMjRkMTM1ZjVlY2FjOTYzN2JkZjYwMSIsImlhdCI6MTc5ODcwNDE4MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.dsfgyKhP8kIhwx2v0bWgojdxQDPQwUm5aLp6-SJlZSARXMaT5KLijgxE036VhASeFJ2j4CmXBFKkS0vhgm8sCw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(8,'wk_1a2cb1fb1e556c596bffd490e5ed7f9bb8d5f4006ce','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870418173303627971e+09,1.79870418174493622775e+09,NULL,'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA','agent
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
100','{"id":"wk_1a2cb1fb1e556c596bffd490e5ed7f9bb8d5f4006ce","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.7330363,"expires_at":1798711381.7330363,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704181.7449362,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjlhNmQzZWMwYWM0MjI4ZTEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmIxZTU1NmM1OTZiZmZkNDkwZTVlZDdmOWJiOGQ1ZjQwMDZjZSIsImlhdCI6MTc5ODcwNDE4MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.TWx8v2ywX5MF9Ovgn6iYDOb1JAY5CnKMaSswQOGHiNzLzCAnW7kNUmQWJKimUCkCboJ0eVxE0itZ5guUTMWgDw","collected_at":null,"askers":1,"asker":"aa9a2ad09f02ae4e889e7b17","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(9,'wk_1a2cb1fb1fa1be036c340654f66545ee8fe7451961c','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870418175467038156e+09,1.79870418175467038156e+09,NULL,NULL,'agent
done
# report','{"id":"wk_1a2cb1fb1fa1be036c340654f66545ee8fe7451961c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.7546704,"expires_at":1798704181.7546704,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704181.7546704,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjlhNmQzZWMwYWM0MjI4ZTEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmIxZmExYmUwMzZjMzQwNjU0ZjY2NTQ1ZWU4ZmU3NDUxOTYxYyIsImlhdCI6MTc5ODcwNDE4MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.O1A8qkovd0ro-2oZCLKDsTMPo7_mOUo9-PFyYcI895ZHfZh4CKcLO4-AWd2KW4tOXqveYYJHZG9fzfeRqSREAA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(10,'wk_1a2cb1fb20ae3798c47e8af016a479851b6517f4e76','ws_default','tok_api_key','pending','medium','agent',NULL,1.79870418177073979372e+09,NULL,1.79870478177073979376e+09,'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo','agent
and how now?
release name
regions
replicas
speed
budget
announce it','{"id":"wk_1a2cb1fb20ae3798c47e8af016a479851b6517f4e76","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.7707398,"expires_at":1798711381.7707398,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798704781.7707398,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(11,'wk_1a2cb1fb27344201dc0add4b387b5463b9f2d1546e9','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870418187503647799e+09,1.79870418187503647799e+09,NULL,NULL,'agent
done.
project (main) on laptop #d0f6','{"id":"wk_1a2cb1fb27344201dc0add4b387b5463b9f2d1546e9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.8750365,"expires_at":1798704181.8750365,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704181.8750365,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjlhNmQzZWMwYWM0MjI4ZTEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmIyNzM0NDIwMWRjMGFkZDRiMzg3YjU0NjNiOWYyZDE1NDZlOSIsImlhdCI6MTc5ODcwNDE4MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.jp6ohdW9vSHAZ-geL2U35cfivj53-DQss1nenSsCcGilcp_2w70cU244NAMW9Zf_NMq4lLkpZksVBIg2MI-iDA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}','8e81331000626eace34aec7c913e706a',NULL);
INSERT INTO "wakes" VALUES(12,'wk_1a2cb1fb27f39f4a02202a0c8c42522c6805026a9ac','ws_default','tok_api_key','pending','medium','agent',NULL,1.79870418188728594778e+09,NULL,1.79870478188728594778e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2cb1fb27f39f4a02202a0c8c42522c6805026a9ac","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704181.887286,"expires_at":1798711381.887286,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798704781.887286,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, muted_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79870412019738340372e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',4,0.0);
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
CREATE INDEX deliveries_by_chat ON deliveries (channel, address, ended_at, held);
CREATE INDEX deliveries_due ON deliveries (channel, address, rank, errand, due_at, attempts) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_held ON deliveries (destination_id, source, rank, id, token_id) WHERE held AND ended_at IS NULL;
CREATE INDEX deliveries_of_notices ON deliveries (destination_id, held, id) WHERE ended_at = 0;
COMMIT;
