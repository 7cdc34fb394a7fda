BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "conversations" VALUES('8e81331000626eace34aec7c913e706a','ws_default','c1',1.79868456494451761252e+09,'{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798684564.9445176,"heard_at":1798684564.934298,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798684564.934298,"state":"ended","by":null}]}');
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
INSERT INTO "deliveries" VALUES('dl_1a2c9f36ddb69d5d73f2f4560c31d4bd97b708f7c8a','wk_1a2c9f36ddb89f45965e9eadfa2f4d0dbb64d7c3cf6','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868450352819466593e+09,1.79868456464898037912e+09,'c3fa9ff803e79d0bd721d95259728b1ae1d0d9d286729258224290a2689aaabd');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45cca596db6a2f048ea88371ab31644e71da1','wk_1a2c9f45cca5024f9c18becdb66a440784038b9ba83','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868450368730425836e+09,NULL,'fc51d599ec604986057ebc4e2f6fd3f7f2562eda184f2215caabc4bed9c7c202');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45cfc3ef4ad2249531c57c6ffa4f80fd8d618','wk_1a2c9f45cfcb218f079f3aef1edef98f18bf3c74520','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.7986845037373456955e+09,1.79868456475824069979e+09,'44f31ef7541b11343e4a8c817beac7e34c96a165aa4b95326ab1f8222428b103');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45d053734cc8f342a5fea608b2c762f028fee','wk_1a2c9f45d051a3476e924235d124bd576e1e14aeba5','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868450375457191465e+09,1.79868456476523947721e+09,'5fbbd09a3f43a45ae57c8706117ef63d9607824715440af5fb1a2840737c94c8');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45d0ce055b9b7823087528d4608bcec984ae5','wk_1a2c9f45d0c1a354ce4c03e7196bab44b9e4813645e','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79868450379055547713e+09,NULL,'1eb570fa78c798a1d0f4e93b3183f68982bf593fce2c9de56eab9fcfe52e8735');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45d25a83e9d32f94ddf05136c24e448dd51f2','wk_1a2c9f45d230226cc9524d8f98ade8fc66652619286','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79868456478265261646e+09,'0850cf916fb4cce11e8dcf4ce9852857a9e58058763a2ca46234cb81485fce3b');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45d420962ed42558209413417546504e975cc','wk_1a2c9f45d4207cc9718a683ea08645cad600e118ebd','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868450380871057513e+09,1.79868456481260704992e+09,'c16a353e1984ca7fb9587c4e144e9310066e71fdc01263197073865c82e9d975');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45d56a198097d9c9f849a059cf14c2d1b781d','wk_1a2c9f45d566fa26e2449d5ff8652dc15528fae8ea1','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868450382800674439e+09,1.79868456483226418492e+09,'142e53958e39342d8087b79c20b041cf2609cc4834dc21f4be37ecae018c74cc');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45d6964880b92cd70026f6b578ce64997627e','wk_1a2c9f45d699e6875f1292950eba539d0aab5eaea15','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.7986845039174818992e+09,0.0,'f634df00ba4600956a559c307e5a107f4f37bcfae5ce37b9fd183292e59cc650');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45d7644957a2bc5e6117e1783b6a45a03b31a','wk_1a2c9f45d7519641de0cc10b7897ce71bddd14e9f99','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.7986845038606479168e+09,NULL,'9c74f8085d3296ea7c3f951d51e76171f18df81a8ebbf51cc08ae97ee2a292de');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45dd1057a59bfb0363e5631adf656590ac0dd','wk_1a2c9f45dd09c109ce4d172fcaddf5024a154e756a3','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79868450395033144953e+09,0.0,'794123543b5b0c38b2ab25bb0805d80a639a71266b72806e4bba239120a07e4b');
INSERT INTO "deliveries" VALUES('dl_1a2c9f45ddabf6f079804071f796332d36b18936217','wk_1a2c9f45ddadc57949be81d2e6f63b08e204f1856dc','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79868450396115517613e+09,NULL,'a79fdb0e203230fdf3cbe5219ab25a68b89174b6e31d44310645f12b90ede6a9');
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
INSERT INTO "drafts" VALUES('wk_1a2c9f45d7519641de0cc10b7897ce71bddd14e9f99','telegram -4001 1001',NULL,'reply',1.79868456491641736036e+09,'{"entries":{"0":["Otter"]},"at":1}');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default','wk_1a2c9f36ddb89f45965e9eadfa2f4d0dbb64d7c3cf6',1.79868450351567196838e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default','wk_1a2c9f36ddb89f45965e9eadfa2f4d0dbb64d7c3cf6',1.79868450353978776932e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(3,'ws_default','wk_1a2c9f36ddb89f45965e9eadfa2f4d0dbb64d7c3cf6',1.79868456464925193785e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(4,'ws_default',NULL,1.7986845646711428165e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(5,'ws_default',NULL,1.79868456467824244498e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2c9f45cca5024f9c18becdb66a440784038b9ba83',1.79868456468254709246e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(7,'ws_default','wk_1a2c9f45cca5024f9c18becdb66a440784038b9ba83',1.79868456469131875034e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(8,'ws_default','wk_1a2c9f45cca5024f9c18becdb66a440784038b9ba83',1.79868456469673395161e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(9,'ws_default',NULL,1.79868456471770358086e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(10,'ws_default',NULL,1.79868456472396707535e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(11,'ws_default',NULL,1.79868456472860836986e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO "events" VALUES(12,'ws_default','wk_1a2c9f45cfcb218f079f3aef1edef98f18bf3c74520',1.79868456473277044298e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(13,'ws_default','wk_1a2c9f45d051a3476e924235d124bd576e1e14aeba5',1.79868456474137330056e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(14,'ws_default','wk_1a2c9f45cfcb218f079f3aef1edef98f18bf3c74520',1.79868456474665355682e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2c9f45d0c1a354ce4c03e7196bab44b9e4813645e',1.79868456474890446661e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2c9f45cfcb218f079f3aef1edef98f18bf3c74520',1.79868456475834631916e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2c9f45d051a3476e924235d124bd576e1e14aeba5',1.79868456476373624799e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2c9f45d051a3476e924235d124bd576e1e14aeba5',1.79868456476535797114e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2c9f45d230226cc9524d8f98ade8fc66652619286',1.79868456477361130709e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2c9f45d230226cc9524d8f98ade8fc66652619286',1.79868456478363466263e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2c9f45d230226cc9524d8f98ade8fc66652619286',1.79868456478363466263e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2c9f45d2e50ac0c77a9a28e1cf8fbc1c152895153","until":1798688164.7826526}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2c9f45d230226cc9524d8f98ade8fc66652619286',1.7986845647920291424e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2c9f45d0c1a354ce4c03e7196bab44b9e4813645e',1.79868456479804515843e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2c9f45d4207cc9718a683ea08645cad600e118ebd',1.79868456480261898044e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2c9f45d4207cc9718a683ea08645cad600e118ebd',1.79868456481312680248e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2c9f45d4207cc9718a683ea08645cad600e118ebd',1.79868456481999158856e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(27,'ws_default','wk_1a2c9f45d566fa26e2449d5ff8652dc15528fae8ea1',1.79868456482258272169e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(28,'ws_default','wk_1a2c9f45d566fa26e2449d5ff8652dc15528fae8ea1',1.79868456483243107802e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO "events" VALUES(29,'ws_default','wk_1a2c9f45d566fa26e2449d5ff8652dc15528fae8ea1',1.79868456483742260925e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(30,'ws_default','wk_1a2c9f45d699e6875f1292950eba539d0aab5eaea15',1.79868456484126448629e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(31,'ws_default','wk_1a2c9f45d7519641de0cc10b7897ce71bddd14e9f99',1.79868456485409927364e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(32,'ws_default','wk_1a2c9f45d7519641de0cc10b7897ce71bddd14e9f99',1.79868456486509871485e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(33,'ws_default','wk_1a2c9f45d699e6875f1292950eba539d0aab5eaea15',1.79868456492489409443e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(34,'ws_default','wk_1a2c9f45dd09c109ce4d172fcaddf5024a154e756a3',1.79868456494514966006e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(35,'ws_default','wk_1a2c9f45ddadc57949be81d2e6f63b08e204f1856dc',1.79868456495429468152e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(36,'ws_default','wk_1a2c9f45dd09c109ce4d172fcaddf5024a154e756a3',1.79868456495777869225e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(37,'ws_default','wk_1a2c9f45ddadc57949be81d2e6f63b08e204f1856dc',1.7986845649651653767e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2c9f45d2e50ac0c77a9a28e1cf8fbc1c152895153','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79868816478265261646e+09,'{"id":"gr_1a2c9f45d2e50ac0c77a9a28e1cf8fbc1c152895153","workspace_id":"ws_default","wake_id":"wk_1a2c9f45d230226cc9524d8f98ade8fc66652619286","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798688164.7826526}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2c9f45ddadc57949be81d2e6f63b08e204f1856dc','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('caught up telegram','1798684564.54741',NULL);
INSERT INTO "marks" VALUES('channel telegram offset:83776f0d720cbb43','502 1798684503',NULL);
INSERT INTO "marks" VALUES('seen telegram -4001 11','',1.80257256491404294958e+09);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2c9f36ddb69d5d73f2f4560c31d4bd97b708f7c8a','card','1');
INSERT INTO "messages" VALUES('dl_1a2c9f45cca596db6a2f048ea88371ab31644e71da1','card','2');
INSERT INTO "messages" VALUES('dl_1a2c9f45cfc3ef4ad2249531c57c6ffa4f80fd8d618','card','3');
INSERT INTO "messages" VALUES('dl_1a2c9f45d053734cc8f342a5fea608b2c762f028fee','card','4');
INSERT INTO "messages" VALUES('dl_1a2c9f45d0ce055b9b7823087528d4608bcec984ae5','picture','5');
INSERT INTO "messages" VALUES('dl_1a2c9f45d0ce055b9b7823087528d4608bcec984ae5','card','6');
INSERT INTO "messages" VALUES('dl_1a2c9f45d420962ed42558209413417546504e975cc','card','7');
INSERT INTO "messages" VALUES('dl_1a2c9f45d56a198097d9c9f849a059cf14c2d1b781d','card','8');
INSERT INTO "messages" VALUES('dl_1a2c9f45d7644957a2bc5e6117e1783b6a45a03b31a','card','9');
INSERT INTO "messages" VALUES('dl_1a2c9f45d7644957a2bc5e6117e1783b6a45a03b31a','sheet 1001','13');
INSERT INTO "messages" VALUES('dl_1a2c9f45d6964880b92cd70026f6b578ce64997627e','card','12');
INSERT INTO "messages" VALUES('dl_1a2c9f45dd1057a59bfb0363e5631adf656590ac0dd','card','14');
INSERT INTO "messages" VALUES('dl_1a2c9f45ddabf6f079804071f796332d36b18936217','card','15');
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
INSERT INTO "passes" VALUES('e1ef1bd36a859b0f538519f90e5062b69a03be75dddbc530ec7ebefdbd4e5744','key','person_1a2c9f45cbee948adaa6c4043e0dfc86836400b7615',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('2cc50123926e778f400d7d10eb6d3b36b206ca74d6658519a24df792d7d35de2','key','person_1a2c9f45cec0487cd25a9a1ef391ae2e113545fa217',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79868450341950511929e+09);
INSERT INTO "people" VALUES('person_1a2c9f45cbee948adaa6c4043e0dfc86836400b7615','ws_default','Sam','member',1.79868456467017269135e+09);
INSERT INTO "people" VALUES('person_1a2c9f45cec0487cd25a9a1ef391ae2e113545fa217','ws_default','Zoë','member',1.79868456471605324747e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2c9f45d0c1a354ce4c03e7196bab44b9e4813645e','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
CREATE TABLE signing_keys (
	seq INTEGER NOT NULL, 
	kid TEXT NOT NULL, 
	public TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (kid)
);
INSERT INTO "signing_keys" VALUES(1,'2782b9ca715478dc','{"x": "iCfoPMbg4Lc4hmeBCLKYyYe33BmiL7aPniOGjck7dP0", "kty": "OKP", "crv": "Ed25519", "kid": "2782b9ca715478dc", "alg": "EdDSA", "use": "sig"}','ZCRTSi1Tptu73mzy5Z5Z13aHxEtUN_0eZFTZMdRfAHguFdXEly5zdZzoXH002eadsISkQcrZKco3RkoGXR1B-yZMJjOoLawr5FUwR9lVwWE=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79868450341950511929e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL);
INSERT INTO "tokens" VALUES('tok_1a2c9f45cf4034f812728855b59904490d58b1ffe79','ws_default','nightly','high',1.79868456472403335567e+09,'54642874cbfe4f9e9991be8cfbdb702eb10639fdc4c244bb6b8bbabec2219687',NULL);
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
	body TEXT NOT NULL, conversation_key TEXT, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (id)
);
INSERT INTO "wakes" VALUES(1,'wk_1a2c9f36ddb89f45965e9eadfa2f4d0dbb64d7c3cf6','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.79868450351543140413e+09,1.79868456464898037912e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2c9f36ddb89f45965e9eadfa2f4d0dbb64d7c3cf6","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684503.5154314,"expires_at":1798684563.5154314,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684564.6489804,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI3ODJiOWNhNzE1NDc4ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmMzZkZGI4OWY0NTk2NWU5ZWFkZmEyZjRkMGRiYjY0ZDdjM2NmNiIsImlhdCI6MTc5ODY4NDU2NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.i6E5JRDvRxQMkRZ4DMBKocKsfyvICTi7VEyuXpeS4_nyMGUPJP8gqPATcGGfz89t1HedCMkqky9Z5oW3xAtbCw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798684563.5154314}',NULL);
INSERT INTO "wakes" VALUES(2,'wk_1a2c9f45cca5024f9c18becdb66a440784038b9ba83','ws_default','tok_api_key','pending','medium','agent',NULL,1.79868456468232607841e+09,NULL,1.7986851646823260784e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2c9f45cca5024f9c18becdb66a440784038b9ba83","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798684564.682326,"expires_at":1798770964.682326,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798685164.682326,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"df02d42f5a10c5da6b5883dc","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(3,'wk_1a2c9f45cfcb218f079f3aef1edef98f18bf3c74520','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868456473258233069e+09,1.79868456475824069979e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2c9f45cfcb218f079f3aef1edef98f18bf3c74520","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.7325823,"expires_at":1798691764.7325823,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684564.7582407,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI3ODJiOWNhNzE1NDc4ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDVjZmNiMjE4ZjA3OWYzYWVmMWVkZWY5OGYxOGJmM2M3NDUyMCIsImlhdCI6MTc5ODY4NDU2NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0._jaYrUwrycLRvNlXFbWFLSZIYG1dsvMvhLgqviZGm7g9gYD2EeDZtjAddz5ebrrRVjpjNlMu0nK_TViM1dUTAg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(4,'wk_1a2c9f45d051a3476e924235d124bd576e1e14aeba5','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868456474119687085e+09,1.79868456476523947721e+09,1.79868816476523947717e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2c9f45d051a3476e924235d124bd576e1e14aeba5","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.7411969,"expires_at":1798691764.7411969,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684564.7652395,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"LjKVpJ8Tnzo_NmYLA0BZf1-3C0L1ew==","cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI3ODJiOWNhNzE1NDc4ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDVkMDUxYTM0NzZlOTI0MjM1ZDEyNGJkNTc2ZTFlMTRhZWJhNSIsImlhdCI6MTc5ODY4NDU2NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.gpvo3pc1YskQS3rualH0JB77X8YjvqOUMoErhQm9To1x6hRHqFZDrMNjrtsmdGh0jGE_wyvTr5jrhQkJB5daCA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(5,'wk_1a2c9f45d0c1a354ce4c03e7196bab44b9e4813645e','ws_default','tok_api_key','pending','medium','agent',NULL,1.79868456474870562554e+09,NULL,1.79868516474870562557e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2c9f45d0c1a354ce4c03e7196bab44b9e4813645e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.7487056,"expires_at":1798691764.7487056,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798685164.7487056,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(6,'wk_1a2c9f45d230226cc9524d8f98ade8fc66652619286','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868456477161598209e+09,1.79868456478265261646e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2c9f45d230226cc9524d8f98ade8fc66652619286","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.771616,"expires_at":1798691764.771616,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684564.7826526,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI3ODJiOWNhNzE1NDc4ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDVkMjMwMjI2Y2M5NTI0ZDhmOThhZGU4ZmM2NjY1MjYxOTI4NiIsImlhdCI6MTc5ODY4NDU2NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.S6Jl1X_eX7KvV2tFr72SE1TIDPUp2RmHYjCQ1fSwl2rvLME_IHtQdyU8Pok4oh9lAvGp1XYPJbW9KfScFf00Bg","collected_at":1798684564.7919645,"askers":1,"asker":"6a1ba94a0444dcc39eed894d","successor":null,"at_desk":false,"outdated":false,"waited_until":1798684564.771616,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(7,'wk_1a2c9f45d4207cc9718a683ea08645cad600e118ebd','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868456480242538452e+09,1.79868456481260704992e+09,NULL,'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ','agent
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
announce','{"id":"wk_1a2c9f45d4207cc9718a683ea08645cad600e118ebd","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.8024254,"expires_at":1798691764.8024254,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684564.812607,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI3ODJiOWNhNzE1NDc4ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDVkNDIwN2NjOTcxOGE2ODNlYTA4NjQ1Y2FkNjAwZTExOGViZCIsImlhdCI6MTc5ODY4NDU2NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.8xC_h7b2Ha9DiGofhtE5j389bUfSaxpPt_u49za_YYLLP73jJwwBzOtnNeT3g6MrB4ujTfHc1Hekao9UBJKgCw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(8,'wk_1a2c9f45d566fa26e2449d5ff8652dc15528fae8ea1','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868456482235431672e+09,1.79868456483226418492e+09,NULL,'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA','agent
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
100','{"id":"wk_1a2c9f45d566fa26e2449d5ff8652dc15528fae8ea1","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.8223543,"expires_at":1798691764.8223543,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684564.8322642,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI3ODJiOWNhNzE1NDc4ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDVkNTY2ZmEyNmUyNDQ5ZDVmZjg2NTJkYzE1NTI4ZmFlOGVhMSIsImlhdCI6MTc5ODY4NDU2NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.rvxYPUkCucop0XQQJKV5V6DJQlM_3ZXi08p0AqA5FLMsQ56GeCuiTCx-BQmdA1n7RvL-3hH8oOxW6Br3tuHCBg","collected_at":null,"askers":1,"asker":"cabf86bfa724160ec7cc8707","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(9,'wk_1a2c9f45d699e6875f1292950eba539d0aab5eaea15','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868456484102964398e+09,1.79868456484102964398e+09,NULL,NULL,'agent
done
# report','{"id":"wk_1a2c9f45d699e6875f1292950eba539d0aab5eaea15","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.8410296,"expires_at":1798684564.8410296,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684564.8410296,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI3ODJiOWNhNzE1NDc4ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDVkNjk5ZTY4NzVmMTI5Mjk1MGViYTUzOWQwYWFiNWVhZWExNSIsImlhdCI6MTc5ODY4NDU2NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.QDs5muhWtZ5aaArBu8znk0eAg2lgZQaVu8eI8HdabEK9YcovORd6gywUupxf1SkbfQjtdFAUpVPqFC2iiBobCg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(10,'wk_1a2c9f45d7519641de0cc10b7897ce71bddd14e9f99','ws_default','tok_api_key','pending','medium','agent',NULL,1.79868456485389852528e+09,NULL,1.79868516485389852519e+09,'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo','agent
and how now?
release name
regions
replicas
speed
budget
announce it','{"id":"wk_1a2c9f45d7519641de0cc10b7897ce71bddd14e9f99","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.8538985,"expires_at":1798691764.8538985,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798685164.8538985,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(11,'wk_1a2c9f45dd09c109ce4d172fcaddf5024a154e756a3','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868456494493436812e+09,1.79868456494493436812e+09,NULL,NULL,'agent
done.
project (main) on laptop #d0f6','{"id":"wk_1a2c9f45dd09c109ce4d172fcaddf5024a154e756a3","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.9449344,"expires_at":1798684564.9449344,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684564.9449344,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjI3ODJiOWNhNzE1NDc4ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDVkZDA5YzEwOWNlNGQxNzJmY2FkZGY1MDI0YTE1NGU3NTZhMyIsImlhdCI6MTc5ODY4NDU2NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.qqdaqEE2v_fj8BflhcD3DKy_gtaMYCGAWl9VpNeF5-6QWCQ_NRRu7TagI6FUvt3ppLaSjlTAOzwzIk7-eDJDBw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}','8e81331000626eace34aec7c913e706a');
INSERT INTO "wakes" VALUES(12,'wk_1a2c9f45ddadc57949be81d2e6f63b08e204f1856dc','ws_default','tok_api_key','pending','medium','agent',NULL,1.7986845649541304111e+09,NULL,1.79868516495413041113e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2c9f45ddadc57949be81d2e6f63b08e204f1856dc","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684564.9541304,"expires_at":1798691764.9541304,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798685164.9541304,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79868450341950511929e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',4);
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
CREATE INDEX conversations_by_age ON conversations (workspace_id, updated_at);
CREATE INDEX wakes_by_conversation ON wakes (conversation_key, seq) WHERE conversation_key IS NOT NULL;
COMMIT;
