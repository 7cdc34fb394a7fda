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
INSERT INTO "conversations" VALUES('8e81331000626eace34aec7c913e706a','ws_default','c1',1.79870609782299828525e+09,'{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798706097.8229983,"heard_at":1798706097.8120935,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798706097.8120935,"state":"ended","by":null,"snapshot":null,"files":null}]}');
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
	link TEXT NOT NULL, token_id TEXT, source TEXT DEFAULT '' NOT NULL, rank INTEGER DEFAULT '2' NOT NULL, held BOOLEAN DEFAULT 0 NOT NULL, lapsed_at DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE, 
	UNIQUE (link)
);
INSERT INTO "deliveries" VALUES('dl_1a2cb3bfdf6fe745199147fd66895d96dd78e003af6','wk_1a2cb3bfdf63002a951bb5bbc445d52525be71ad661','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870603626798129075e+09,1.79870609741104602813e+09,'2829d5d98f3a685683b21dafff55c87504c70ca81be214df6e48f693cc269d47','tok_api_key','57eacfe12b5925b9',2,0,1.79870609741104602813e+09);
INSERT INTO "deliveries" VALUES('dl_1a2cb3ced44fa3e0f7d28aa759169cfaafc932b5833','wk_1a2cb3ced43deae09606eedf261e8e148c607744c12','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870603648415732381e+09,NULL,'7c2a01dd15897fe7e3680e241b7725473d9c13858f52ed5029b4e967749bd5c4','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3ced918e4ef576feb3fa689306b51aadeba6e3','wk_1a2cb3ced9150787b6507e45a8d83d1dbfa7f1fd7ae','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870603656068730352e+09,1.79870609759127449991e+09,'5e0a1b8182858a41cbf99ab597835f469e4f6941d8a6150a884a87c29430d384','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3ced9e674d0f75be8d4206702057b282b0f850','wk_1a2cb3ced9e0edd60d7805c2e738b45fdad2ca8ffa1','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870603658749628065e+09,1.79870609759927082066e+09,'4ec626b6f1500e0ceaefa6a6779fdac9df369387ec969181b16a25e4ed420d18','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3ceda9fb4c763c97707be4e3f71071b6e191fa','wk_1a2cb3ceda91abde480cf093529c9fce4cf0cc073f2','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870603663029050823e+09,NULL,'c82cec21ed8b2815fb1b050a499cda62492e97806f4620e23fead1f97ba64bd4','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3cedcaec8dfd61c8c44af7fb30b99e65aa6823','wk_1a2cb3cedc9040c531b1d2a91f1504cc22be81aac2b','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79870609762140321735e+09,'cbbe1e633c96c6dcdda4a8f9ffcc70234ad1bc94f688019074b9616ff9681d9d','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3cedf21b48a68e899a3bfdef1c11fa93b8e795','wk_1a2cb3cedf14cc99d413d897b7a0af33e3da7a6d757','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79870603666167736055e+09,1.79870609766740822792e+09,'b88ecc28f6334e9eeda55fb5da5b3889d8d1f46c84c78e4cf6b119129da8dc4b','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3cee10b9d46b76ed2c55475ee8b3e8d1ca7180','wk_1a2cb3cee0f9d51a065ed37794ca7fa8e6b7ebd322a','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.7987060366872487068e+09,1.79870609769194960596e+09,'d07371a499f2d944101779dbde1d478bf64a972c6bb820c7f8a7d5452df9b42c','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3cee25048e6e6acead62df2f50c533ca248a67','wk_1a2cb3cee246a212f9d8bd61e0a42bb60119d1c3f00','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870603678020310402e+09,0.0,'4a8db055e26750e9e8fb88ffa2ff7894143ae00d2ef0ba1b0b22ac4b97dfdcdb','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3cee35c17f5ed0b7b7af3a2a0092c6eb322a62','wk_1a2cb3cee358f4f568023d763974bd614a37ac72268','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870603672602462764e+09,NULL,'e1be8318d406988d84637fd6b1fe980788aa0c45bc2e91141af90cb22c747cae','tok_api_key','57eacfe12b5925b9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3ceea02cecdf356ca149edf2327b961ef9aa75','wk_1a2cb3ceea05e606a67c027f802d04548fa31e76300','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870603683130288121e+09,0.0,'5364477e4075acb6cc881c1ed6c370113fb2e4813eef82c5c855b9a7b048a3cd','tok_api_key','aebe09fafaf942c9',2,0,NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cb3ceeacdb779638310df53f2a03f663e70b18a8','wk_1a2cb3ceeab5c8aa19cde21625edcc71449934dbc2e','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79870603684610414502e+09,NULL,'40651afbf62b901fbba351fdccbef926b827d366ab6459d9e58df294bb6c4766','tok_api_key','57eacfe12b5925b9',2,0,NULL);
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
INSERT INTO "destinations" VALUES('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','ws_default','telegram','telegram','-4001',1,NULL,NULL,1.79870609743832373618e+09,0.0,NULL,NULL);
CREATE TABLE drafts (
	wake_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	note TEXT, 
	awaiting TEXT, 
	prompted_at DOUBLE NOT NULL, sheet TEXT, 
	PRIMARY KEY (wake_id, author), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('wk_1a2cb3cee358f4f568023d763974bd614a37ac72268','telegram -4001 1001',NULL,'reply',1.79870609779316425322e+09,'{"entries":{"0":["Otter"]},"at":1}');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default','wk_1a2cb3bfdf63002a951bb5bbc445d52525be71ad661',1.79870603621479201311e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default','wk_1a2cb3bfdf63002a951bb5bbc445d52525be71ad661',1.79870603628714632992e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(3,'ws_default','wk_1a2cb3bfdf63002a951bb5bbc445d52525be71ad661',1.79870609741169428822e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(4,'ws_default',NULL,1.79870609744780087469e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(5,'ws_default',NULL,1.79870609746882224085e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2cb3ced43deae09606eedf261e8e148c607744c12',1.79870609747593021392e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(7,'ws_default','wk_1a2cb3ced43deae09606eedf261e8e148c607744c12',1.79870609749029970172e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(8,'ws_default','wk_1a2cb3ced43deae09606eedf261e8e148c607744c12',1.79870609749526047709e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(9,'ws_default',NULL,1.79870609753387141228e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(10,'ws_default',NULL,1.79870609754141712191e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(11,'ws_default',NULL,1.79870609754739141459e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO "events" VALUES(12,'ws_default','wk_1a2cb3ced9150787b6507e45a8d83d1dbfa7f1fd7ae',1.79870609755355405812e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(13,'ws_default','wk_1a2cb3ced9e0edd60d7805c2e738b45fdad2ca8ffa1',1.79870609756632900242e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(14,'ws_default','wk_1a2cb3ced9150787b6507e45a8d83d1dbfa7f1fd7ae',1.79870609757404041292e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2cb3ceda91abde480cf093529c9fce4cf0cc073f2',1.79870609757733821865e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2cb3ced9150787b6507e45a8d83d1dbfa7f1fd7ae',1.79870609759140110016e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2cb3ced9e0edd60d7805c2e738b45fdad2ca8ffa1',1.79870609759727430342e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2cb3ced9e0edd60d7805c2e738b45fdad2ca8ffa1',1.79870609759942793846e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2cb3cedc9040c531b1d2a91f1504cc22be81aac2b',1.79870609761029052737e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2cb3cedc9040c531b1d2a91f1504cc22be81aac2b',1.79870609762242531773e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2cb3cedc9040c531b1d2a91f1504cc22be81aac2b',1.79870609762242531773e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2cb3cedd5549d7f78cdb1bbd8dd8ec39260a9e6cf","until":1798709697.6214032}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2cb3cedc9040c531b1d2a91f1504cc22be81aac2b',1.79870609763205146786e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2cb3ceda91abde480cf093529c9fce4cf0cc073f2',1.79870609764011907573e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2cb3cedf14cc99d413d897b7a0af33e3da7a6d757',1.79870609765020346643e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2cb3cedf14cc99d413d897b7a0af33e3da7a6d757',1.79870609766836190221e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2cb3cedf14cc99d413d897b7a0af33e3da7a6d757',1.79870609767651963234e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(27,'ws_default','wk_1a2cb3cee0f9d51a065ed37794ca7fa8e6b7ebd322a',1.79870609768005204195e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(28,'ws_default','wk_1a2cb3cee0f9d51a065ed37794ca7fa8e6b7ebd322a',1.79870609769211530683e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO "events" VALUES(29,'ws_default','wk_1a2cb3cee0f9d51a065ed37794ca7fa8e6b7ebd322a',1.79870609769753217691e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(30,'ws_default','wk_1a2cb3cee246a212f9d8bd61e0a42bb60119d1c3f00',1.79870609770111012457e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(31,'ws_default','wk_1a2cb3cee358f4f568023d763974bd614a37ac72268',1.7987060977177653313e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(32,'ws_default','wk_1a2cb3cee358f4f568023d763974bd614a37ac72268',1.79870609773104119305e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(33,'ws_default','wk_1a2cb3cee246a212f9d8bd61e0a42bb60119d1c3f00',1.7987060977875094414e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(34,'ws_default','wk_1a2cb3ceea05e606a67c027f802d04548fa31e76300',1.79870609782435512545e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(35,'ws_default','wk_1a2cb3ceeab5c8aa19cde21625edcc71449934dbc2e',1.79870609783611512186e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(36,'ws_default','wk_1a2cb3ceea05e606a67c027f802d04548fa31e76300',1.79870609784105634689e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(37,'ws_default','wk_1a2cb3ceeab5c8aa19cde21625edcc71449934dbc2e',1.7987060978510308266e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2cb3cedd5549d7f78cdb1bbd8dd8ec39260a9e6cf','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79870969762140321731e+09,'{"id":"gr_1a2cb3cedd5549d7f78cdb1bbd8dd8ec39260a9e6cf","workspace_id":"ws_default","wake_id":"wk_1a2cb3cedc9040c531b1d2a91f1504cc22be81aac2b","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798709697.6214032}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2cb3ceeab5c8aa19cde21625edcc71449934dbc2e','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('health telegram listening at','1798706036.2073011',NULL);
INSERT INTO "marks" VALUES('health webpush listening','',NULL);
INSERT INTO "marks" VALUES('health webpush listening at','1798706036.207409',NULL);
INSERT INTO "marks" VALUES('caught up telegram','1798706097.3092773',NULL);
INSERT INTO "marks" VALUES('channel telegram offset:83776f0d720cbb43','502 1798706036',NULL);
INSERT INTO "marks" VALUES('seen telegram -4001 11','',1.80259409778970074653e+09);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2cb3bfdf6fe745199147fd66895d96dd78e003af6','card','1');
INSERT INTO "messages" VALUES('dl_1a2cb3ced44fa3e0f7d28aa759169cfaafc932b5833','card','2');
INSERT INTO "messages" VALUES('dl_1a2cb3ced918e4ef576feb3fa689306b51aadeba6e3','card','3');
INSERT INTO "messages" VALUES('dl_1a2cb3ced9e674d0f75be8d4206702057b282b0f850','card','4');
INSERT INTO "messages" VALUES('dl_1a2cb3ceda9fb4c763c97707be4e3f71071b6e191fa','picture','5');
INSERT INTO "messages" VALUES('dl_1a2cb3ceda9fb4c763c97707be4e3f71071b6e191fa','card','6');
INSERT INTO "messages" VALUES('dl_1a2cb3cedf21b48a68e899a3bfdef1c11fa93b8e795','card','7');
INSERT INTO "messages" VALUES('dl_1a2cb3cee10b9d46b76ed2c55475ee8b3e8d1ca7180','card','8');
INSERT INTO "messages" VALUES('dl_1a2cb3cee35c17f5ed0b7b7af3a2a0092c6eb322a62','card','9');
INSERT INTO "messages" VALUES('dl_1a2cb3cee35c17f5ed0b7b7af3a2a0092c6eb322a62','sheet 1001','13');
INSERT INTO "messages" VALUES('dl_1a2cb3cee25048e6e6acead62df2f50c533ca248a67','card','12');
INSERT INTO "messages" VALUES('dl_1a2cb3ceea02cecdf356ca149edf2327b961ef9aa75','card','14');
INSERT INTO "messages" VALUES('dl_1a2cb3ceeacdb779638310df53f2a03f663e70b18a8','card','15');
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
INSERT INTO "passes" VALUES('627c79b46a7576916d124c14b7f86d466afc0b93243b58664f67da7bf053f9fb','key','person_1a2cb3ced26ab2085b785b053938809536d70adc73d',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('398e3addbfca285c2fc8055249c4359a18d7e235930fd6b3ac75fb092350543c','key','person_1a2cb3ced7df99a5ac23b90f4faa5f4e413237c4261',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1798706035.9984);
INSERT INTO "people" VALUES('person_1a2cb3ced26ab2085b785b053938809536d70adc73d','ws_default','Sam','member',1.79870609744623136515e+09);
INSERT INTO "people" VALUES('person_1a2cb3ced7df99a5ac23b90f4faa5f4e413237c4261','ws_default','Zoë','member',1.79870609753325033184e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2cb3ceda91abde480cf093529c9fce4cf0cc073f2','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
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
INSERT INTO "signing_keys" VALUES(1,'e7072fa73fd1b987','{"x": "DyM1aoa27hWdLqLV4TFM1jP1PMJtqoqi39toewUqZS4", "kty": "OKP", "crv": "Ed25519", "kid": "e7072fa73fd1b987", "alg": "EdDSA", "use": "sig"}','MaWKHjHuy35Q6K4kxfe9jrKtmHZhutmCYAmbDOiu0DJ6k0w6sanHcXpDodsv9TJfIE9pYS5MBEBhyGoGNwa2QtYQguz5hlH4JHe7Erarles=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1798706035.9984,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL);
INSERT INTO "tokens" VALUES('tok_1a2cb3ced85b3521b048b0c0b45bd5802a2f7fe5bff','ws_default','nightly','high',1.79870609754151153563e+09,'88a6e5e41c3994fd5d926929638e98dac35a95301d038de0279bd059d36f3292',NULL);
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
INSERT INTO "wakes" VALUES(1,'wk_1a2cb3bfdf63002a951bb5bbc445d52525be71ad661','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.79870603621453380585e+09,1.79870609741104602813e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2cb3bfdf63002a951bb5bbc445d52525be71ad661","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706036.2145338,"expires_at":1798706096.2145338,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798706097.411046,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImU3MDcyZmE3M2ZkMWI5ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IzYmZkZjYzMDAyYTk1MWJiNWJiYzQ0NWQ1MjUyNWJlNzFhZDY2MSIsImlhdCI6MTc5ODcwNjA5Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.2V8p7tO52lNusGN6DDmr71q5VvfPWut1fzJh3nVuR22wZt2PTxVEeV_GLuDty-V3hvL3LvKTlRbCLBRuiDDhBw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798706096.2145338}',NULL,NULL);
INSERT INTO "wakes" VALUES(2,'wk_1a2cb3ced43deae09606eedf261e8e148c607744c12','ws_default','tok_api_key','pending','medium','agent',NULL,1.79870609747558498378e+09,NULL,1.79870669747558498382e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2cb3ced43deae09606eedf261e8e148c607744c12","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798706097.475585,"expires_at":1798792497.475585,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798706697.475585,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"a91916d23640dfecb324b37b","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(3,'wk_1a2cb3ced9150787b6507e45a8d83d1dbfa7f1fd7ae','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870609755331659312e+09,1.79870609759127449991e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2cb3ced9150787b6507e45a8d83d1dbfa7f1fd7ae","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.5533166,"expires_at":1798713297.5533166,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798706097.5912745,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImU3MDcyZmE3M2ZkMWI5ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IzY2VkOTE1MDc4N2I2NTA3ZTQ1YThkODNkMWRiZmE3ZjFmZDdhZSIsImlhdCI6MTc5ODcwNjA5Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.mO7eXU0usgJUXCWhW5STRa1bTwLoVKFBIgeBvDHgjl1bWn4xSzx0k2p1_dg5MFtNTWtG7_dPpznLABAZmjylCQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(4,'wk_1a2cb3ced9e0edd60d7805c2e738b45fdad2ca8ffa1','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870609756603717799e+09,1.79870609759927082066e+09,1.79870969759927082061e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2cb3ced9e0edd60d7805c2e738b45fdad2ca8ffa1","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.5660372,"expires_at":1798713297.5660372,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798706097.5992708,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"11Vci6SAuMfLLWEiY3QTBLe3e6CR3g==","cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImU3MDcyZmE3M2ZkMWI5ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IzY2VkOWUwZWRkNjBkNzgwNWMyZTczOGI0NWZkYWQyY2E4ZmZhMSIsImlhdCI6MTc5ODcwNjA5Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.5HLAweuZIUxXTAA-PIlqd0W4SlJUYRaiABO0EBYpoJPcgqK-3a6bCOGLfqbMSwDjBaXSeXOyKL0GWFX2vW_QDA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(5,'wk_1a2cb3ceda91abde480cf093529c9fce4cf0cc073f2','ws_default','tok_api_key','pending','medium','agent',NULL,1798706097.57702,NULL,1798706697.57702,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2cb3ceda91abde480cf093529c9fce4cf0cc073f2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.57702,"expires_at":1798713297.57702,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798706697.57702,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(6,'wk_1a2cb3cedc9040c531b1d2a91f1504cc22be81aac2b','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870609760903263094e+09,1.79870609762140321735e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2cb3cedc9040c531b1d2a91f1504cc22be81aac2b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.6090326,"expires_at":1798713297.6090326,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798706097.6214032,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImU3MDcyZmE3M2ZkMWI5ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IzY2VkYzkwNDBjNTMxYjFkMmE5MWYxNTA0Y2MyMmJlODFhYWMyYiIsImlhdCI6MTc5ODcwNjA5Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.oCpGZc7PDJWjoTCnnDUpF1I0lMebM721bo4GeLFAOwsChqpCgFccsqcLwy0j78MECJqSRe15b8WnqWUro2ByAw","collected_at":1798706097.6319642,"askers":1,"asker":"08f8e83f4828c5eb94fd4976","successor":null,"at_desk":false,"outdated":false,"waited_until":1798706097.6090326,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(7,'wk_1a2cb3cedf14cc99d413d897b7a0af33e3da7a6d757','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870609764964532848e+09,1.79870609766740822792e+09,NULL,'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ','agent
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
announce','{"id":"wk_1a2cb3cedf14cc99d413d897b7a0af33e3da7a6d757","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.6496453,"expires_at":1798713297.6496453,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798706097.6674082,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImU3MDcyZmE3M2ZkMWI5ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IzY2VkZjE0Y2M5OWQ0MTNkODk3YjdhMGFmMzNlM2RhN2E2ZDc1NyIsImlhdCI6MTc5ODcwNjA5Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.uc8W5gfMvem-vcEO3a-tce369ErQwwLaZQYzfR-oVlI0b7V1jz_IoY91vtSAK90-YmxvHNa93S_TNI9uPF97BQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(8,'wk_1a2cb3cee0f9d51a065ed37794ca7fa8e6b7ebd322a','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870609767972135543e+09,1.79870609769194960596e+09,NULL,'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA','agent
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
100','{"id":"wk_1a2cb3cee0f9d51a065ed37794ca7fa8e6b7ebd322a","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.6797214,"expires_at":1798713297.6797214,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798706097.6919496,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImU3MDcyZmE3M2ZkMWI5ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IzY2VlMGY5ZDUxYTA2NWVkMzc3OTRjYTdmYThlNmI3ZWJkMzIyYSIsImlhdCI6MTc5ODcwNjA5Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.xOWlKTP-l3k5Qn1HbHPDk1bamdqzlXosmHQ60KHYboa2jfQwHk2Ebr9jWQTgvgQlnRDZIEBr2e39lBHz9GOFDA","collected_at":null,"askers":1,"asker":"eaa54673ac57477e651a851d","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(9,'wk_1a2cb3cee246a212f9d8bd61e0a42bb60119d1c3f00','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870609770087265966e+09,1.79870609770087265966e+09,NULL,NULL,'agent
done
# report','{"id":"wk_1a2cb3cee246a212f9d8bd61e0a42bb60119d1c3f00","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.7008727,"expires_at":1798706097.7008727,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798706097.7008727,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImU3MDcyZmE3M2ZkMWI5ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IzY2VlMjQ2YTIxMmY5ZDhiZDYxZTBhNDJiYjYwMTE5ZDFjM2YwMCIsImlhdCI6MTc5ODcwNjA5Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.bn9YPFXIHGdbZUCmfc9HMs2bP5jja5_HIF4ZQDml5Ynzo6pa1pVeby4Ky_l6SnWoGuei2fz3YQnjd7RPbJHFCA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(10,'wk_1a2cb3cee358f4f568023d763974bd614a37ac72268','ws_default','tok_api_key','pending','medium','agent',NULL,1.79870609771754527087e+09,NULL,1.79870669771754527086e+09,'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo','agent
and how now?
release name
regions
replicas
speed
budget
announce it','{"id":"wk_1a2cb3cee358f4f568023d763974bd614a37ac72268","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.7175453,"expires_at":1798713297.7175453,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798706697.7175453,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
INSERT INTO "wakes" VALUES(11,'wk_1a2cb3ceea05e606a67c027f802d04548fa31e76300','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79870609782401680949e+09,1.79870609782401680949e+09,NULL,NULL,'agent
done.
project (main) on laptop #d0f6','{"id":"wk_1a2cb3ceea05e606a67c027f802d04548fa31e76300","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.8240168,"expires_at":1798706097.8240168,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798706097.8240168,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImU3MDcyZmE3M2ZkMWI5ODciLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IzY2VlYTA1ZTYwNmE2N2MwMjdmODAyZDA0NTQ4ZmEzMWU3NjMwMCIsImlhdCI6MTc5ODcwNjA5Nywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.6ADunVvIhhGsT-rmPPaw4CyjqfHRkRP6MvcdI9qBKUAo2YiOS-GaR4EO20bVs-SGtNUfHph4dHSVk1nr8y5sCg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}','8e81331000626eace34aec7c913e706a',NULL);
INSERT INTO "wakes" VALUES(12,'wk_1a2cb3ceeab5c8aa19cde21625edcc71449934dbc2e','ws_default','tok_api_key','pending','medium','agent',NULL,1.79870609783589816095e+09,NULL,1.79870669783589816098e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2cb3ceeab5c8aa19cde21625edcc71449934dbc2e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798706097.8358982,"expires_at":1798713297.8358982,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798706697.8358982,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL);
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, muted_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1798706035.9984,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',4,0.0);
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
COMMIT;
