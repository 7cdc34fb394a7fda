


SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;


CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);



CREATE TABLE public.callbacks (
    wake_id text NOT NULL,
    id text NOT NULL,
    host text NOT NULL,
    sealed text NOT NULL,
    attempts integer NOT NULL,
    due_at double precision
);



CREATE TABLE public.conversations (
    key text NOT NULL,
    workspace_id text NOT NULL,
    id text NOT NULL,
    updated_at double precision NOT NULL,
    body text NOT NULL
);



CREATE TABLE public.deliveries (
    id text NOT NULL,
    wake_id text NOT NULL,
    destination_id text NOT NULL,
    channel text NOT NULL,
    address text NOT NULL,
    step integer NOT NULL,
    state text NOT NULL,
    error text,
    revision integer NOT NULL,
    whole boolean NOT NULL,
    remind boolean NOT NULL,
    errand integer,
    due_at double precision,
    attempts integer NOT NULL,
    sent_at double precision,
    ended_at double precision,
    link text NOT NULL
);



CREATE TABLE public.destinations (
    id text NOT NULL,
    workspace_id text NOT NULL,
    name text NOT NULL,
    channel text NOT NULL,
    address text NOT NULL,
    from_settings boolean NOT NULL,
    problem text,
    person_id text
);



CREATE TABLE public.drafts (
    wake_id text NOT NULL,
    author text NOT NULL,
    note text,
    awaiting text,
    prompted_at double precision NOT NULL,
    sheet text
);



CREATE TABLE public.events (
    seq bigint NOT NULL,
    workspace_id text NOT NULL,
    wake_id text,
    at double precision NOT NULL,
    body text NOT NULL
);



CREATE SEQUENCE public.events_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.events_seq_seq OWNED BY public.events.seq;



CREATE TABLE public.grants (
    id text NOT NULL,
    workspace_id text NOT NULL,
    digest text NOT NULL,
    expires_at double precision NOT NULL,
    body text NOT NULL
);



CREATE TABLE public.idempotency_keys (
    fingerprint text NOT NULL,
    wake_id text NOT NULL,
    digest text NOT NULL
);



CREATE TABLE public.identities (
    channel text NOT NULL,
    user_id text NOT NULL,
    workspace_id text NOT NULL,
    person_id text NOT NULL,
    name text NOT NULL
);



CREATE TABLE public.marks (
    key text NOT NULL,
    value text NOT NULL,
    expires_at double precision
);



CREATE TABLE public.messages (
    delivery_id text NOT NULL,
    part text NOT NULL,
    message_id text NOT NULL
);



CREATE TABLE public.passes (
    fingerprint text NOT NULL,
    kind text NOT NULL,
    person_id text NOT NULL,
    expires_at double precision,
    used_by text,
    device text
);



CREATE TABLE public.people (
    id text NOT NULL,
    workspace_id text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    created_at double precision NOT NULL
);



CREATE TABLE public.pictures (
    wake_id text NOT NULL,
    media_type text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    data bytea NOT NULL
);



CREATE TABLE public.signing_keys (
    seq bigint NOT NULL,
    kid text NOT NULL,
    public text NOT NULL,
    sealed text NOT NULL
);



CREATE SEQUENCE public.signing_keys_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.signing_keys_seq_seq OWNED BY public.signing_keys.seq;



CREATE TABLE public.tokens (
    id text NOT NULL,
    workspace_id text NOT NULL,
    name text NOT NULL,
    severity_floor text,
    created_at double precision NOT NULL,
    fingerprint text NOT NULL,
    revoked_at double precision
);



CREATE TABLE public.wakes (
    seq bigint NOT NULL,
    id text NOT NULL,
    workspace_id text NOT NULL,
    token_id text,
    status text NOT NULL,
    severity text NOT NULL,
    agent text NOT NULL,
    thread text,
    created_at double precision NOT NULL,
    decided_at double precision,
    due_at double precision,
    joinable_digest text,
    words text NOT NULL,
    body text NOT NULL,
    conversation_key text
);



CREATE SEQUENCE public.wakes_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.wakes_seq_seq OWNED BY public.wakes.seq;



CREATE TABLE public.workspaces (
    id text NOT NULL,
    created_at double precision NOT NULL,
    claim_by double precision,
    policy text NOT NULL,
    retention text NOT NULL,
    open_wakes integer NOT NULL
);



