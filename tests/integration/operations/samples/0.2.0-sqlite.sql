BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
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
INSERT INTO "conversations" VALUES('8e81331000626eace34aec7c913e706a','ws_default','c1',1.79878081575915956501e+09,'{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798780815.7591596,"heard_at":1798780815.7505388,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798780815.7505388,"state":"ended","by":null,"snapshot":null,"files":null}]}');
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
	link TEXT NOT NULL, token_id TEXT, source TEXT DEFAULT '' NOT NULL, rank INTEGER DEFAULT '2' NOT NULL, held BOOLEAN DEFAULT 0 NOT NULL, lapsed_at DOUBLE, destination_name TEXT, unsure_since DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE, 
	UNIQUE (link)
);
INSERT INTO "deliveries" VALUES('dl_1a2cfb019b942d3c85e8287825e2f079a771fb2ceda','wk_1a2cfb019b820dae096c545a2f54d03d3b0040f1493','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.7987807543768370151e+09,1.79878081549361014367e+09,'3726c4616f2a60aa65b00ed16b4f0a4bddf753e968e5b7992d80e319ad9d9c09','tok_api_key','57eacfe12b5925b9',2,0,1.79878081549361014367e+09,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb108b75810f5a854608ff1aa988b00068c2a3e','wk_1a2cfb108b7604f4c569cadfd447d3e5d4582677f10','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79878075454819107053e+09,NULL,'1cdadc6fd5aef4ce149583fa26cca66261a098175dc3653acb0228255709cb50','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb108e3b24f72f6bc095e7df38c3f083a117aad','wk_1a2cfb108e35712253323c3dfa1e4dbf29032f28071','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79878075459208846089e+09,1.79878081561583375936e+09,'22d55d231885d0bbdfd2f1f8fafc298e6084a94f96256a2ecf157a081b70d9a8','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb108ed7f99f39c7125b3ec30d8c43d597c3f7f','wk_1a2cfb108ece5fc3723e9cc2eaea3e3416fbaa54e1e','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79878075460474157326e+09,1.79878081562496209147e+09,'c3bc603e9869b6cdb61cfb49c6c931ff5edf7b490a94c7c401054836156ee596','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb108f9ef02b4760d425255a86d2aff3aba80c9','wk_1a2cfb108f88264143bae92a0340ceb4cb5f24c5121','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79878075463924670218e+09,NULL,'0f302df5bbff86067423ccdf29f1a1f80ea43acf79c2c4831d8a8af8a1e84ce0','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb1091334d740476092c13edbbb40031304c279','wk_1a2cfb109121dcc0480f839d5c0e3f32bf382289b5d','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'failed','The wake ended before this was sent.',0,0,0,NULL,NULL,0,NULL,1.79878081564135289195e+09,'3aa2a40bcbd50ded682db21dc16a5ed0e7f1091f23fd753db31db9d7d06d3e18','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb10924ba2d5067f12421d483d9f6cb1ad7e690','wk_1a2cfb10924a8dab787e8a12aae51165ca2465583e4','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79878075465616965294e+09,1.79878081566065287587e+09,'85df20b0a147a0a31c6bbfffa43098af54f5b6e900a7f6291ff3cbe81f107c99','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb1093215b6876af1b1d15892b225671b85beb9','wk_1a2cfb10932820916839935d98eef52cd3c0f69c8d4','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,1,1,0,NULL,NULL,0,1.79878075466990232462e+09,1.79878081567414140704e+09,'0c3ebc62ae643f7ad8cd6d48a954e77619726d82a5b9838c80914c9a7ff361d1','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb10943979f83b0f0035fbacfea8fe6caefda8c','wk_1a2cfb1094382523dc7ffea0979007ec29b1a4b0492','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79878075473483800888e+09,0.0,'ec0dd37af8ec1032debc27d987a939c58c1b65d577745ea534ed8888231ad18c','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb1094ec20fb797ed791d82c9452cd545fa5b15','wk_1a2cfb1094e5637252eafeb2506d38dd86eeb739a60','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1798780754.70038,NULL,'126e5e8ea2c38f3616abcd1bba7d0e52018897a10372f498868b1e26f0f0dc64','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb1098fa4990d833f3ea5c2ee07ad2f95d5a5c6','wk_1a2cfb1098f03e7d800c48cb9eafd0d4fb857f0080b','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79878075476395249366e+09,0.0,'d8f0963783ff020cc4ac0b3af2731fb90512f3eed592ce01af156bdf3e676045','tok_api_key','aebe09fafaf942c9',2,0,NULL,'telegram',NULL);
INSERT INTO "deliveries" VALUES('dl_1a2cfb10997f15cf6b6ae48bc15c30166dfd6825627','wk_1a2cfb10997d005940c5c75d557a8bc1d25149327c4','dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','telegram','-4001',1,'sent',NULL,0,1,0,NULL,NULL,0,1.79878075477274084088e+09,NULL,'6ef4ac9c5995dd4f13a240260c7c098c6da5d358d595756372fc13899f220f4a','tok_api_key','57eacfe12b5925b9',2,0,NULL,'telegram',NULL);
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
INSERT INTO "destinations" VALUES('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0','ws_default','telegram','telegram','-4001',1,NULL,NULL,1.79878081550693082807e+09,0.0,NULL,NULL);
CREATE TABLE drafts (
	wake_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	note TEXT, 
	awaiting TEXT, 
	prompted_at DOUBLE NOT NULL, sheet TEXT, 
	PRIMARY KEY (wake_id, author), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('wk_1a2cfb1094e5637252eafeb2506d38dd86eeb739a60','telegram -4001 1001',NULL,'reply',1.79878081574432086941e+09,'{"entries":{"0":["Otter"]},"at":1}');
CREATE TABLE events (
	seq INTEGER NOT NULL, 
	workspace_id TEXT NOT NULL, 
	wake_id TEXT, 
	at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (seq), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'ws_default',NULL,1.79878075422823238368e+09,'{"kind":"owner_key_set"}');
INSERT INTO "events" VALUES(2,'ws_default',NULL,1.79878075422823238368e+09,'{"kind":"api_key_set","detail":{"name":"agent"}}');
INSERT INTO "events" VALUES(3,'ws_default',NULL,1.7987807542424521446e+09,'{"kind":"destination_added","detail":{"name":"telegram","channel":"telegram","to":null,"cause":"settings"}}');
INSERT INTO "events" VALUES(4,'ws_default','wk_1a2cfb019b820dae096c545a2f54d03d3b0040f1493',1.79878075436142230037e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(5,'ws_default','wk_1a2cfb019b820dae096c545a2f54d03d3b0040f1493',1.79878075438373374937e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(6,'ws_default','wk_1a2cfb019b820dae096c545a2f54d03d3b0040f1493',1.79878081549386978146e+09,'{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy"},"detail":{"decision":"reject"}}');
INSERT INTO "events" VALUES(7,'ws_default',NULL,1.79878081553108453748e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Sam"}}');
INSERT INTO "events" VALUES(8,'ws_default',NULL,1.79878081553940486914e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO "events" VALUES(9,'ws_default','wk_1a2cfb108b7604f4c569cadfd447d3e5d4582677f10',1798780815.54354,'{"kind":"asked"}');
INSERT INTO "events" VALUES(10,'ws_default','wk_1a2cfb108b7604f4c569cadfd447d3e5d4582677f10',1.79878081555240321156e+09,'{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve","note":null}}');
INSERT INTO "events" VALUES(11,'ws_default','wk_1a2cfb108b7604f4c569cadfd447d3e5d4582677f10',1.79878081555595779415e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(12,'ws_default',NULL,1.79878081557151126858e+09,'{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Zoë"}}');
INSERT INTO "events" VALUES(13,'ws_default',NULL,1.79878081557712030408e+09,'{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO "events" VALUES(14,'ws_default',NULL,1.79878081558164668084e+09,'{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":7200,\"on_timeout\":\"pause\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO "events" VALUES(15,'ws_default','wk_1a2cfb108e35712253323c3dfa1e4dbf29032f28071',1.79878081558733630184e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(16,'ws_default','wk_1a2cfb108ece5fc3723e9cc2eaea3e3416fbaa54e1e',1.79878081559719395633e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(17,'ws_default','wk_1a2cfb108e35712253323c3dfa1e4dbf29032f28071',1.79878081559810209274e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(18,'ws_default','wk_1a2cfb108f88264143bae92a0340ceb4cb5f24c5121',1.79878081560980534548e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(19,'ws_default','wk_1a2cfb108ece5fc3723e9cc2eaea3e3416fbaa54e1e',1.79878081561144781115e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(20,'ws_default','wk_1a2cfb108e35712253323c3dfa1e4dbf29032f28071',1.79878081561592936517e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"done"}}');
INSERT INTO "events" VALUES(21,'ws_default','wk_1a2cfb108ece5fc3723e9cc2eaea3e3416fbaa54e1e',1.79878081562515020367e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"reply"}}');
INSERT INTO "events" VALUES(22,'ws_default','wk_1a2cfb109121dcc0480f839d5c0e3f32bf382289b5d',1.79878081563547849658e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(23,'ws_default','wk_1a2cfb109121dcc0480f839d5c0e3f32bf382289b5d',1.79878081564204692836e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve"}}');
INSERT INTO "events" VALUES(24,'ws_default','wk_1a2cfb109121dcc0480f839d5c0e3f32bf382289b5d',1.79878081564204692836e+09,'{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"grant":"gr_1a2cfb109193b04584e2e8df851db7fde68eb4b5baa","until":1798784415.641353}}');
INSERT INTO "events" VALUES(25,'ws_default','wk_1a2cfb109121dcc0480f839d5c0e3f32bf382289b5d',1.79878081564626097674e+09,'{"kind":"collected"}');
INSERT INTO "events" VALUES(26,'ws_default','wk_1a2cfb108f88264143bae92a0340ceb4cb5f24c5121',1.79878081564667201036e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(27,'ws_default','wk_1a2cfb10924a8dab787e8a12aae51165ca2465583e4',1.79878081565241050715e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(28,'ws_default','wk_1a2cfb10924a8dab787e8a12aae51165ca2465583e4',1.798780815661072731e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"submit"}}');
INSERT INTO "events" VALUES(29,'ws_default','wk_1a2cfb10924a8dab787e8a12aae51165ca2465583e4',1.79878081566229271887e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(30,'ws_default','wk_1a2cfb10932820916839935d98eef52cd3c0f69c8d4',1.79878081566671848296e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(31,'ws_default','wk_1a2cfb10932820916839935d98eef52cd3c0f69c8d4',1.79878081567423486709e+09,'{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"edited"}}');
INSERT INTO "events" VALUES(32,'ws_default','wk_1a2cfb10932820916839935d98eef52cd3c0f69c8d4',1.79878081567502427101e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(33,'ws_default','wk_1a2cfb1094382523dc7ffea0979007ec29b1a4b0492',1.79878081568318343164e+09,'{"kind":"notified"}');
INSERT INTO "events" VALUES(34,'ws_default','wk_1a2cfb1094e5637252eafeb2506d38dd86eeb739a60',1.79878081569433760644e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(35,'ws_default','wk_1a2cfb1094e5637252eafeb2506d38dd86eeb739a60',1.79878081570397806163e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(36,'ws_default','wk_1a2cfb1094382523dc7ffea0979007ec29b1a4b0492',1.79878081573776555063e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(37,'ws_default','wk_1a2cfb1098f03e7d800c48cb9eafd0d4fb857f0080b',1.79878081575962495801e+09,'{"kind":"notified"}');
INSERT INTO "events" VALUES(38,'ws_default','wk_1a2cfb10997d005940c5c75d557a8bc1d25149327c4',1.79878081576761102676e+09,'{"kind":"asked"}');
INSERT INTO "events" VALUES(39,'ws_default','wk_1a2cfb1098f03e7d800c48cb9eafd0d4fb857f0080b',1.79878081576845049857e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO "events" VALUES(40,'ws_default','wk_1a2cfb10997d005940c5c75d557a8bc1d25149327c4',1.79878081577561736107e+09,'{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('gr_1a2cfb109193b04584e2e8df851db7fde68eb4b5baa','ws_default','rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE',1.79878441564135289195e+09,'{"id":"gr_1a2cfb109193b04584e2e8df851db7fde68eb4b5baa","workspace_id":"ws_default","wake_id":"wk_1a2cfb109121dcc0480f839d5c0e3f32bf382289b5d","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798784415.641353,"token_name":"agent","cwd":"/project","target":null}');
CREATE TABLE idempotency_keys (
	fingerprint TEXT NOT NULL, 
	wake_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "idempotency_keys" VALUES('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8','wk_1a2cfb10997d005940c5c75d557a8bc1d25149327c4','JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');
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
INSERT INTO "marks" VALUES('health telegram listening at','1798780754.3371313',NULL);
INSERT INTO "marks" VALUES('health webpush listening','',NULL);
INSERT INTO "marks" VALUES('health webpush listening at','1798780754.3371634',NULL);
INSERT INTO "marks" VALUES('caught up telegram','1798780815.3918064',NULL);
INSERT INTO "marks" VALUES('channel telegram offset:83776f0d720cbb43','502 1798780754',NULL);
INSERT INTO "marks" VALUES('seen telegram -4001 12','',1.80266881574145936958e+09);
CREATE TABLE messages (
	delivery_id TEXT NOT NULL, 
	part TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	PRIMARY KEY (delivery_id, part), 
	FOREIGN KEY(delivery_id) REFERENCES deliveries (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('dl_1a2cfb019b942d3c85e8287825e2f079a771fb2ceda','card','1');
INSERT INTO "messages" VALUES('dl_1a2cfb108b75810f5a854608ff1aa988b00068c2a3e','card','2');
INSERT INTO "messages" VALUES('dl_1a2cfb108e3b24f72f6bc095e7df38c3f083a117aad','card','3');
INSERT INTO "messages" VALUES('dl_1a2cfb108ed7f99f39c7125b3ec30d8c43d597c3f7f','card','4');
INSERT INTO "messages" VALUES('dl_1a2cfb108f9ef02b4760d425255a86d2aff3aba80c9','picture','5');
INSERT INTO "messages" VALUES('dl_1a2cfb108f9ef02b4760d425255a86d2aff3aba80c9','card','6');
INSERT INTO "messages" VALUES('dl_1a2cfb10924ba2d5067f12421d483d9f6cb1ad7e690','card','7');
INSERT INTO "messages" VALUES('dl_1a2cfb1093215b6876af1b1d15892b225671b85beb9','card','8');
INSERT INTO "messages" VALUES('dl_1a2cfb1094ec20fb797ed791d82c9452cd545fa5b15','card','9');
INSERT INTO "messages" VALUES('dl_1a2cfb1094ec20fb797ed791d82c9452cd545fa5b15','sheet 1001','13');
INSERT INTO "messages" VALUES('dl_1a2cfb10943979f83b0f0035fbacfea8fe6caefda8c','card','11');
INSERT INTO "messages" VALUES('dl_1a2cfb1098fa4990d833f3ea5c2ee07ad2f95d5a5c6','card','14');
INSERT INTO "messages" VALUES('dl_1a2cfb10997f15cf6b6ae48bc15c30166dfd6825627','card','15');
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
INSERT INTO "passes" VALUES('c8273e69834cf44758cde58c362d37699bc89e7564c87301ebdd0bfb3c0aa500','key','person_1a2cfb108aacf95dca1a54c9c948016e7e3f214d643',NULL,NULL,NULL);
INSERT INTO "passes" VALUES('e514627797700e7898260f6ab16bf4f370066c0f04b33dc41b2f3058edd9e0c9','key','person_1a2cfb108d28acb7255dba7d20a1ec723e900ed29f4',NULL,NULL,NULL);
CREATE TABLE people (
	id TEXT NOT NULL, 
	workspace_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(workspace_id) REFERENCES workspaces (id) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('person_owner','ws_default','Owner','owner',1.79878075422823238368e+09);
INSERT INTO "people" VALUES('person_1a2cfb108aacf95dca1a54c9c948016e7e3f214d643','ws_default','Sam','member',1.79878081553029775616e+09);
INSERT INTO "people" VALUES('person_1a2cfb108d28acb7255dba7d20a1ec723e900ed29f4','ws_default','Zoë','member',1.79878081557013964645e+09);
CREATE TABLE pictures (
	wake_id TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (wake_id), 
	FOREIGN KEY(wake_id) REFERENCES wakes (id) ON DELETE CASCADE
);
INSERT INTO "pictures" VALUES('wk_1a2cfb108f88264143bae92a0340ceb4cb5f24c5121','image/png',4,3,X'89504E470D0A1A0A0000000D49484452000000040000000308020000003B9639910000001449444154789C6364686860800126062480C20100251C0106E88A047A0000000049454E44AE426082');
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
INSERT INTO "signing_keys" VALUES(1,'e627702f55f93696','{"x": "O7myI5YAVSUxN_AT5a9K4bRunM-wbw4UfQmfsx-cghU", "kty": "OKP", "crv": "Ed25519", "kid": "e627702f55f93696", "alg": "EdDSA", "use": "sig"}','tKpDkRZriq5pu9t_AZdR_553-5CZeIt7zo075J3R86kpVH1AjW_LOmbfBhGRF7TkP7qvbVWSdCSglC43V9D8qkMDcMAM9eBBb8ALksi0ahE=');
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
INSERT INTO "tokens" VALUES('tok_api_key','ws_default','agent',NULL,1.79878075422823238368e+09,'12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b',NULL,1.79878081554210615157e+09);
INSERT INTO "tokens" VALUES('tok_1a2cfb108d98970c045a3ea3506c359faabf7fd714d','ws_default','nightly','high',1.79878081557719182964e+09,'ed37fbed8d79e8f9c4aeb6ecb8c8aeea75d11fbc58e0d1e7457895e789145f49',NULL,NULL);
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
INSERT INTO "wakes" VALUES(1,'wk_1a2cfb019b820dae096c545a2f54d03d3b0040f1493','ws_default','tok_api_key','timeout_rejected','medium','agent',NULL,1.798780754360776186e+09,1.79878081549361014367e+09,NULL,NULL,'agent
in a hurry?
policy','{"id":"wk_1a2cfb019b820dae096c545a2f54d03d3b0040f1493","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?"},"terms":{},"created_at":1798780754.3607762,"expires_at":1798780814.3607762,"shortened":true,"status":"timeout_rejected","revision":1,"steps_rung":1,"outcome":{"at":1798780815.4936101,"by":{"kind":"policy","name":"policy"},"decision":"reject"},"receipt":"rdNNDgIxCAXgG02AQluOQ0u70ozJbPT2dtSYjH-ZhUs2JLzv8ZmnRUoJqIt0DVHjD67VeLHLMk_tbMfToU11Xo94sqFR7QVQSyZwa6CxCouN7ewQPBQAho6s4SmcNKcMGWUP9Vs1N-SPHn-B3_k1W_n_sBWPqXcayQibaa_Zihs5BbLmwTFyGqEwatMx5SoZBEW5xIb1ZvLCfjfeCX8F.YMsPbAuMWGK8ZzUE66Z7jcH24NDMkaLbK8_R5Ulxy3WTR4e1vkexQY4lWkt8H8QTvVaLbU206xS5V7Z0sSZwBA","agents_deadline":1798780814.3607762}',NULL,NULL,NULL,'TIMED_OUT','agent');
INSERT INTO "wakes" VALUES(2,'wk_1a2cfb108b7604f4c569cadfd447d3e5d4582677f10','ws_default','tok_api_key','pending','medium','agent',NULL,1.79878081554335498811e+09,NULL,1.7987814155433549881e+09,'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA','agent
both of you?
owner','{"id":"wk_1a2cfb108b7604f4c569cadfd447d3e5d4582677f10","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","options":[{"id":"approve","label":"Approve"},{"id":"reject","label":"Reject"}],"confirm":true},"terms":{"quorum":2},"created_at":1798780815.543355,"expires_at":1798867215.543355,"revision":1,"steps_rung":1,"remind_at":1798781415.543355,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"option_id":"approve"}],"asker":"b70bcd27d14fccab-1"}',NULL,NULL,1.79886721554335498804e+09,NULL,'agent');
INSERT INTO "wakes" VALUES(3,'wk_1a2cfb108e35712253323c3dfa1e4dbf29032f28071','ws_default','tok_api_key','resolved','medium','agent',NULL,1.7987808155871596337e+09,1.79878081561583375936e+09,NULL,'3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI','agent
tab here, \n, \., ''quotes'', 100% and 𝄞?
-old +new
done
owner','{"id":"wk_1a2cfb108e35712253323c3dfa1e4dbf29032f28071","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","diff_snippet":"-old\r\n+new\n"},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.5871596,"expires_at":1798788015.5871596,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780815.6158338,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}]},"receipt":"3NLLTUNBDIXhXigg8tsz5Xg89opwkbKB7sndZBUFiSUdnKPvf85TRu5ArdqTbdoLrtP4Ft-341Jfcf18r0se54kHGwZlL4RRrI5EykycvDuwZK-mCUxNAxwfwj6HDxiof6fex0f9S26mDKLS5ur2puYAU-zFogbJizQEvEyHzcb2dcfEhbqRYDc_yQUxzM23mkt6ibYXwE4ldSNyXRwyZGJsA1Eh32QwM2VaKp55_J7bGzt2znMbrF0lOOlehUJXFOUwDv5ZckpSirkRML1YmqWkWZqmGpiZmKUkmwCdkGZqqVQLAA.tY45m0zjnFL_SfJ8v56lgI0WgjDiwJ5zcnVdALBIf9tGuDpeYajkrUexSnhMd-uNNE1M0IhZLT51ESwr3M94Bw"}',NULL,NULL,NULL,'CHOSEN','agent');
INSERT INTO "wakes" VALUES(4,'wk_1a2cfb108ece5fc3723e9cc2eaea3e3416fbaa54e1e','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79878081559697747225e+09,1.79878081562496209147e+09,1.79878441562496209143e+09,NULL,'agent
the code?
owner','{"id":"wk_1a2cfb108ece5fc3723e9cc2eaea3e3416fbaa54e1e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","options":[{"id":"skip","label":"Skip"}],"secret":true},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.5969775,"expires_at":1798788015.5969775,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780815.624962,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"reply","sealed":"-c2xwoTArTnR_cdKB5ykOoJSPdm0rQ=="},"receipt":"rdJBCoNADIXhG8kkMZPkOMmYWbVYcNPevorgpkVK8Qjv_953nqwoUrAzd6Nq9YRrM178tcxDPv3-uOXQ5m3EwQaOrQcUzZbcGwlSWmuYnk5JI9Qe7jwm5CEspqJFgf-n3n97ofc1WIYaU-8FMWQiZCgcidUytCRMAqWucdYgahqmIwk7WWhlcgvHT-xd9kfuNw.6k_6IYG2zB7Jj2OMC2m9MWIFRvQVScfIM7T729HZb_TzsmPirzVFmes93HPcH6j09vdD7ri1FHEvY6T5bFZTAQ"}',NULL,NULL,NULL,'REPLIED_IN_SECRET','agent');
INSERT INTO "wakes" VALUES(5,'wk_1a2cfb108f88264143bae92a0340ceb4cb5f24c5121','ws_default','tok_api_key','pending','medium','agent',NULL,1.79878081560802149767e+09,NULL,1.79878141560802149766e+09,'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4','agent
like this?','{"id":"wk_1a2cfb108f88264143bae92a0340ceb4cb5f24c5121","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b"},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.6080215,"expires_at":1798788015.6080215,"steps_rung":1,"remind_at":1798781415.6080215}',NULL,NULL,1.79878801560802149776e+09,NULL,'agent');
INSERT INTO "wakes" VALUES(6,'wk_1a2cfb109121dcc0480f839d5c0e3f32bf382289b5d','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79878081563467240333e+09,1.79878081564135289195e+09,NULL,NULL,'agent
run?
git push --force
/project
rewrites history
approve
owner','{"id":"wk_1a2cfb109121dcc0480f839d5c0e3f32bf382289b5d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","options":[{"id":"approve","label":"Approve"},{"id":"reject","label":"Reject"}],"confirm":true,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history"}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.6346724,"expires_at":1798788015.6346724,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780815.641353,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"approve","answer":"Approve","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"granted":true},"receipt":"3dI7bkNBCEDRHVkMDAMsZ_hViWzJTbL7vKcoqSzLSpkSUcG5j3lqoQhgM7fRsvWE6zS-78_79VIf-_32Vpe4nkf8so2N0T7ABo6MgKnQSpYcUNSE3qSIas4n1rewmIqCDv479U_I_1EcCLlkVu72tRBbNRCqnDsD15QEiWzw3rRRQeqY0ryH70TXB8UsANnhReAYebwfqJSIofZaB9Wxt47k0bgyhZzA0CYS9-TG8XpxXw.I0T_KSMvweQrGER8ZJGmwyy5qLAUWUodMjT4PfUapmpTWcrsE5oBN5BEomVaSgvYUibPOeHCtMOlTajXlkT8Cw","collected_at":1798780815.6462495,"asker":"b70bcd27d14fccab-6","waited_until":1798780815.6346724}',NULL,NULL,NULL,'APPROVED','agent');
INSERT INTO "wakes" VALUES(7,'wk_1a2cfb10924a8dab787e8a12aae51165ca2465583e4','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79878081565226650238e+09,1.79878081566065287587e+09,NULL,'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ','agent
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
no','{"id":"wk_1a2cfb10924a8dab787e8a12aae51165ca2465583e4","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","options":[{"id":"skip","label":"Skip"}],"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.6522665,"expires_at":1798788015.6522665,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780815.6606529,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"submit","answer":"Submitted","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false}},"receipt":"3NI7bkNBCAXQvWQBFjDDbzkMDFKkWI7kJtl93mvcxHKRMj1whc59zrOFVIGauX2Iywuu0_ge3_fbZX_F9fNjX_J2PvFgw6DsheA0wyqWmm4LpIjNiMIZNIXZxp4PYXVTA0P-O_WRf30_K_H_wJ3KA9OrxBFnjdUbIzuxM3Io5a4g1FjSvpa6Li3eKyPKLMeTwsh0gDkhLD34WB-DF9JcbgdbzMbZlGQAfpxiPuatSKUFdlbj78K90R45diOwp0Ae6LkUskeIZBQCCZb_LCXJPNHUNMXIxCLJ1NjANNUMZLJ5apJBIihHYSRXAA.X_y4DIKG83PCAtnxnx5eECbXc2mcid6KR4IKV1zmEK_xkuOdRbv95OBwFPLsAsZetwn1uZEWLT3LefB3Pp1YDg"}',NULL,NULL,NULL,'SUBMITTED','agent');
INSERT INTO "wakes" VALUES(8,'wk_1a2cfb10932820916839935d98eef52cd3c0f69c8d4','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79878081566655802724e+09,1.79878081567414140704e+09,NULL,'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA','agent
refund?
refund
order a-1042 euros 250 reason the parcel arrived wet. the customer sent photos. items sku lamp-7 count 2
edited
owner
euros
100','{"id":"wk_1a2cfb10932820916839935d98eef52cd3c0f69c8d4","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","options":[{"id":"approve","label":"Approve"},{"id":"reject","label":"Reject"}],"confirm":true,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.666558,"expires_at":1798788015.666558,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780815.6741414,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"edited","answer":"Edited","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"values":{"euros":100}},"receipt":"3NI7TkNBDEDRvbCAyP_PcuaN7QoUpDSwe16aNEQUKenG09nnPudpI3egUZ1kS_uD6258W9-366W_1sfne1_29b7Egw0X7TkQkikIEi04k7UyukdpF28Yyx0lD2HP8IBAfZ36POY90_8I7hUmnrW1SBsTmFsSz2dZE2Cnu4KOmBw6h9ahJM2bXSkN40kwjugDAY6UkjyFI2UpxAKl2kEZ0AMr6Bg7B8fzy8yCZPvBv4N7o0Aht6Le4iy9YGhh9jp7EELOhez1sxQjk7TkFLM0g5REA3OTJMtU4xSzpNRUoDwoR2EkVwA.Ez073AsRf-UzpVmfkYYPhNIgtDI2JIs20_T0maqnPZjrHJZACi7kFwiBuat3UzUcsiDEF0pKi-UYFFH0-IYSCQ","asker":"b70bcd27d14fccab-8"}',NULL,NULL,NULL,'EDITED','agent');
INSERT INTO "wakes" VALUES(9,'wk_1a2cfb1094382523dc7ffea0979007ec29b1a4b0492','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79878081568305850032e+09,1.79878081568305850032e+09,NULL,NULL,'agent
done
# report','{"id":"wk_1a2cfb1094382523dc7ffea0979007ec29b1a4b0492","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","options":[],"document":"# Report","notice":true},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.6830585,"expires_at":1798780815.6830585,"status":"resolved","steps_rung":1,"outcome":{"at":1798780815.6830585,"by":null},"receipt":"rdFBCsIwEIXhG5WZlyaTOc4kzayUCt3o7U2plEJFRNxmNnn_956nJYgQPEbXkDR94FqNF3ss89Dudr1d2lDndcTOxobqhUnHkBERpiruzUhFiaRVaGEbC42KXVg0S6bM8Wfqbe8R-1XzIPif_AJOVYIg9IHJja1M3vP1xyopGmBGoagDa4XEsH5BbKWSwfjMt_30S8An.Cw96CaOsfvSS7YcSpCq8a5RCO0GFSbMmvY9u9X9TedjpgybUuHHdH4MKmROGqPE3YEz6kWhtjc8a63NGKj84BA"}',NULL,NULL,NULL,'NOTIFIED','agent');
INSERT INTO "wakes" VALUES(10,'wk_1a2cfb1094e5637252eafeb2506d38dd86eeb739a60','ws_default','tok_api_key','pending','medium','agent',NULL,1.79878081569418811795e+09,NULL,1.79878141569418811794e+09,'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo','agent
and how now?
release name
regions
where it goes first.
replicas
speed
budget
announce it','{"id":"wk_1a2cfb1094e5637252eafeb2506d38dd86eeb739a60","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","options":[{"id":"skip","label":"Skip"}],"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.694188,"expires_at":1798788015.694188,"steps_rung":1,"remind_at":1798781415.694188}',NULL,NULL,1.79878801569418811804e+09,NULL,'agent');
INSERT INTO "wakes" VALUES(11,'wk_1a2cfb1098f03e7d800c48cb9eafd0d4fb857f0080b','ws_default','tok_api_key','resolved','medium','agent',NULL,1.79878081575945210452e+09,1.79878081575945210452e+09,NULL,NULL,'agent
done.
project (main) on laptop #d0f6
laptop
/project
main','{"id":"wk_1a2cfb1098f03e7d800c48cb9eafd0d4fb857f0080b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","options":[],"notice":true,"conversation":{"id":"c1","host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn"}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.759452,"expires_at":1798780815.759452,"status":"resolved","steps_rung":1,"outcome":{"at":1798780815.759452,"by":null},"receipt":"rdHRCsIwDIXhNxppmzTp4zRpcqVM2I2-vY7JGCgi4huc_3zvebxmZshBFK3UVj9wrcZLvy3z5Nd-vpx8snmN2NlSzxaaoElAcR4CYCimzXsMGBgqxAEgoLswN2EBSfQz9dZ7xH6-eRD8z_2PhmGEqStkQnSqwlyzjejKwwGbtmoFmE2dEo1arIsgkWQUkVe-bemXgHc.ck3UnZNKBhftF8aZmOP13U_ixfYCDim5gNdEbz7fVJEwh96ih4l5CRd9EKKR_od6XN9U-CCgXbu1tMtBD-EUBQ","at_desk":true}','8e81331000626eace34aec7c913e706a',NULL,NULL,'NOTIFIED','agent');
INSERT INTO "wakes" VALUES(12,'wk_1a2cfb10997d005940c5c75d557a8bc1d25149327c4','ws_default','tok_api_key','pending','medium','agent',NULL,1.79878081576748561861e+09,NULL,1.79878141576748561865e+09,'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew','agent
only once?','{"id":"wk_1a2cfb10997d005940c5c75d557a8bc1d25149327c4","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?"},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780815.7674856,"expires_at":1798788015.7674856,"steps_rung":1,"remind_at":1798781415.7674856}',NULL,NULL,1.79878801576748561857e+09,NULL,'agent');
CREATE TABLE workspaces (
	id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	claim_by DOUBLE, 
	policy TEXT NOT NULL, 
	retention TEXT NOT NULL, 
	muted_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workspaces" VALUES('ws_default',1.79878075422823238368e+09,NULL,'{"timeout_seconds":7200,"on_timeout":"pause"}','{}',0.0);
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
CREATE INDEX conversations_by_id ON conversations (workspace_id, id, updated_at);
CREATE INDEX wakes_open_by_conversation ON wakes (conversation_key, decided_at, seq) WHERE conversation_key IS NOT NULL AND decided_at IS NULL;
COMMIT;
