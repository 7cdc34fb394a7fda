BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "conversations" VALUES('8e81331000626eace34aec7c913e706a','ws_default','c1',1.79871463266775417325e+09,'{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798714632.6677542,"heard_at":1798714632.6387784,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798714632.6387784,"state":"ended","by":null,"snapshot":null,"files":null}]}');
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
INSERT INTO "deliveries" VALUES('dl_1a2cbbe37f7c28c204c70fc6590b8716775994dd687','wk_1a2cbbe37f6c473ed6cd7d51eac64da3be67279a601','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871457078637623791e+09,1.7987146319658641815e+09,'2ee28f5271fb4d0e8127e5b5ec35c3b109bfb2d59e97b4061487b30ff34f8722','tok_api_key','57eacfe12b5925b9',2,0,1.7987146319658641815e+09,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf276ee4c6a6071f2232aa1222dad98035ce06','wk_1a2cbbf276da8ead72511e454e96fcff4511936bca9','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871457105362343785e+09,NULL,'4ba204bbda228b070641f6bfbba72f9dce980dad297d96ba95a8d1d960035df8','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf27ed82062c8a4821f210e966fcefc3b9a06f','wk_1a2cbbf27eda89371cec96718966a97781d73f8b2a6','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871457119301891326e+09,1.79871463225157928464e+09,'83727f4b582426bb376e201d8edd7c330071883825b70d69dfba3c614149cbd3','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf280985c15a623d9b70059e8ade6302bbce85','wk_1a2cbbf280900b4bba7f04250090ea1770eaf53a764','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871457122384023662e+09,1.79871463227039027213e+09,'77cb439f05507542d93c4c33b169360d983df56f0a8e816bd4feefb405382999','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf2824cbb7e457192380b62dc6c54c2dfcf612','wk_1a2cbbf2824c5eb97ae2fa236d321b663fff0557308','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.798714571295691967e+09,NULL,'224ae8901b53fac0d0a3a716e1cae213e6ca7e3b7517ecce8f4b7ea50276e031','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf285c721e3816222fbf89c7c1a32d1866b2a4','wk_1a2cbbf28570df0bf96c683f095307beba5c3f1164d','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79871463229714512828e+09,'4539036985e7e4f639a835c56fe8e9b5827c11d2b39ad49926ea1162247dfe12','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf2893b8f90c7a8243a16b54cb1e05edc420b1','wk_1a2cbbf28928b0cbfedb58dc76ddfad0fa161622ed6','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871457135462880141e+09,1.79871463236004281048e+09,'3ba85746a77544545e0fcbabd7fe8f47e6383cd565885eed6d3d85f10d07ae20','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf28ccb1ca39f567478d57073e4136fd2bed05','wk_1a2cbbf28ccd1478c97b1391bdc2b79350ca964e0ac','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79871457140757536885e+09,1.79871463241948986049e+09,'be6900921d348f2762469e6e28461381317ae86d229c2d177f6e6d7bc30b8b4d','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf28fa3d1e8e6d1d8155f8057d4502e182e22e','wk_1a2cbbf28facfbb3969961da96ffb858bd95c5fd840','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79871457159241080283e+09,0.0,'1eb6dd6c33918498966586e6af47db1f81b8a26e1afb28e96f0534c7f4aca0b0','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf29154398c3d15e3912a7a25a7157f2595339','wk_1a2cbbf2914987b24cc696144ec8692ac7170f43873','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79871457148736071584e+09,NULL,'7a3221f28e463951ba87c82812242d973edbbf0faf992793eb3517f7ab528d7d','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf29dd50981ca9a226ea46914d2ba2fdb5319a','wk_1a2cbbf29dd21c6265924f2d4be0bec682c532fc7c0','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.7987145716811616421e+09,0.0,'251d58db542b0b403df2e2dc7cb4674dfe91207e5ade739ed45bfb5562dee5c0','tok_api_key','aebe09fafaf942c9',2,0,NULL,'telegram');
INSERT INTO "deliveries" VALUES('dl_1a2cbbf29f32c0f1f9aeb46b18d4c6d090b3cf088ba','wk_1a2cbbf29f2ab4563a4b340f73edcc833266a5e4504','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79871457171197986603e+09,NULL,'a423c771a6a8484175bbc57385f85c1888725b81b1ee5fc3b03b01121dc96c52','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram');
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
INSERT INTO "destinations" VALUES('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','ws_default','telegram','telegram','-4001',1,NULL,NULL,1.79871463199579024313e+09,0.0,NULL,NULL);
CREATE TABLE drafts (
	wake_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	note TEXT, 
	awaiting TEXT, 
	prompted_at DOUBLE NOT NULL, sheet TEXT, 
	PRIMARY KEY (wake_id, author), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('wk_1a2cbbf2914987b24cc696144ec8692ac7170f43873','telegram -4001 1001',NULL,'reply',1.79871463261257290844e+09,'{"entries":{"0":["Otter"]},"at":1}');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default',NULL,1.79871457034155631067e+09,'{"kind":"owner_key_set","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default',NULL,1.79871457034155631067e+09,'{"kind":"api_key_set","by":null,"detail":{"name":"agent"}}');
INSERT INTO "events" VALUES(3,'ws_default',NULL,1.79871457036341810225e+09,'{"kind":"destination_added","by":null,"detail":{"name":"telegram","channel":"telegram","to":null,"cause":"settings"}}');
INSERT INTO "events" VALUES(4,'ws_default','wk_1a2cbbe37f6c473ed6cd7d51eac64da3be67279a601',1.79871457074296069145e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(5,'ws_default','wk_1a2cbbe37f6c473ed6cd7d51eac64da3be67279a601',1.79871457082046890254e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2cbbe37f6c473ed6cd7d51eac64da3be67279a601',1.79871463196621465679e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(7,'ws_default',NULL,1.79871463201102519029e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(8,'ws_default',NULL,1.79871463203602695466e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO "events" VALUES(9,'ws_default','wk_1a2cbbf276da8ead72511e454e96fcff4511936bca9',1798714632.0462,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(10,'ws_default','wk_1a2cbbf276da8ead72511e454e96fcff4511936bca9',1.79871463206587529175e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(11,'ws_default','wk_1a2cbbf276da8ead72511e454e96fcff4511936bca9',1.7987146320752184391e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(12,'ws_default',NULL,1.79871463213509368895e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(13,'ws_default',NULL,1798714632.14861,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(14,'ws_default',NULL,1798714632.15768,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":7200,\"on_timeout\":\"pause\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2cbbf27eda89371cec96718966a97781d73f8b2a6',1.79871463217368125916e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2cbbf280900b4bba7f04250090ea1770eaf53a764',1.79871463220149827e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2cbbf27eda89371cec96718966a97781d73f8b2a6',1.79871463221035265923e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2cbbf2824c5eb97ae2fa236d321b663fff0557308',1.79871463222863697999e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2cbbf280900b4bba7f04250090ea1770eaf53a764',1.79871463224752283103e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2cbbf27eda89371cec96718966a97781d73f8b2a6',1.79871463225170207019e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2cbbf280900b4bba7f04250090ea1770eaf53a764',1.79871463227054738994e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2cbbf28570df0bf96c683f095307beba5c3f1164d',1.79871463228393936159e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2cbbf28570df0bf96c683f095307beba5c3f1164d',1.79871463229796075817e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2cbbf28570df0bf96c683f095307beba5c3f1164d',1.79871463229796075817e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2cbbf28693960374851d31c9e5cd81c5201b7eaf3","until":1798718232.2971451}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2cbbf2824c5eb97ae2fa236d321b663fff0557308',1.7987146323095641136e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2cbbf28570df0bf96c683f095307beba5c3f1164d',1.79871463231486701959e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(27,'ws_default','wk_1a2cbbf28928b0cbfedb58dc76ddfad0fa161622ed6',1.79871463233922767631e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(28,'ws_default','wk_1a2cbbf28928b0cbfedb58dc76ddfad0fa161622ed6',1.79871463236068940163e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO "events" VALUES(29,'ws_default','wk_1a2cbbf28928b0cbfedb58dc76ddfad0fa161622ed6',1.79871463238289785386e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(30,'ws_default','wk_1a2cbbf28ccd1478c97b1391bdc2b79350ca964e0ac',1.79871463239671516417e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(31,'ws_default','wk_1a2cbbf28ccd1478c97b1391bdc2b79350ca964e0ac',1.79871463241821360591e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(32,'ws_default','wk_1a2cbbf28ccd1478c97b1391bdc2b79350ca964e0ac',1.79871463241964340204e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO "events" VALUES(33,'ws_default','wk_1a2cbbf28facfbb3969961da96ffb858bd95c5fd840',1.79871463244278025628e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(34,'ws_default','wk_1a2cbbf2914987b24cc696144ec8692ac7170f43873',1.79871463246902680392e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(35,'ws_default','wk_1a2cbbf2914987b24cc696144ec8692ac7170f43873',1.79871463249964880942e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(36,'ws_default','wk_1a2cbbf28facfbb3969961da96ffb858bd95c5fd840',1.79871463260554194452e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(37,'ws_default','wk_1a2cbbf29dd21c6265924f2d4be0bec682c532fc7c0',1.79871463266953325274e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(38,'ws_default','wk_1a2cbbf29f2ab4563a4b340f73edcc833266a5e4504',1.79871463269112825391e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(39,'ws_default','wk_1a2cbbf29dd21c6265924f2d4be0bec682c532fc7c0',1.79871463270031714436e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(40,'ws_default','wk_1a2cbbf29f2ab4563a4b340f73edcc833266a5e4504',1.7987146327171676159e+09,'{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2cbbf28693960374851d31c9e5cd81c5201b7eaf3','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79871823229714512823e+09,'{"id":"gr_1a2cbbf28693960374851d31c9e5cd81c5201b7eaf3","workspace_id":"ws_default","wake_id":"wk_1a2cbbf28570df0bf96c683f095307beba5c3f1164d","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798718232.2971451,"token_name":"agent","cwd":"/project","target":null}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2cbbf29f2ab4563a4b340f73edcc833266a5e4504','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('health telegram listening at','1798714570.6752796',NULL);
INSERT INTO "marks" VALUES('health webpush listening','',NULL);
INSERT INTO "marks" VALUES('health webpush listening at','1798714570.6753414',NULL);
INSERT INTO "marks" VALUES('caught up telegram','1798714631.8562577',NULL);
INSERT INTO "marks" VALUES('channel telegram offset:83776f0d720cbb43','502 1798714571',NULL);
INSERT INTO "marks" VALUES('seen telegram -4001 11','',1.80260263260979223254e+09);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2cbbe37f7c28c204c70fc6590b8716775994dd687','card','1');
INSERT INTO "messages" VALUES('dl_1a2cbbf276ee4c6a6071f2232aa1222dad98035ce06','card','2');
INSERT INTO "messages" VALUES('dl_1a2cbbf27ed82062c8a4821f210e966fcefc3b9a06f','card','3');
INSERT INTO "messages" VALUES('dl_1a2cbbf280985c15a623d9b70059e8ade6302bbce85','card','4');
INSERT INTO "messages" VALUES('dl_1a2cbbf2824cbb7e457192380b62dc6c54c2dfcf612','picture','5');
INSERT INTO "messages" VALUES('dl_1a2cbbf2824cbb7e457192380b62dc6c54c2dfcf612','card','6');
INSERT INTO "messages" VALUES('dl_1a2cbbf2893b8f90c7a8243a16b54cb1e05edc420b1','card','7');
INSERT INTO "messages" VALUES('dl_1a2cbbf28ccb1ca39f567478d57073e4136fd2bed05','card','8');
INSERT INTO "messages" VALUES('dl_1a2cbbf29154398c3d15e3912a7a25a7157f2595339','card','9');
INSERT INTO "messages" VALUES('dl_1a2cbbf29154398c3d15e3912a7a25a7157f2595339','sheet 1001','13');
INSERT INTO "messages" VALUES('dl_1a2cbbf28fa3d1e8e6d1d8155f8057d4502e182e22e','card','12');
INSERT INTO "messages" VALUES('dl_1a2cbbf29dd50981ca9a226ea46914d2ba2fdb5319a','card','14');
INSERT INTO "messages" VALUES('dl_1a2cbbf29f32c0f1f9aeb46b18d4c6d090b3cf088ba','card','15');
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
INSERT INTO "passes" VALUES('3c3d200dbc35a255e7b3fdd4cb06803fa10432957e2b9a18d6fa089286090762','key','person_1a2cbbf27442ec824c4317d3bb7906945c258b702b0',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('500082d645ac35188b759de8b4749bc957b215bb152388324999b2cfdaec2906','key','person_1a2cbbf27c6d52a15319cdfb72fdf881884745a1d44',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79871457034155631067e+09);
INSERT INTO "people" VALUES('person_1a2cbbf27442ec824c4317d3bb7906945c258b702b0','ws_default','Sam','member',1.79871463200451684001e+09);
INSERT INTO "people" VALUES('person_1a2cbbf27c6d52a15319cdfb72fdf881884745a1d44','ws_default','Zoë','member',1.79871463213475394249e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2cbbf2824c5eb97ae2fa236d321b663fff0557308','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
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
INSERT INTO "signing_keys" VALUES(1,'773bef8676a8a7bb','{"x": "Ei8OBMnE-lsqLWZiZ9vDmJT_ecWoBMgxS84lrv3aT54", "kty": "OKP", "crv": "Ed25519", "kid": "773bef8676a8a7bb", "alg": "EdDSA", "use": "sig"}','8z1HSf2E5Jo8TzxhboVtsA0mAQ02MPbom25KzuL32NCKELM8tVHyLZVjWRxM-BupO4KX2w1uGkQ03zOQfTu5JVkzPD5gW0meG1rHpX_8ss8=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79871457034155631067e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL,1.79871463204209160809e+09);
INSERT INTO "tokens" VALUES('tok_1a2cbbf27d49b8c6052728dcebd3ff9873c0ee0a41d','ws_default','nightly','high',1.79871463214867496494e+09,'4bf72749719e3ef95940897fea3226871ac7c9a3ddc3962ceaa143df7cb82878',NULL,NULL);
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
	body TEXT NOT NULL, conversation_key TEXT, muted_until DOUBLE, answer_by DOUBLE, ending TEXT, agent_words TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE, 
	UNIQUE (id)
);
INSERT INTO "wakes" VALUES(1,'wk_1a2cbbe37f6c473ed6cd7d51eac64da3be67279a601','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.7987145707426998616e+09,1.7987146319658641815e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2cbbe37f6c473ed6cd7d51eac64da3be67279a601","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714570.7426999,"expires_at":1798714630.7426999,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714631.9658642,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijc3M2JlZjg2NzZhOGE3YmIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZTM3ZjZjNDczZWQ2Y2Q3ZDUxZWFjNjRkYTNiZTY3Mjc5YTYwMSIsImlhdCI6MTc5ODcxNDYzMSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.EVN73r0GfWbYfwbFYlP8bKyi7PFMPhRjL38-l2LGlS_kWvrHrc2UcL4pl_cHIVI2jHEea6PY_VyNFupZP4u6Bw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798714630.7426999}',NULL,NULL,NULL,'TIMED_OUT','agent');
INSERT INTO "wakes" VALUES(2,'wk_1a2cbbf276da8ead72511e454e96fcff4511936bca9','ws_default','tok_api_key','pending','medium','agent',NULL,1.79871463204592895506e+09,NULL,1.7987152320459289551e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?
owner','{"id":"wk_1a2cbbf276da8ead72511e454e96fcff4511936bca9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798714632.045929,"expires_at":1798801032.045929,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798715232.045929,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"752231dde459b67c2916700e","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,1.79880103204592895513e+09,NULL,'agent');
INSERT INTO "wakes" VALUES(3,'wk_1a2cbbf27eda89371cec96718966a97781d73f8b2a6','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871463217346262935e+09,1.79871463225157928464e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab here, \n, \., ''quotes'', 100% and 𝄞?
-old +new
done
owner','{"id":"wk_1a2cbbf27eda89371cec96718966a97781d73f8b2a6","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.1734626,"expires_at":1798721832.1734626,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714632.2515793,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijc3M2JlZjg2NzZhOGE3YmIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjI3ZWRhODkzNzFjZWM5NjcxODk2NmE5Nzc4MWQ3M2Y4YjJhNiIsImlhdCI6MTc5ODcxNDYzMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.oYQz-D8LCWrleyR5XcQ5IfKJEH_rvNIgKaOndoxzfsUtMk6DRYB7rdKo4yIBOvl28M9viGp2n6L0VCEBP-8NAA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,NULL,'CHOSEN','agent');
INSERT INTO "wakes" VALUES(4,'wk_1a2cbbf280900b4bba7f04250090ea1770eaf53a764','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871463220125865937e+09,1.79871463227039027213e+09,1.79871823227039027209e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2cbbf280900b4bba7f04250090ea1770eaf53a764","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.2012587,"expires_at":1798721832.2012587,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714632.2703903,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"2HpBeCEVwlOh-ln21PqDQv5j9nsWmg==","cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijc3M2JlZjg2NzZhOGE3YmIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjI4MDkwMGI0YmJhN2YwNDI1MDA5MGVhMTc3MGVhZjUzYTc2NCIsImlhdCI6MTc5ODcxNDYzMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.22N8Rb_i7O2Ha5ewC0Md4kGIdpC0kx9M2LYTS1WoAXS38GaBp-nADwdEHW5eA6n-uekeCTCeRiA1P-9nTx_eAg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,NULL,'REPLIED_IN_SECRET','agent');
INSERT INTO "wakes" VALUES(5,'wk_1a2cbbf2824c5eb97ae2fa236d321b663fff0557308','ws_default','tok_api_key','pending','medium','agent',NULL,1.79871463222840213772e+09,NULL,1.79871523222840213772e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2cbbf2824c5eb97ae2fa236d321b663fff0557308","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.2284021,"expires_at":1798721832.2284021,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798715232.2284021,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,1.79872183222840213777e+09,NULL,'agent');
INSERT INTO "wakes" VALUES(6,'wk_1a2cbbf28570df0bf96c683f095307beba5c3f1164d','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871463227955985064e+09,1.79871463229714512828e+09,NULL,NULL,'agent
run?
git push --force
/project
rewrites history
approve
owner','{"id":"wk_1a2cbbf28570df0bf96c683f095307beba5c3f1164d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.2795599,"expires_at":1798721832.2795599,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714632.2971451,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijc3M2JlZjg2NzZhOGE3YmIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjI4NTcwZGYwYmY5NmM2ODNmMDk1MzA3YmViYTVjM2YxMTY0ZCIsImlhdCI6MTc5ODcxNDYzMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.-3oM9UFNFlOpn5hwdeZ1svhWmtKWkcACnBpJPydXrObv55OGFE46Odkc4TaKHSLXm4qjKH3BXbpGbkheODXXBA","collected_at":1798714632.3147979,"askers":1,"asker":"b9eacdfc50188df343fda5ba","successor":null,"at_desk":false,"outdated":false,"waited_until":1798714632.2795599,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,NULL,'APPROVED','agent');
INSERT INTO "wakes" VALUES(7,'wk_1a2cbbf28928b0cbfedb58dc76ddfad0fa161622ed6','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871463233898091311e+09,1.79871463236004281048e+09,NULL,'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ','agent
how?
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
announce
release name
regions
where it goes first.
replicas
speed
at once
budget
announce it
no','{"id":"wk_1a2cbbf28928b0cbfedb58dc76ddfad0fa161622ed6","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.338981,"expires_at":1798721832.338981,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714632.3600428,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijc3M2JlZjg2NzZhOGE3YmIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjI4OTI4YjBjYmZlZGI1OGRjNzZkZGZhZDBmYTE2MTYyMmVkNiIsImlhdCI6MTc5ODcxNDYzMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.-T18lMTzwGmaBSFh3tjoSUIzplx242rmukYx0ahhhlgXEAC_Xu75wlEltTJVS94G9pMAe_kCo-DjGm685EjEDQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,NULL,'SUBMITTED','agent');
INSERT INTO "wakes" VALUES(8,'wk_1a2cbbf28ccd1478c97b1391bdc2b79350ca964e0ac','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871463239646124836e+09,1.79871463241948986049e+09,NULL,'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA','agent
refund?
refund
order a-1042 euros 250 reason the parcel arrived wet. the customer sent photos. items sku lamp-7 count 2
edited
owner
euros
100','{"id":"wk_1a2cbbf28ccd1478c97b1391bdc2b79350ca964e0ac","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.3964612,"expires_at":1798721832.3964612,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714632.4194899,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijc3M2JlZjg2NzZhOGE3YmIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjI4Y2NkMTQ3OGM5N2IxMzkxYmRjMmI3OTM1MGNhOTY0ZTBhYyIsImlhdCI6MTc5ODcxNDYzMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.w12mQkiIdKnlzAr9dLwBK-kHED0HDzAi0nh8dUkU6oM8UkXjYA8oQ8Id_s4mRnr7hpzLhoew07ptyWEBqo25Ag","collected_at":null,"askers":1,"asker":"25d7fb15c49de0d5d3e1a7ad","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,NULL,'EDITED','agent');
INSERT INTO "wakes" VALUES(9,'wk_1a2cbbf28facfbb3969961da96ffb858bd95c5fd840','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871463244240212438e+09,1.79871463244240212438e+09,NULL,NULL,'agent
done
# report','{"id":"wk_1a2cbbf28facfbb3969961da96ffb858bd95c5fd840","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.4424021,"expires_at":1798714632.4424021,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714632.4424021,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijc3M2JlZjg2NzZhOGE3YmIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjI4ZmFjZmJiMzk2OTk2MWRhOTZmZmI4NThiZDk1YzVmZDg0MCIsImlhdCI6MTc5ODcxNDYzMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.zA24Nu_WuShsi7Gu4-PvBhgoDnlV1z6UC-O6HRxosz425JzR3kFHcpab1TLbOD4pflSKsoy8j8GYH_BCNvxrCA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,NULL,'NOTIFIED','agent');
INSERT INTO "wakes" VALUES(10,'wk_1a2cbbf2914987b24cc696144ec8692ac7170f43873','ws_default','tok_api_key','pending','medium','agent',NULL,1.79871463246881723406e+09,NULL,1.79871523246881723405e+09,'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo','agent
and how now?
release name
regions
where it goes first.
replicas
speed
budget
announce it','{"id":"wk_1a2cbbf2914987b24cc696144ec8692ac7170f43873","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.4688172,"expires_at":1798721832.4688172,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798715232.4688172,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,1.79872183246881723402e+09,NULL,'agent');
INSERT INTO "wakes" VALUES(11,'wk_1a2cbbf29dd21c6265924f2d4be0bec682c532fc7c0','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79871463266924834249e+09,1.79871463266924834249e+09,NULL,NULL,'agent
done.
project (main) on laptop #d0f6
laptop
/project
main','{"id":"wk_1a2cbbf29dd21c6265924f2d4be0bec682c532fc7c0","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.6692483,"expires_at":1798714632.6692483,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714632.6692483,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijc3M2JlZjg2NzZhOGE3YmIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjI5ZGQyMWM2MjY1OTI0ZjJkNGJlMGJlYzY4MmM1MzJmYzdjMCIsImlhdCI6MTc5ODcxNDYzMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.UFKxN6PnmZe6nBVT-dOdWgLd1iphUnRpamg6RjDu2-g3oD8MVTdC5T7Vl3JgTVuW90LhPiW6IJlgrYmkQMraBg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}','8e81331000626eace34aec7c913e706a',NULL,NULL,'NOTIFIED','agent');
INSERT INTO "wakes" VALUES(12,'wk_1a2cbbf29f2ab4563a4b340f73edcc833266a5e4504','ws_default','tok_api_key','pending','medium','agent',NULL,1.7987146326909153461e+09,NULL,1.79871523269091534609e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2cbbf29f2ab4563a4b340f73edcc833266a5e4504","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714632.6909153,"expires_at":1798721832.6909153,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798715232.6909153,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL,NULL,1.79872183269091534619e+09,NULL,'agent');
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, muted_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79871457034155631067e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',4,0.0);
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