ALTER TABLE ONLY public.events ALTER COLUMN seq SET DEFAULT nextval('public.events_seq_seq'::regclass);



ALTER TABLE ONLY public.signing_keys ALTER COLUMN seq SET DEFAULT nextval('public.signing_keys_seq_seq'::regclass);



ALTER TABLE ONLY public.wakes ALTER COLUMN seq SET DEFAULT nextval('public.wakes_seq_seq'::regclass);



INSERT INTO public.alembic_version VALUES ('0004');






INSERT INTO public.conversations VALUES ('8e81331000626eace34aec7c913e706a', 'ws_default', 'c1', 1798684566.7685394, '{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798684566.7685394,"heard_at":1798684566.7542117,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798684566.7542117,"state":"ended","by":null}]}');



INSERT INTO public.deliveries VALUES ('dl_1a2c9f3748af7be1495f436cd80e93246dff2cd8979', 'wk_1a2c9f3748ad7d7e34eb5ec9d62e59095ff60fe242c', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798684505.2433476, 1798684566.3739119, '54458408afa6f3b9d6634ece996d59d285c4c00d056ce95597928f8109d4fa5f');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f4638e8e7b8c72501335b1a6d0fc2ff6e788fa', 'wk_1a2c9f4638d57c72cf1155949b1631016340da3acf2', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798684505.4216578, NULL, 'e0165bf21ecacd5599fe22ce58907f93c6d55cdc452cd4fd843acffd18ca4b3c');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f463dc173573d6842b0a364b108f3497d022bb', 'wk_1a2c9f463dccfd09f462742adddfd33c8f1b15e5f2c', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798684505.539348, NULL, 'de26b8e24357cdae2fa7b5571d4e6dee4129e85e60b3bc08ad82b8d040ed6436');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f463c53af43047947f920566b1fb3e177f00e2', 'wk_1a2c9f463c5e1e8ead93410813cba3851e53e5cfbff', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798684505.4816678, 1798684566.5061123, 'a8a3b13ebe83c186bd59a0644b97dd999d9d3455ae9e84487d55e50af34168cf');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f463cf1bea6806a82e5bc9911ecb770b2f3eb0', 'wk_1a2c9f463cf1ea720aa4f46948257cdc5ba2f19d37a', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798684505.5067372, 1798684566.5216057, 'e68cdbca9dbea2ef2bbc1e01fe394097861efdb9e3d75b4b2c1483b2980d7b79');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f464105f3ea65cbeccccc208d88ff6b93028bf', 'wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798684505.5597608, 1798684566.5559666, '5cec795b0c98f10e34b43b44e431e6d693de5aacf58e133edcf642cbd9723267');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f4643f6f8f69eab785f16eca4766c7f9335e43', 'wk_1a2c9f4643fe5b103743887210a1771ee2b82bbc884', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798684505.6082566, 1798684566.6073308, '65130c730b6b756de81d58b8a878cc3bc400bb62fa07b4e5d6f01a6c154da999');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f4645f6b71dca06dac068a9c9c88fc5b934d1a', 'wk_1a2c9f4645f9b1ef10d9ce7c43383a7d08ec1df2827', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798684505.6409206, 1798684566.6423335, 'a30fb7ebfc8f1849241a8e4b8a90c22f58bc4a1925b1759a2c6569df040ebc61');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f464919123169f310d33beea6b519c244518e9', 'wk_1a2c9f464903e07b63dd16a78a195444c1c2af79511', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798684505.687559, NULL, '877fb5b4fc911012894f5c9f11c639d101ccc1dca51b4eb5f05ac67c0748904b');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f4647e6e6eacd13432b57ebdc90b706c22ed7f', 'wk_1a2c9f4647eca16d3e382de8e7e02c81f4759e8dc80', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798684505.701248, 0, '165f83d11f1ae6a5019b769a72e350094aa7eccfeb2c4342199fb03c4ef31cac');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f464f3ecd5197a4ac24698193b5f36d534e407', 'wk_1a2c9f464f2a54459a07d160f38e3b4b0e913b33ff4', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798684505.7831538, 0, '0fb544963b289abcd0e13bb883963fe8de01c84a3340d6ecd74f47bdffe23fa1');
INSERT INTO public.deliveries VALUES ('dl_1a2c9f46502f0b2a47ab556e8814115aa0c3d1f48bc', 'wk_1a2c9f465012c838c53eb73c6458f4e789aa7c67fd0', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798684505.7999074, NULL, 'f66ad8b29864626763bf82fe1321bd24e88b5b4072bafbb340f6555ab6fe517a');



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL);



