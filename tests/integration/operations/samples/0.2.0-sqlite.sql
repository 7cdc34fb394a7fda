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
INSERT INTO "conversations" VALUES('8e81331000626eace34aec7c913e706a','ws_default','c1',1.79868309883780908581e+09,'{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798683098.837809,"heard_at":1798683098.8275483,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798683098.8275483,"state":"ended","by":null}]}');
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
INSERT INTO "deliveries" VALUES('dl_1a2c9dd0f1b28c4272d3280b17a6c98917560617a84','wk_1a2c9dd0f1b69e7008d41e1b76f56ef7c829400c2c1','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868303747698616984e+09,1.79868309858915710443e+09,'49aedcd52f0a8604dffdd2f9e8e4975be2c9c6a2aafe5696a04805eb5ac6affd');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfdff22d50076d4014b480ee7aaf80ee76539','wk_1a2c9ddfdfec541a6102dcad9b5f22ec84fe7d6e468','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868303762721133231e+09,NULL,'aef5480a4559668dfe38760b32e2ee7f868ecd8d2a7425b07a157176edb7cbd2');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfe2bde31fbaed9e452d7c7f2e34179e7d4b0','wk_1a2c9ddfe2bdc71c7b4d9546721d5ab8af2c9aeb65d','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.7986830376719198227e+09,1.7986830986888654232e+09,'4a338f44b96af26f5e5f19ef27b34572c219f1a945fd3aaa45dbce148f92e915');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfe33125d80bf5c91979f30dd4396472913f1','wk_1a2c9ddfe330c2a69cfa64e67fcb1c29f5f42cb7fb3','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868303768586707113e+09,1.79868309869381427768e+09,'4e5a0534b901f56a25f39ad8c00460a11b51229403921914a0fad7c92c6d7ef7');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfe394620a630b8ad778e876da80b7206b3a3','wk_1a2c9ddfe39b511ee9e606833843642a362ef34e74e','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.7986830377080152035e+09,NULL,'2775f31ca68c6cc8e53239ef2fd9d966d30d5b878c1f1cc986f9bbf6f001e2bc');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfe4dc3df26f515d51c8b104ffdf2f32ca07e','wk_1a2c9ddfe4c007778d72b561d975b0945148e7e2dec','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79868309870926594735e+09,'dd054979fd05893037ece5c48749cedc75f9f8b1fc30e8b37f1c877683aa44de');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfe62296dd7d6a732fe2c148312d8a26c68e0','wk_1a2c9ddfe62b3c90a4be3a58a806ccbe7b46ef893db','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868303772743749618e+09,1.79868309873265075685e+09,'3f20985d4e550d2de1649df785ca85b79c6077ab606bf94d1c0f05a1e9e2ec34');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfe747542dc5b738da93de9ded0006535a03a','wk_1a2c9ddfe7475046b6ee06836ac010837d261eb0eaa','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79868303774443292616e+09,1.79868309874774599073e+09,'ff4caf899786a4c4612916bcfb283b990c8b4d021fb229b4fd5286f1391c27d5');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfe82cac845f9d634f7438b5c31a6b4e7e669','wk_1a2c9ddfe829e2d5e9a7e9ba9eae9f1e9603c4c2cd6','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79868303780849504475e+09,0.0,'a41d9cabef2fe88a59dd776a7a9e6d183a80de2d4b20e19042e136bc3fdbe241');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfe8cdd7c529c3f5caf9886a68805b17999c4','wk_1a2c9ddfe8b5bb11d1b5dce7a91481b2900e4efd743','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79868303776947188374e+09,NULL,'81fb89643408a6524cd2380fbfa11b897b339121609c77129d03c40158e46f75');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfed64ff4fdf737514a85507643f6de3cfcbc','wk_1a2c9ddfed662080a5d4f2583d25c72fdcbef7f4a89','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79868303784353780749e+09,0.0,'468799b57224d4d2836ac318d807b3f3abcce8aa1546157b3f7750c3ffa47ced');
INSERT INTO "deliveries" VALUES('dl_1a2c9ddfedfff865ea8aa37cbf327fb9ac700b96f6b','wk_1a2c9ddfedfef0c4abc9e0a4a0d8001567d10b30a38','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79868303785275554657e+09,NULL,'bebc4f640ab4e2ec79d21d8ca1139d01734e321a9955b6e4e61f77a6f065464d');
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
INSERT INTO "drafts" VALUES('wk_1a2c9ddfe8b5bb11d1b5dce7a91481b2900e4efd743','telegram -4001 1001',NULL,'reply',1.79868309881982755661e+09,'{"entries":{"0":["Otter"]},"at":1}');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default','wk_1a2c9dd0f1b69e7008d41e1b76f56ef7c829400c2c1',1.79868303746788430214e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(2,'ws_default','wk_1a2c9dd0f1b69e7008d41e1b76f56ef7c829400c2c1',1.79868303748226499557e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(3,'ws_default','wk_1a2c9dd0f1b69e7008d41e1b76f56ef7c829400c2c1',1.79868309858945393557e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(4,'ws_default',NULL,1.79868309861217117308e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(5,'ws_default',NULL,1.79868309861904621125e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2c9ddfdfec541a6102dcad9b5f22ec84fe7d6e468',1.79868309862327408789e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(7,'ws_default','wk_1a2c9ddfdfec541a6102dcad9b5f22ec84fe7d6e468',1.79868309863097286223e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(8,'ws_default','wk_1a2c9ddfdfec541a6102dcad9b5f22ec84fe7d6e468',1.7986830986334540844e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(9,'ws_default',NULL,1.79868309865391540528e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(10,'ws_default',NULL,1.79868309865940070152e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(11,'ws_default',NULL,1.79868309866379523283e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO "events" VALUES(12,'ws_default','wk_1a2c9ddfe2bdc71c7b4d9546721d5ab8af2c9aeb65d',1.79868309866768360137e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(13,'ws_default','wk_1a2c9ddfe330c2a69cfa64e67fcb1c29f5f42cb7fb3',1.79868309867563462255e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(14,'ws_default','wk_1a2c9ddfe2bdc71c7b4d9546721d5ab8af2c9aeb65d',1.79868309867958235735e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2c9ddfe39b511ee9e606833843642a362ef34e74e',1.79868309868159914014e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2c9ddfe2bdc71c7b4d9546721d5ab8af2c9aeb65d',1.79868309868897080418e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2c9ddfe330c2a69cfa64e67fcb1c29f5f42cb7fb3',1.79868309869262599947e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2c9ddfe330c2a69cfa64e67fcb1c29f5f42cb7fb3',1.79868309869394159316e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2c9ddfe4c007778d72b561d975b0945148e7e2dec',1.79868309870172667498e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2c9ddfe4c007778d72b561d975b0945148e7e2dec',1.79868309871009039876e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2c9ddfe4c007778d72b561d975b0945148e7e2dec',1.79868309871009039876e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2c9ddfe55e0605385a44d574aaa1f1fd06e223821","until":1798686698.709266}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2c9ddfe39b511ee9e606833843642a362ef34e74e',1.79868309871569967265e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2c9ddfe4c007778d72b561d975b0945148e7e2dec',1.79868309871593070031e+09,'{"kind":"collected","by":null,"detail":{}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2c9ddfe62b3c90a4be3a58a806ccbe7b46ef893db',1.79868309872289896013e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2c9ddfe62b3c90a4be3a58a806ccbe7b46ef893db',1.79868309873324036594e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2c9ddfe62b3c90a4be3a58a806ccbe7b46ef893db',1.79868309873525500297e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(27,'ws_default','wk_1a2c9ddfe7475046b6ee06836ac010837d261eb0eaa',1.79868309874037027359e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(28,'ws_default','wk_1a2c9ddfe7475046b6ee06836ac010837d261eb0eaa',1.79868309874785327912e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO "events" VALUES(29,'ws_default','wk_1a2c9ddfe7475046b6ee06836ac010837d261eb0eaa',1.79868309875215983393e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(30,'ws_default','wk_1a2c9ddfe829e2d5e9a7e9ba9eae9f1e9603c4c2cd6',1.7986830987546617985e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(31,'ws_default','wk_1a2c9ddfe8b5bb11d1b5dce7a91481b2900e4efd743',1.79868309876406168943e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(32,'ws_default','wk_1a2c9ddfe8b5bb11d1b5dce7a91481b2900e4efd743',1.79868309877329325676e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(33,'ws_default','wk_1a2c9ddfe829e2d5e9a7e9ba9eae9f1e9603c4c2cd6',1.79868309881301569942e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(34,'ws_default','wk_1a2c9ddfed662080a5d4f2583d25c72fdcbef7f4a89',1.79868309883847880357e+09,'{"kind":"notified","by":null,"detail":{}}');
INSERT INTO "events" VALUES(35,'ws_default','wk_1a2c9ddfedfef0c4abc9e0a4a0d8001567d10b30a38',1.79868309884756040571e+09,'{"kind":"asked","by":null,"detail":{}}');
INSERT INTO "events" VALUES(36,'ws_default','wk_1a2c9ddfed662080a5d4f2583d25c72fdcbef7f4a89',1798683098.85035,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(37,'ws_default','wk_1a2c9ddfedfef0c4abc9e0a4a0d8001567d10b30a38',1.79868309885581374165e+09,'{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2c9ddfe55e0605385a44d574aaa1f1fd06e223821','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79868669870926594731e+09,'{"id":"gr_1a2c9ddfe55e0605385a44d574aaa1f1fd06e223821","workspace_id":"ws_default","wake_id":"wk_1a2c9ddfe4c007778d72b561d975b0945148e7e2dec","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798686698.709266}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2c9ddfedfef0c4abc9e0a4a0d8001567d10b30a38','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('caught up telegram','1798683098.4882743',NULL);
INSERT INTO "marks" VALUES('channel telegram offset:83776f0d720cbb43','502 1798683037',NULL);
INSERT INTO "marks" VALUES('seen telegram -4001 11','',1.80257109881706953039e+09);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2c9dd0f1b28c4272d3280b17a6c98917560617a84','card','1');
INSERT INTO "messages" VALUES('dl_1a2c9ddfdff22d50076d4014b480ee7aaf80ee76539','card','2');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe2bde31fbaed9e452d7c7f2e34179e7d4b0','card','3');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe33125d80bf5c91979f30dd4396472913f1','card','4');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe394620a630b8ad778e876da80b7206b3a3','picture','5');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe394620a630b8ad778e876da80b7206b3a3','card','6');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe62296dd7d6a732fe2c148312d8a26c68e0','card','7');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe747542dc5b738da93de9ded0006535a03a','card','8');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe8cdd7c529c3f5caf9886a68805b17999c4','card','9');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe8cdd7c529c3f5caf9886a68805b17999c4','sheet 1001','13');
INSERT INTO "messages" VALUES('dl_1a2c9ddfe82cac845f9d634f7438b5c31a6b4e7e669','card','12');
INSERT INTO "messages" VALUES('dl_1a2c9ddfed64ff4fdf737514a85507643f6de3cfcbc','card','14');
INSERT INTO "messages" VALUES('dl_1a2c9ddfedfff865ea8aa37cbf327fb9ac700b96f6b','card','15');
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
INSERT INTO "passes" VALUES('fc07c34e6cb27fb50617965309ab27735b034bb59d538c4b7a87faf28814c0c5','key','person_1a2c9ddfdf3664923c776c3e565907f045c87192b2f',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('a63e7aaa0a03ca2cf7f3e6c7927ceda597dbef8886058c1ea9f9115e0d268105','key','person_1a2c9ddfe1de003a6cdd0021d436b21046d39359839',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79868303737530875205e+09);
INSERT INTO "people" VALUES('person_1a2c9ddfdf3664923c776c3e565907f045c87192b2f','ws_default','Sam','member',1.79868309861111855501e+09);
INSERT INTO "people" VALUES('person_1a2c9ddfe1de003a6cdd0021d436b21046d39359839','ws_default','Zoë','member',1.79868309865361309047e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2c9ddfe39b511ee9e606833843642a362ef34e74e','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
CREATE TABLE signing_keys (
	seq INTEGER NOT NULL, 
	kid TEXT NOT NULL, 
	public TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	UNIQUE (kid)
);
INSERT INTO "signing_keys" VALUES(1,'b1bf4dd6eaae6f61','{"x": "Z1gDC-GKgGPwHpN4xG_aX0JIMqQfzVFa7xZXqSRk1_M", "kty": "OKP", "crv": "Ed25519", "kid": "b1bf4dd6eaae6f61", "alg": "EdDSA", "use": "sig"}','-5fuSJBZvTBb-Bsbf33k4V0pdx7QpMEXWyATgKealEeGiRE7oBanxcMZ8vDMg3jPok9uS1XI99bzpjey5Vi1bS73VveFxdqg56Yo_HrXYrc=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79868303737530875205e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL);
INSERT INTO "tokens" VALUES('tok_1a2c9ddfe2359e2315507de41e82d068c047b231a8e','ws_default','nightly','high',1.79868309865946578978e+09,'20e6db605c36a3bb0367db611dd241e2c817367d041bee72b6a60500e2a4aa88',NULL);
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
INSERT INTO "wakes" VALUES(1,'wk_1a2c9dd0f1b69e7008d41e1b76f56ef7c829400c2c1','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.79868303746773171422e+09,1.79868309858915710443e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2c9dd0f1b69e7008d41e1b76f56ef7c829400c2c1","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683037.4677317,"expires_at":1798683097.4677317,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683098.589157,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYmY0ZGQ2ZWFhZTZmNjEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZDBmMWI2OWU3MDA4ZDQxZTFiNzZmNTZlZjdjODI5NDAwYzJjMSIsImlhdCI6MTc5ODY4MzA5OCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.vTvNm03kEZa2grHYhvBeucCEQG4g_W8nPp0Ubalh2Mv6ASUW_CtM_f3vj_5_VGjSd9ykSSXSrarP44RKFAaYDQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798683097.4677317}',NULL);
INSERT INTO "wakes" VALUES(2,'wk_1a2c9ddfdfec541a6102dcad9b5f22ec84fe7d6e468','ws_default','tok_api_key','pending','medium','agent',NULL,1.79868309862299895285e+09,NULL,1.79868369862299895284e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?','{"id":"wk_1a2c9ddfdfec541a6102dcad9b5f22ec84fe7d6e468","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798683098.622999,"expires_at":1798769498.622999,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798683698.622999,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"d5d69d4d3a9fbfce2ce45627","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(3,'wk_1a2c9ddfe2bdc71c7b4d9546721d5ab8af2c9aeb65d','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868309866745924949e+09,1.7986830986888654232e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner','{"id":"wk_1a2c9ddfe2bdc71c7b4d9546721d5ab8af2c9aeb65d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.6674592,"expires_at":1798690298.6674592,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683098.6888654,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYmY0ZGQ2ZWFhZTZmNjEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZGZlMmJkYzcxYzdiNGQ5NTQ2NzIxZDVhYjhhZjJjOWFlYjY1ZCIsImlhdCI6MTc5ODY4MzA5OCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.rL9tFWheHwONjPlFbT1apIaMO8Ca72SSNin61YZG54WKG6e_KKCzBjiahIluNb4-Lt-xsbXmY9FVuC2VP-ApDQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(4,'wk_1a2c9ddfe330c2a69cfa64e67fcb1c29f5f42cb7fb3','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868309867542266848e+09,1.79868309869381427768e+09,1.79868669869381427768e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2c9ddfe330c2a69cfa64e67fcb1c29f5f42cb7fb3","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.6754227,"expires_at":1798690298.6754227,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683098.6938143,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"W_3r6KUd2yi0P75h8Irb2bifClBACA==","cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYmY0ZGQ2ZWFhZTZmNjEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZGZlMzMwYzJhNjljZmE2NGU2N2ZjYjFjMjlmNWY0MmNiN2ZiMyIsImlhdCI6MTc5ODY4MzA5OCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.KaVwU2HtzDIyoml5ONJYo2ZOqaxJQk_sAgJUAMD9bgADuWZ86Q81K1OfkW8bPOQGUxIqoESmr6sEhGVjJryYBA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(5,'wk_1a2c9ddfe39b511ee9e606833843642a362ef34e74e','ws_default','tok_api_key','pending','medium','agent',NULL,1.79868309868145966534e+09,NULL,1.79868369868145966524e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2c9ddfe39b511ee9e606833843642a362ef34e74e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.6814597,"expires_at":1798690298.6814597,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798683698.6814597,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(6,'wk_1a2c9ddfe4c007778d72b561d975b0945148e7e2dec','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868309870097684856e+09,1.79868309870926594735e+09,NULL,NULL,'agent
run?
git push --force
approve
owner','{"id":"wk_1a2c9ddfe4c007778d72b561d975b0945148e7e2dec","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.7009768,"expires_at":1798690298.7009768,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683098.709266,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYmY0ZGQ2ZWFhZTZmNjEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZGZlNGMwMDc3NzhkNzJiNTYxZDk3NWIwOTQ1MTQ4ZTdlMmRlYyIsImlhdCI6MTc5ODY4MzA5OCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.8urS8qYZLAd_1JEAk8OH55FowXKhMArJsz3ypYp-EvYNUumrR_bSuYY5QagVw4ZJYXr8wxdQs0iEmR2w5kOfDA","collected_at":1798683098.715898,"askers":1,"asker":"22b5f7db58b57a306a87e2ad","successor":null,"at_desk":false,"outdated":false,"waited_until":1798683098.7009768,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(7,'wk_1a2c9ddfe62b3c90a4be3a58a806ccbe7b46ef893db','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868309872270345692e+09,1.79868309873265075685e+09,NULL,'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ','agent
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
announce','{"id":"wk_1a2c9ddfe62b3c90a4be3a58a806ccbe7b46ef893db","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.7227035,"expires_at":1798690298.7227035,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683098.7326508,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYmY0ZGQ2ZWFhZTZmNjEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZGZlNjJiM2M5MGE0YmUzYTU4YTgwNmNjYmU3YjQ2ZWY4OTNkYiIsImlhdCI6MTc5ODY4MzA5OCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.5Sdns0Lx93J4wdv30T1LyPIvwVjtcLxCA2qVkrVfzx7gWAj2ct2v0-7TrMpKo0oDypvnMCVTxeDtNE4nl6X5Cw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(8,'wk_1a2c9ddfe7475046b6ee06836ac010837d261eb0eaa','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868309874017715454e+09,1.79868309874774599073e+09,NULL,'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA','agent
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
100','{"id":"wk_1a2c9ddfe7475046b6ee06836ac010837d261eb0eaa","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.7401772,"expires_at":1798690298.7401772,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683098.747746,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYmY0ZGQ2ZWFhZTZmNjEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZGZlNzQ3NTA0NmI2ZWUwNjgzNmFjMDEwODM3ZDI2MWViMGVhYSIsImlhdCI6MTc5ODY4MzA5OCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.HKL03i27un9I--NBQNXGoy6kisZWRLCJR_zxgobzoHCPS0lpEqZ4T92DBNe-RKkVPzQM9Jw6nyeM6OYGfROrBw","collected_at":null,"askers":1,"asker":"b07286a4be06771ec6e6770c","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(9,'wk_1a2c9ddfe829e2d5e9a7e9ba9eae9f1e9603c4c2cd6','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868309875451731685e+09,1.79868309875451731685e+09,NULL,NULL,'agent
done
# report','{"id":"wk_1a2c9ddfe829e2d5e9a7e9ba9eae9f1e9603c4c2cd6","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.7545173,"expires_at":1798683098.7545173,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683098.7545173,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYmY0ZGQ2ZWFhZTZmNjEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZGZlODI5ZTJkNWU5YTdlOWJhOWVhZTlmMWU5NjAzYzRjMmNkNiIsImlhdCI6MTc5ODY4MzA5OCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.hKkMhWzWM8bnBtrKKfNTc4Odi4Dh-HF-vlHhfevRKU9R-AqRVUNay4XEoKUBoHYvdHNJAdpvdqkwhQRoYshVCA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(10,'wk_1a2c9ddfe8b5bb11d1b5dce7a91481b2900e4efd743','ws_default','tok_api_key','pending','medium','agent',NULL,1.79868309876388835907e+09,NULL,1.79868369876388835911e+09,'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo','agent
and how now?
release name
regions
replicas
speed
budget
announce it','{"id":"wk_1a2c9ddfe8b5bb11d1b5dce7a91481b2900e4efd743","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.7638884,"expires_at":1798690298.7638884,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798683698.7638884,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
INSERT INTO "wakes" VALUES(11,'wk_1a2c9ddfed662080a5d4f2583d25c72fdcbef7f4a89','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79868309883824253076e+09,1.79868309883824253076e+09,NULL,NULL,'agent
done.
project (main) on laptop #d0f6','{"id":"wk_1a2c9ddfed662080a5d4f2583d25c72fdcbef7f4a89","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.8382425,"expires_at":1798683098.8382425,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683098.8382425,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYmY0ZGQ2ZWFhZTZmNjEiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZGZlZDY2MjA4MGE1ZDRmMjU4M2QyNWM3MmZkY2JlZjdmNGE4OSIsImlhdCI6MTc5ODY4MzA5OCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.jXT8L8IDrPFLQPYNV5wkTkoU449nHWA1BXjAQPlM7ZCbtn1KI8XFxYVf8_aYf_0NpX1MXzFFcDviudXqukh-Dg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}','8e81331000626eace34aec7c913e706a');
INSERT INTO "wakes" VALUES(12,'wk_1a2c9ddfedfef0c4abc9e0a4a0d8001567d10b30a38','ws_default','tok_api_key','pending','medium','agent',NULL,1.79868309884742879865e+09,NULL,1.79868369884742879865e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2c9ddfedfef0c4abc9e0a4a0d8001567d10b30a38","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683098.8474288,"expires_at":1798690298.8474288,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798683698.8474288,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}',NULL);
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	open_wakes INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79868303737530875205e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',4);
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