INSERT INTO public.drafts VALUES ('wk_1a2c9f464903e07b63dd16a78a195444c1c2af79511', 'telegram -4001 1001', NULL, 'reply', 1798684566.7404006, '{"entries":{"0":["Otter"]},"at":1}');



INSERT INTO public.events VALUES (1, 'ws_default', 'wk_1a2c9f3748ad7d7e34eb5ec9d62e59095ff60fe242c', 1798684505.22697, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', 'wk_1a2c9f3748ad7d7e34eb5ec9d62e59095ff60fe242c', 1798684505.250428, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (3, 'ws_default', 'wk_1a2c9f3748ad7d7e34eb5ec9d62e59095ff60fe242c', 1798684566.3747525, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (4, 'ws_default', NULL, 1798684566.4000492, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (5, 'ws_default', NULL, 1798684566.4082277, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2c9f4638d57c72cf1155949b1631016340da3acf2', 1798684566.4140024, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (7, 'ws_default', 'wk_1a2c9f4638d57c72cf1155949b1631016340da3acf2', 1798684566.427795, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (8, 'ws_default', 'wk_1a2c9f4638d57c72cf1155949b1631016340da3acf2', 1798684566.430706, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (9, 'ws_default', NULL, 1798684566.4380565, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (10, 'ws_default', NULL, 1798684566.4563713, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (11, 'ws_default', NULL, 1798684566.4640126, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO public.events VALUES (12, 'ws_default', 'wk_1a2c9f463c5e1e8ead93410813cba3851e53e5cfbff', 1798684566.4698398, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (13, 'ws_default', 'wk_1a2c9f463cf1ea720aa4f46948257cdc5ba2f19d37a', 1798684566.4792914, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (14, 'ws_default', 'wk_1a2c9f463c5e1e8ead93410813cba3851e53e5cfbff', 1798684566.4903793, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2c9f463dccfd09f462742adddfd33c8f1b15e5f2c', 1798684566.4922962, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2c9f463cf1ea720aa4f46948257cdc5ba2f19d37a', 1798684566.5121646, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2c9f463c5e1e8ead93410813cba3851e53e5cfbff', 1798684566.506242, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2c9f463cf1ea720aa4f46948257cdc5ba2f19d37a', 1798684566.521781, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2c9f463dccfd09f462742adddfd33c8f1b15e5f2c', 1798684566.5457256, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d', 1798684566.5448687, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d', 1798684566.5575066, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d', 1798684566.5575066, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2c9f4641bb85671ae65d0dc8694415d00d338f3e4","until":1798688166.5559666}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d', 1798684566.5675352, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d', 1798684566.5759501, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2c9f4643fe5b103743887210a1771ee2b82bbc884', 1798684566.5917375, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2c9f4643fe5b103743887210a1771ee2b82bbc884', 1798684566.6076803, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO public.events VALUES (27, 'ws_default', 'wk_1a2c9f4643fe5b103743887210a1771ee2b82bbc884', 1798684566.6178846, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (28, 'ws_default', 'wk_1a2c9f4645f9b1ef10d9ce7c43383a7d08ec1df2827', 1798684566.623435, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (29, 'ws_default', 'wk_1a2c9f4645f9b1ef10d9ce7c43383a7d08ec1df2827', 1798684566.6424763, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO public.events VALUES (30, 'ws_default', 'wk_1a2c9f4645f9b1ef10d9ce7c43383a7d08ec1df2827', 1798684566.6480684, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (31, 'ws_default', 'wk_1a2c9f4647eca16d3e382de8e7e02c81f4759e8dc80', 1798684566.6545537, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (32, 'ws_default', 'wk_1a2c9f464903e07b63dd16a78a195444c1c2af79511', 1798684566.6730206, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (33, 'ws_default', 'wk_1a2c9f464903e07b63dd16a78a195444c1c2af79511', 1798684566.691977, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (34, 'ws_default', 'wk_1a2c9f4647eca16d3e382de8e7e02c81f4759e8dc80', 1798684566.7073042, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (35, 'ws_default', 'wk_1a2c9f464f2a54459a07d160f38e3b4b0e913b33ff4', 1798684566.771053, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (36, 'ws_default', 'wk_1a2c9f465012c838c53eb73c6458f4e789aa7c67fd0', 1798684566.786211, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (37, 'ws_default', 'wk_1a2c9f464f2a54459a07d160f38e3b4b0e913b33ff4', 1798684566.7893634, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (38, 'ws_default', 'wk_1a2c9f465012c838c53eb73c6458f4e789aa7c67fd0', 1798684566.805386, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2c9f4641bb85671ae65d0dc8694415d00d338f3e4', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798688166.5559666, '{"id":"gr_1a2c9f4641bb85671ae65d0dc8694415d00d338f3e4","workspace_id":"ws_default","wake_id":"wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798688166.5559666}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2c9f465012c838c53eb73c6458f4e789aa7c67fd0', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('caught up telegram', '1798684566.2719817', NULL);
INSERT INTO public.marks VALUES ('seen telegram -4001 13', '', 1802572566.7332907);
INSERT INTO public.marks VALUES ('channel telegram offset:83776f0d720cbb43', '502 1798684505', NULL);



INSERT INTO public.messages VALUES ('dl_1a2c9f3748af7be1495f436cd80e93246dff2cd8979', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2c9f4638e8e7b8c72501335b1a6d0fc2ff6e788fa', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2c9f463c53af43047947f920566b1fb3e177f00e2', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2c9f463cf1bea6806a82e5bc9911ecb770b2f3eb0', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2c9f463dc173573d6842b0a364b108f3497d022bb', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2c9f463dc173573d6842b0a364b108f3497d022bb', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2c9f464105f3ea65cbeccccc208d88ff6b93028bf', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2c9f4643f6f8f69eab785f16eca4766c7f9335e43', 'card', '8');
INSERT INTO public.messages VALUES ('dl_1a2c9f4645f6b71dca06dac068a9c9c88fc5b934d1a', 'card', '9');
INSERT INTO public.messages VALUES ('dl_1a2c9f464919123169f310d33beea6b519c244518e9', 'card', '10');
INSERT INTO public.messages VALUES ('dl_1a2c9f4647e6e6eacd13432b57ebdc90b706c22ed7f', 'card', '11');
INSERT INTO public.messages VALUES ('dl_1a2c9f464919123169f310d33beea6b519c244518e9', 'sheet 1001', '14');
INSERT INTO public.messages VALUES ('dl_1a2c9f464f3ecd5197a4ac24698193b5f36d534e407', 'card', '15');
INSERT INTO public.messages VALUES ('dl_1a2c9f46502f0b2a47ab556e8814115aa0c3d1f48bc', 'card', '16');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('fe35a13a3dc73244efc228fd7e5732583a49a9a9c0fd316731e075844c55856b', 'key', 'person_1a2c9f4637dd651ec6c1a60b75752a29aeb29b05b4c', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('afe2873d811c5b7112d989662dddd55b3e68e351ddd21194cdb39fc9dc96b3be', 'key', 'person_1a2c9f463a4f26c95a2c9ec24c02ce326c35587041d', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798684505.162255);
INSERT INTO public.people VALUES ('person_1a2c9f4637dd651ec6c1a60b75752a29aeb29b05b4c', 'ws_default', 'Sam', 'member', 1798684566.397836);
INSERT INTO public.people VALUES ('person_1a2c9f463a4f26c95a2c9ec24c02ce326c35587041d', 'ws_default', 'Zoë', 'member', 1798684566.4360063);



INSERT INTO public.pictures VALUES ('wk_1a2c9f463dccfd09f462742adddfd33c8f1b15e5f2c', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');



INSERT INTO public.signing_keys VALUES (1, '97626b6b2369b04c', '{"x": "a_XOeUNuifacxa524Lq5VIMNWTKtZVIsRfX58P_t7sw", "kty": "OKP", "crv": "Ed25519", "kid": "97626b6b2369b04c", "alg": "EdDSA", "use": "sig"}', '6aU-qWWdEG4jZ_lueVTGZ4I3fwvDXZhC8zFpt4AFZgR2t1sz4wW0-XlI-IhsjIAS0ub7R1w32ggK10CJ50_WnWJd0307PhoBS5w_GvwB4aY=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798684505.162255, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL);
INSERT INTO public.tokens VALUES ('tok_1a2c9f463b94f5253148557a77f0e853dc1336e8616', 'ws_default', 'nightly', 'high', 1798684566.457236, 'b86b56f2a1364805ca13dc03f29c6209be89d70999c38d9b650c30964c849491', NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2c9f3748ad7d7e34eb5ec9d62e59095ff60fe242c', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798684505.2267065, 1798684566.3739119, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2c9f3748ad7d7e34eb5ec9d62e59095ff60fe242c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684505.2267065,"expires_at":1798684565.2267065,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684566.3739119,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijk3NjI2YjZiMjM2OWIwNGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmMzc0OGFkN2Q3ZTM0ZWI1ZWM5ZDYyZTU5MDk1ZmY2MGZlMjQyYyIsImlhdCI6MTc5ODY4NDU2Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.4faC-SBqP5ZzvkGNyH9lPtTqzvq-b4ujo5IFKqwOj8kM-n1tex7seM5lusl_xAgNoRNuHQ2meaAXbQloCPJuCw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798684565.2267065}', NULL);
INSERT INTO public.wakes VALUES (2, 'wk_1a2c9f4638d57c72cf1155949b1631016340da3acf2', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798684566.413745, NULL, 1798685166.413745, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?', '{"id":"wk_1a2c9f4638d57c72cf1155949b1631016340da3acf2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798684566.413745,"expires_at":1798770966.413745,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798685166.413745,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"d53187a4108a7a9e7a95b927","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (5, 'wk_1a2c9f463dccfd09f462742adddfd33c8f1b15e5f2c', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798684566.4920862, NULL, 1798685166.4920862, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2c9f463dccfd09f462742adddfd33c8f1b15e5f2c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.4920862,"expires_at":1798691766.4920862,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798685166.4920862,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (3, 'wk_1a2c9f463c5e1e8ead93410813cba3851e53e5cfbff', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798684566.469554, 1798684566.5061123, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner', '{"id":"wk_1a2c9f463c5e1e8ead93410813cba3851e53e5cfbff","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.469554,"expires_at":1798691766.469554,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684566.5061123,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijk3NjI2YjZiMjM2OWIwNGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDYzYzVlMWU4ZWFkOTM0MTA4MTNjYmEzODUxZTUzZTVjZmJmZiIsImlhdCI6MTc5ODY4NDU2Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.jjaUHLn5wYP535AR6hV_6Ndj8l3xBA5PFiwjO8kJFgTJRtAPaDJRVqNrk2h1c0mQ2Emhm1vmMSuNpgHzeQ-qAw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (4, 'wk_1a2c9f463cf1ea720aa4f46948257cdc5ba2f19d37a', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798684566.4791138, 1798684566.5216057, 1798688166.5216057, NULL, 'agent
the code?
owner', '{"id":"wk_1a2c9f463cf1ea720aa4f46948257cdc5ba2f19d37a","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.4791138,"expires_at":1798691766.4791138,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684566.5216057,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"RRARcZ0JwlAj00-Z01lZc4hhqRZUYg==","cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijk3NjI2YjZiMjM2OWIwNGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDYzY2YxZWE3MjBhYTRmNDY5NDgyNTdjZGM1YmEyZjE5ZDM3YSIsImlhdCI6MTc5ODY4NDU2Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.2MTEgjwI2riIv2Ejm1iex7rK58oaxjlqPli-AHuPaUvJDDZJjQ_k2itPYEF5DuXkn_Z0R2NEANSUvZV5tjOgBA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (9, 'wk_1a2c9f4647eca16d3e382de8e7e02c81f4759e8dc80', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798684566.6543086, 1798684566.6543086, NULL, NULL, 'agent
done
# report', '{"id":"wk_1a2c9f4647eca16d3e382de8e7e02c81f4759e8dc80","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.6543086,"expires_at":1798684566.6543086,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684566.6543086,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijk3NjI2YjZiMjM2OWIwNGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDY0N2VjYTE2ZDNlMzgyZGU4ZTdlMDJjODFmNDc1OWU4ZGM4MCIsImlhdCI6MTc5ODY4NDU2Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.f6k016GsdE2pTIM4mMVXQmKtT95kIKCTkuyo9KmJBl2WNKm_7u-siM3XH1VsnJWOq_sZAPc_wZU1TA7c2A5aCg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (6, 'wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798684566.5430305, 1798684566.5559666, NULL, NULL, 'agent
run?
git push --force
approve
owner', '{"id":"wk_1a2c9f4640f8c922fd1fc529050749f5c0164725b9d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.5430305,"expires_at":1798691766.5430305,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684566.5559666,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijk3NjI2YjZiMjM2OWIwNGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDY0MGY4YzkyMmZkMWZjNTI5MDUwNzQ5ZjVjMDE2NDcyNWI5ZCIsImlhdCI6MTc5ODY4NDU2Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.-OOk7wMy48F4lJMf8TfaSfj-694zsWntgniPLrDmCyP9-xTg0HzL5WozlKk_Ii0nivvzM3q_NhHLUZH-u9dPAQ","collected_at":1798684566.5758836,"askers":1,"asker":"77b5443eb80a1834d8ce7583","successor":null,"at_desk":false,"outdated":false,"waited_until":1798684566.5430305,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (7, 'wk_1a2c9f4643fe5b103743887210a1771ee2b82bbc884', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798684566.5915523, 1798684566.6073308, NULL, 'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ', 'agent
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
announce', '{"id":"wk_1a2c9f4643fe5b103743887210a1771ee2b82bbc884","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.5915523,"expires_at":1798691766.5915523,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684566.6073308,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijk3NjI2YjZiMjM2OWIwNGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDY0M2ZlNWIxMDM3NDM4ODcyMTBhMTc3MWVlMmI4MmJiYzg4NCIsImlhdCI6MTc5ODY4NDU2Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.W2-4DJZtaP-gWA9g-mQSTZJcBMOzeIYNzjaOQAK2DtWifXRe9Z4oHJJ06TYmmjoqAZADSIx8jgnucFc6RhxxAw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (12, 'wk_1a2c9f465012c838c53eb73c6458f4e789aa7c67fd0', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798684566.7859805, NULL, 1798685166.7859805, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2c9f465012c838c53eb73c6458f4e789aa7c67fd0","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.7859805,"expires_at":1798691766.7859805,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798685166.7859805,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (8, 'wk_1a2c9f4645f9b1ef10d9ce7c43383a7d08ec1df2827', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798684566.6232028, 1798684566.6423335, NULL, 'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA', 'agent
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
100', '{"id":"wk_1a2c9f4645f9b1ef10d9ce7c43383a7d08ec1df2827","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.6232028,"expires_at":1798691766.6232028,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684566.6423335,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijk3NjI2YjZiMjM2OWIwNGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDY0NWY5YjFlZjEwZDljZTdjNDMzODNhN2QwOGVjMWRmMjgyNyIsImlhdCI6MTc5ODY4NDU2Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.R50CYXHlNFQLwhNZP0T70ghtGYzRAYrn4WlMjn1UJKGs2hZtlyNNwpnrUZrt8qbGdYY7ZCRwit1rHDdH4so9Cw","collected_at":null,"askers":1,"asker":"3af3b6d79addd2e7c1ad1335","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (11, 'wk_1a2c9f464f2a54459a07d160f38e3b4b0e913b33ff4', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798684566.7705333, 1798684566.7705333, NULL, NULL, 'agent
done.
project (main) on laptop #d0f6', '{"id":"wk_1a2c9f464f2a54459a07d160f38e3b4b0e913b33ff4","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.7705333,"expires_at":1798684566.7705333,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798684566.7705333,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6Ijk3NjI2YjZiMjM2OWIwNGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlmNDY0ZjJhNTQ0NTlhMDdkMTYwZjM4ZTNiNGIwZTkxM2IzM2ZmNCIsImlhdCI6MTc5ODY4NDU2Niwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.fufDaAxCrNIgogyIr4Lm9y96-MeN4ouuUyKK_TyzcJpiMpWGVTksqZQjZkoPL3TExcJ3H0p32gDnB4bXX4fwDA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', '8e81331000626eace34aec7c913e706a');
INSERT INTO public.wakes VALUES (10, 'wk_1a2c9f464903e07b63dd16a78a195444c1c2af79511', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798684566.6727643, NULL, 1798685166.6727643, 'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo', 'agent
and how now?
release name
regions
replicas
speed
budget
announce it', '{"id":"wk_1a2c9f464903e07b63dd16a78a195444c1c2af79511","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798684566.6727643,"expires_at":1798691766.6727643,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798685166.6727643,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);



INSERT INTO public.workspaces VALUES ('ws_default', 1798684505.162255, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 4);



SELECT pg_catalog.setval('public.events_seq_seq', 38, true);



SELECT pg_catalog.setval('public.signing_keys_seq_seq', 1, true);



SELECT pg_catalog.setval('public.wakes_seq_seq', 12, true);



ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);



ALTER TABLE ONLY public.callbacks
    ADD CONSTRAINT callbacks_pkey PRIMARY KEY (wake_id, id);



ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (key);



ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_link_key UNIQUE (link);



ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.destinations
    ADD CONSTRAINT destinations_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.destinations
    ADD CONSTRAINT destinations_workspace_id_name_key UNIQUE (workspace_id, name);



ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (wake_id, author);



ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (fingerprint);



ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (channel, user_id, workspace_id);



ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (key);



ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (delivery_id, part);



ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (fingerprint);



ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (wake_id);



ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_kid_key UNIQUE (kid);



ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_fingerprint_key UNIQUE (fingerprint);



ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.wakes
    ADD CONSTRAINT wakes_id_key UNIQUE (id);



ALTER TABLE ONLY public.wakes
    ADD CONSTRAINT wakes_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (id);



CREATE INDEX callbacks_due ON public.callbacks USING btree (host, due_at) WHERE (due_at IS NOT NULL);



CREATE INDEX conversations_by_age ON public.conversations USING btree (workspace_id, updated_at);



CREATE INDEX deliveries_by_chat ON public.deliveries USING btree (channel, address, ended_at);



CREATE INDEX deliveries_due ON public.deliveries USING btree (channel, address, errand, due_at, attempts) WHERE (due_at IS NOT NULL);



CREATE INDEX deliveries_open ON public.deliveries USING btree (channel, sent_at) WHERE (ended_at IS NULL);



CREATE INDEX drafts_by_author ON public.drafts USING btree (author, prompted_at);



CREATE INDEX ix_deliveries_wake_id ON public.deliveries USING btree (wake_id);



CREATE INDEX ix_events_wake_id ON public.events USING btree (wake_id);



CREATE INDEX ix_grants_digest ON public.grants USING btree (digest);



CREATE INDEX ix_idempotency_keys_wake_id ON public.idempotency_keys USING btree (wake_id);



CREATE INDEX ix_identities_person_id ON public.identities USING btree (person_id);



CREATE INDEX ix_marks_expires_at ON public.marks USING btree (expires_at);



CREATE INDEX ix_messages_message_id ON public.messages USING btree (message_id);



CREATE INDEX ix_passes_person_id ON public.passes USING btree (person_id);



CREATE INDEX ix_people_workspace_id ON public.people USING btree (workspace_id);



CREATE INDEX ix_tokens_workspace_id ON public.tokens USING btree (workspace_id);



CREATE INDEX wakes_by_age ON public.wakes USING btree (workspace_id, seq);



CREATE INDEX wakes_by_conversation ON public.wakes USING btree (conversation_key, seq) WHERE (conversation_key IS NOT NULL);



CREATE INDEX wakes_due ON public.wakes USING btree (due_at) WHERE (due_at IS NOT NULL);



CREATE INDEX wakes_joinable ON public.wakes USING btree (joinable_digest) WHERE (joinable_digest IS NOT NULL);



CREATE INDEX wakes_open ON public.wakes USING btree (workspace_id, seq) WHERE (decided_at IS NULL);



ALTER TABLE ONLY public.callbacks
    ADD CONSTRAINT callbacks_wake_id_fkey FOREIGN KEY (wake_id) REFERENCES public.wakes(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_wake_id_fkey FOREIGN KEY (wake_id) REFERENCES public.wakes(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.destinations
    ADD CONSTRAINT destinations_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_wake_id_fkey FOREIGN KEY (wake_id) REFERENCES public.wakes(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_wake_id_fkey FOREIGN KEY (wake_id) REFERENCES public.wakes(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_wake_id_fkey FOREIGN KEY (wake_id) REFERENCES public.wakes(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_delivery_id_fkey FOREIGN KEY (delivery_id) REFERENCES public.deliveries(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_wake_id_fkey FOREIGN KEY (wake_id) REFERENCES public.wakes(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.wakes
    ADD CONSTRAINT wakes_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;




