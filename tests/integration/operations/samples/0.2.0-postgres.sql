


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
    link text NOT NULL,
    token_id text,
    source text DEFAULT ''::text NOT NULL,
    rank integer DEFAULT 2 NOT NULL,
    held boolean DEFAULT false NOT NULL,
    lapsed_at double precision,
    destination_name text,
    unsure_since double precision
);



CREATE TABLE public.destinations (
    id text NOT NULL,
    workspace_id text NOT NULL,
    name text NOT NULL,
    channel text NOT NULL,
    address text NOT NULL,
    from_settings boolean NOT NULL,
    problem text,
    person_id text,
    checked_at double precision,
    reminded_at double precision DEFAULT '0'::double precision NOT NULL,
    listening_problem text,
    listening_failed_at double precision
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



CREATE TABLE public.piles (
    destination_id text NOT NULL,
    workspace_id text NOT NULL,
    channel text NOT NULL,
    body text NOT NULL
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
    revoked_at double precision,
    used_at double precision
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
    conversation_key text,
    muted_until double precision,
    answer_by double precision,
    ending text,
    agent_words text DEFAULT ''::text NOT NULL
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
    muted_until double precision DEFAULT '0'::double precision NOT NULL
);



ALTER TABLE ONLY public.events ALTER COLUMN seq SET DEFAULT nextval('public.events_seq_seq'::regclass);



ALTER TABLE ONLY public.signing_keys ALTER COLUMN seq SET DEFAULT nextval('public.signing_keys_seq_seq'::regclass);



ALTER TABLE ONLY public.wakes ALTER COLUMN seq SET DEFAULT nextval('public.wakes_seq_seq'::regclass);



INSERT INTO public.alembic_version VALUES ('0009');






INSERT INTO public.conversations VALUES ('8e81331000626eace34aec7c913e706a', 'ws_default', 'c1', 1798780817.434072, '{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798780817.434072,"heard_at":1798780817.4236937,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798780817.4236937,"state":"ended","by":null,"snapshot":null,"files":null}]}');



INSERT INTO public.deliveries VALUES ('dl_1a2cfb01fea4681bf64bfee1fc030321c57248115ab', 'wk_1a2cfb01fe6550b51fdec9f76c57211b7acacdcf759', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798780755.9754863, 1798780817.1047122, '8a6d665b1a3698b9e6c78f75d4a7af0934728a5bcbedb273be2e8a1a181e0ec5', 'tok_api_key', '57eacfe12b5925b9', 2, false, 1798780817.1047122, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10f0d63b75ce359167c91b838290b0439b5e4', 'wk_1a2cfb10f0d9daef2aaac23aed25d1c693e85a048a6', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798780756.17499, NULL, '0251633448414a8a30f7f6e0292e4950099b2f9995d5ea9d8899b210b076224c', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10f47e0528d7bdd256cd999b02c425dcacfb5', 'wk_1a2cfb10f44f233a0920cd3c71262174662969df8e1', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798780756.2569456, NULL, '11bc7be1d65f9921ac2bcfe42281c3e8ee59598845ba37f404e8d61941b86d7b', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10f347acc95468052602dc7fc2cffe5b9e290', 'wk_1a2cfb10f344664a7851a74de8741228807712f7926', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798780756.2117662, 1798780817.234634, 'ceaaa6fb34df10dcc6ec8f9a968c58ae63a06209d499a47233727d0964ba9b24', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10f3ad56d8f63e9ea8a95047bd3b060f43421', 'wk_1a2cfb10f3add4f7aba745390e7d90dbe589dc0924f', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798780756.2278073, 1798780817.239663, '07db63521023918d45d87e4f4436734d65769589effce9760d76c629e546202f', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10f6376713416ac1fe2c6ec49aa4df33d723f', 'wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798780756.269502, 1798780817.2611682, '0a04aaec2032616a78c95e82c8f3108673569ffc0f824c3bbd50a55ee01a34c7', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10fc213ed0b9aa573fcae3b1f229de715a689', 'wk_1a2cfb10fc2559e03eb54d69df25685e1030b5a80aa', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798780756.3593023, NULL, '78b8f36722a5d1cb019700459e3c88d68e8fa9b4b0639f7b9ef21f73a08742bb', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10f860a0f168d7dc4445d303f954653f6f63f', 'wk_1a2cfb10f85d5e5ac6ae3216eec4da51a73e213a360', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798780756.3036518, 1798780817.2956383, '250721a4cd3188196f39b8a45b731cc566670f349331b4c343261333f1f8375e', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10f9e6d2da3fbb1a75d3005bb2e1dcc8a5d8e', 'wk_1a2cfb10f9e86ebccf8b7ce229da15ddb3063387bf7', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798780756.3204389, 1798780817.3182397, 'fbed0a350854e2ddd3fddb656cebc543640d0f2cbde7a19bdf4c1c7c0a8e58ed', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb10fb26ec41c7f081a29b61c1becdb72ab0641', 'wk_1a2cfb10fb2083f87869e6035bfc3ca0983b9345253', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798780756.3973415, 0, 'cc3fbbe33105b823fd3c954290f3526b9d5f83fbef791a461b9c8b5e14ff4069', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb1101b8bf8196636b1153b9181db9ebed6477c', 'wk_1a2cfb1101bac2b6b597c03eb3d0ff4bc6aae5752b5', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798780756.444308, 0, '6643c0a6ca8d0cfd9d24d0a1b7bebf79ab0ecd6b2a6544f9de57a061a8904679', 'tok_api_key', 'aebe09fafaf942c9', 2, false, NULL, 'telegram', NULL);
INSERT INTO public.deliveries VALUES ('dl_1a2cfb11026e5dd5ddb365c1a7297a4a823a7fdccc9', 'wk_1a2cfb11026123f8efdb52c4a8b7f976435ebfca5df', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798780756.4554152, NULL, '24a93fa8b73a9c9954394eddac164dfe5cb62a9d5e7f6b5c4d8ce3735f7f3065', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram', NULL);



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL, 1798780817.1274598, 0, NULL, NULL);



INSERT INTO public.drafts VALUES ('wk_1a2cfb10fc2559e03eb54d69df25685e1030b5a80aa', 'telegram -4001 1001', NULL, 'reply', 1798780817.4132457, '{"entries":{"0":["Otter"]},"at":1}');



INSERT INTO public.events VALUES (1, 'ws_default', NULL, 1798780755.8488388, '{"kind":"owner_key_set"}');
INSERT INTO public.events VALUES (2, 'ws_default', NULL, 1798780755.8488388, '{"kind":"api_key_set","detail":{"name":"agent"}}');
INSERT INTO public.events VALUES (3, 'ws_default', NULL, 1798780755.8673751, '{"kind":"destination_added","detail":{"name":"telegram","channel":"telegram","to":null,"cause":"settings"}}');
INSERT INTO public.events VALUES (4, 'ws_default', 'wk_1a2cfb01fe6550b51fdec9f76c57211b7acacdcf759', 1798780755.945389, '{"kind":"asked"}');
INSERT INTO public.events VALUES (5, 'ws_default', 'wk_1a2cfb01fe6550b51fdec9f76c57211b7acacdcf759', 1798780755.9825869, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2cfb01fe6550b51fdec9f76c57211b7acacdcf759', 1798780817.1075954, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy"},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (7, 'ws_default', NULL, 1798780817.1533778, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (8, 'ws_default', NULL, 1798780817.160848, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO public.events VALUES (9, 'ws_default', 'wk_1a2cfb10f0d9daef2aaac23aed25d1c693e85a048a6', 1798780817.165871, '{"kind":"asked"}');
INSERT INTO public.events VALUES (10, 'ws_default', 'wk_1a2cfb10f0d9daef2aaac23aed25d1c693e85a048a6', 1798780817.1742053, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (11, 'ws_default', 'wk_1a2cfb10f0d9daef2aaac23aed25d1c693e85a048a6', 1798780817.1822624, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (12, 'ws_default', NULL, 1798780817.1841664, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (13, 'ws_default', NULL, 1798780817.1893544, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (14, 'ws_default', NULL, 1798780817.1998856, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":7200,\"on_timeout\":\"pause\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2cfb10f344664a7851a74de8741228807712f7926', 1798780817.2042708, '{"kind":"asked"}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2cfb10f3add4f7aba745390e7d90dbe589dc0924f', 1798780817.210854, '{"kind":"asked"}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2cfb10f344664a7851a74de8741228807712f7926', 1798780817.218141, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2cfb10f44f233a0920cd3c71262174662969df8e1', 1798780817.2236128, '{"kind":"asked"}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2cfb10f3add4f7aba745390e7d90dbe589dc0924f', 1798780817.233859, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2cfb10f344664a7851a74de8741228807712f7926', 1798780817.23472, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2cfb10f3add4f7aba745390e7d90dbe589dc0924f', 1798780817.2397666, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858', 1798780817.25105, '{"kind":"asked"}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2cfb10f44f233a0920cd3c71262174662969df8e1', 1798780817.2608674, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858', 1798780817.2628539, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858', 1798780817.2628539, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"grant":"gr_1a2cfb10f6d464f49122c3fa3acea9777fe79d72c0b","until":1798784417.2611682}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858', 1798780817.2747877, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (27, 'ws_default', 'wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858', 1798780817.2763171, '{"kind":"collected"}');
INSERT INTO public.events VALUES (28, 'ws_default', 'wk_1a2cfb10f85d5e5ac6ae3216eec4da51a73e213a360', 1798780817.2860122, '{"kind":"asked"}');
INSERT INTO public.events VALUES (29, 'ws_default', 'wk_1a2cfb10f85d5e5ac6ae3216eec4da51a73e213a360', 1798780817.2962987, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"submit"}}');
INSERT INTO public.events VALUES (30, 'ws_default', 'wk_1a2cfb10f85d5e5ac6ae3216eec4da51a73e213a360', 1798780817.3095832, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (31, 'ws_default', 'wk_1a2cfb10f9e86ebccf8b7ce229da15ddb3063387bf7', 1798780817.310574, '{"kind":"asked"}');
INSERT INTO public.events VALUES (32, 'ws_default', 'wk_1a2cfb10f9e86ebccf8b7ce229da15ddb3063387bf7', 1798780817.3183722, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"edited"}}');
INSERT INTO public.events VALUES (33, 'ws_default', 'wk_1a2cfb10f9e86ebccf8b7ce229da15ddb3063387bf7', 1798780817.3284383, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (34, 'ws_default', 'wk_1a2cfb10fb2083f87869e6035bfc3ca0983b9345253', 1798780817.330615, '{"kind":"notified"}');
INSERT INTO public.events VALUES (35, 'ws_default', 'wk_1a2cfb10fc2559e03eb54d69df25685e1030b5a80aa', 1798780817.3465915, '{"kind":"asked"}');
INSERT INTO public.events VALUES (36, 'ws_default', 'wk_1a2cfb10fc2559e03eb54d69df25685e1030b5a80aa', 1798780817.3633244, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (37, 'ws_default', 'wk_1a2cfb10fb2083f87869e6035bfc3ca0983b9345253', 1798780817.4019873, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (38, 'ws_default', 'wk_1a2cfb1101bac2b6b597c03eb3d0ff4bc6aae5752b5', 1798780817.43547, '{"kind":"notified"}');
INSERT INTO public.events VALUES (39, 'ws_default', 'wk_1a2cfb11026123f8efdb52c4a8b7f976435ebfca5df', 1798780817.446257, '{"kind":"asked"}');
INSERT INTO public.events VALUES (40, 'ws_default', 'wk_1a2cfb1101bac2b6b597c03eb3d0ff4bc6aae5752b5', 1798780817.4490895, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (41, 'ws_default', 'wk_1a2cfb11026123f8efdb52c4a8b7f976435ebfca5df', 1798780817.459229, '{"kind":"delivery_sent","detail":{"destination":"telegram","channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2cfb10f6d464f49122c3fa3acea9777fe79d72c0b', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798784417.2611682, '{"id":"gr_1a2cfb10f6d464f49122c3fa3acea9777fe79d72c0b","workspace_id":"ws_default","wake_id":"wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798784417.2611682,"token_name":"agent","cwd":"/project","target":null}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2cfb11026123f8efdb52c4a8b7f976435ebfca5df', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('health telegram listening', '', NULL);
INSERT INTO public.marks VALUES ('health telegram listening at', '1798780755.923379', NULL);
INSERT INTO public.marks VALUES ('health webpush listening', '', NULL);
INSERT INTO public.marks VALUES ('health webpush listening at', '1798780755.9331062', NULL);
INSERT INTO public.marks VALUES ('health telegram sending', '', NULL);
INSERT INTO public.marks VALUES ('health telegram sending at', '1798780755.9401288', NULL);
INSERT INTO public.marks VALUES ('caught up telegram', '1798780817.0010762', NULL);
INSERT INTO public.marks VALUES ('seen telegram -4001 13', '', 1802668817.4072797);
INSERT INTO public.marks VALUES ('channel telegram offset:83776f0d720cbb43', '502 1798780756', NULL);



INSERT INTO public.messages VALUES ('dl_1a2cfb01fea4681bf64bfee1fc030321c57248115ab', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2cfb10f0d63b75ce359167c91b838290b0439b5e4', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2cfb10f347acc95468052602dc7fc2cffe5b9e290', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2cfb10f3ad56d8f63e9ea8a95047bd3b060f43421', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2cfb10f47e0528d7bdd256cd999b02c425dcacfb5', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2cfb10f47e0528d7bdd256cd999b02c425dcacfb5', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2cfb10f6376713416ac1fe2c6ec49aa4df33d723f', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2cfb10f860a0f168d7dc4445d303f954653f6f63f', 'card', '8');
INSERT INTO public.messages VALUES ('dl_1a2cfb10f9e6d2da3fbb1a75d3005bb2e1dcc8a5d8e', 'card', '9');
INSERT INTO public.messages VALUES ('dl_1a2cfb10fc213ed0b9aa573fcae3b1f229de715a689', 'card', '10');
INSERT INTO public.messages VALUES ('dl_1a2cfb10fb26ec41c7f081a29b61c1becdb72ab0641', 'card', '12');
INSERT INTO public.messages VALUES ('dl_1a2cfb10fc213ed0b9aa573fcae3b1f229de715a689', 'sheet 1001', '14');
INSERT INTO public.messages VALUES ('dl_1a2cfb1101b8bf8196636b1153b9181db9ebed6477c', 'card', '15');
INSERT INTO public.messages VALUES ('dl_1a2cfb11026e5dd5ddb365c1a7297a4a823a7fdccc9', 'card', '16');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('85843e0487c4260f096aec8b598800deed0ba2b2417133ee29dbb327d3e5880c', 'key', 'person_1a2cfb10effd140bcfe3ff3594107ccc1e484853bc5', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('a540fa6e48482302a78687d955355e5ede40f52aba8c6d7f1c23f08226041e8d', 'key', 'person_1a2cfb10f1fd363709549805602ff4b82e008546b5d', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798780755.8488388);
INSERT INTO public.people VALUES ('person_1a2cfb10effd140bcfe3ff3594107ccc1e484853bc5', 'ws_default', 'Sam', 'member', 1798780817.1517751);
INSERT INTO public.people VALUES ('person_1a2cfb10f1fd363709549805602ff4b82e008546b5d', 'ws_default', 'Zoë', 'member', 1798780817.1836233);



INSERT INTO public.pictures VALUES ('wk_1a2cfb10f44f233a0920cd3c71262174662969df8e1', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');






INSERT INTO public.signing_keys VALUES (1, '79a20ff4bec6d26b', '{"x": "BnbvFhsmAyebSmKbR3QfPlsHUSdzKQOHWTCENOVU98k", "kty": "OKP", "crv": "Ed25519", "kid": "79a20ff4bec6d26b", "alg": "EdDSA", "use": "sig"}', 'kN3KFwQ6qQ8QfwUVEik31He-XVcv7FQvGFBKyye4R9A9N_zBq4JHmonQP11lBqXl0x3qfnjp8ALSpQ6XcVSkTHpvQioKqrh0lq671-El5As=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798780755.8488388, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL, 1798780817.1629536);
INSERT INTO public.tokens VALUES ('tok_1a2cfb10f25aba0037b316107df35f7f9f28df523e2', 'ws_default', 'nightly', 'high', 1798780817.1893904, '09675feb4ce350e7ab84434fd8bc36a595a62e44b62b5597a2abe1505e36ade1', NULL, NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2cfb01fe6550b51fdec9f76c57211b7acacdcf759', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798780755.9428916, 1798780817.1047122, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2cfb01fe6550b51fdec9f76c57211b7acacdcf759","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?"},"terms":{},"created_at":1798780755.9428916,"expires_at":1798780815.9428916,"shortened":true,"status":"timeout_rejected","revision":1,"steps_rung":1,"outcome":{"at":1798780817.1047122,"by":{"kind":"policy","name":"policy"},"decision":"reject"},"receipt":"rdMxDsIwDAXQG1WxG9vxcRwnnkBF6gK3pxWoUlVAHRg9_v--P_OIGqaIXLtzQ64_uFbj2R7zNPS7XW-XPvi0htjYwNCjJojORKkSxEKgIewkCFDF3Lx5COkmLFqkpAJyhvowzR35e8df4E9-zV7-P2y1sUTg0gxlMw0vVpthwxGtt7EBZ4GsGbTrchWnkghIc-UOrnxkfxmfhH8C.Xa5piSrhTGcX-iBbsx7Wzq0ZkYqZGsHRrxkzHcdQQpfwEoCdd49G-NwmOg0tToAAgbKjRPt_VluxqJuscd32Aw","agents_deadline":1798780815.9428916}', NULL, NULL, NULL, 'TIMED_OUT', 'agent');
INSERT INTO public.wakes VALUES (2, 'wk_1a2cfb10f0d9daef2aaac23aed25d1c693e85a048a6', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798780817.165691, NULL, 1798781417.165691, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?
owner', '{"id":"wk_1a2cfb10f0d9daef2aaac23aed25d1c693e85a048a6","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","options":[{"id":"approve","label":"Approve"},{"id":"reject","label":"Reject"}],"confirm":true},"terms":{"quorum":2},"created_at":1798780817.165691,"expires_at":1798867217.165691,"revision":1,"steps_rung":1,"remind_at":1798781417.165691,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"option_id":"approve"}],"asker":"b70bcd27d14fccab-13"}', NULL, NULL, 1798867217.165691, NULL, 'agent');
INSERT INTO public.wakes VALUES (5, 'wk_1a2cfb10f44f233a0920cd3c71262174662969df8e1', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798780817.2208138, NULL, 1798781417.2208138, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2cfb10f44f233a0920cd3c71262174662969df8e1","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b"},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.2208138,"expires_at":1798788017.2208138,"steps_rung":1,"remind_at":1798781417.2208138}', NULL, NULL, 1798788017.2208138, NULL, 'agent');
INSERT INTO public.wakes VALUES (3, 'wk_1a2cfb10f344664a7851a74de8741228807712f7926', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798780817.2041185, 1798780817.234634, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab here, \n, \., ''quotes'', 100% and 𝄞?
-old +new
done
owner', '{"id":"wk_1a2cfb10f344664a7851a74de8741228807712f7926","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","diff_snippet":"-old\r\n+new\n"},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.2041185,"expires_at":1798788017.2041185,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780817.234634,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}]},"receipt":"3NLLTUNBDIXhXiggsj1-TTkej72CXKRsoHu4m6yiRGJJB-fo-x_z2AyCbl6VuknXE67T-Bbft-NSX_Hx-V6XPM4TdzYMyl4IPZhVOcwFw3iXGyORO5ghtU3Su7BNNwdH-zv1Pq71L7kHZRCV9Khua-oRoIK9BotCjkUSDFYqrrOxbSkZLpSNBLvHg1wQQ01tixqnFUtbAewUElMikzWCnSfGVmBhst8oYGby1BQ83V7n9jYMO-e5DdauYpyE4AJdUZSu42eJxskpSSnmRsD0YmmWkmZpmmpgZmKWkmwCdEKaqaVSLQA.QYsUa9QSS-8nQHfkSC1orNFq5ll0T3-vOTK8VvHtSiwKrGvb6eBfdQ6W3avcbgiBoZbmVWQ-plreBmfFVGAhDw"}', NULL, NULL, NULL, 'CHOSEN', 'agent');
INSERT INTO public.wakes VALUES (4, 'wk_1a2cfb10f3add4f7aba745390e7d90dbe589dc0924f', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798780817.2107162, 1798780817.239663, 1798784417.239663, NULL, 'agent
the code?
owner', '{"id":"wk_1a2cfb10f3add4f7aba745390e7d90dbe589dc0924f","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","options":[{"id":"skip","label":"Skip"}],"secret":true},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.2107162,"expires_at":1798788017.2107162,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780817.239663,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"reply","sealed":"npF4mZ5DU81QN8d17m1NRah_v_BoOw=="},"receipt":"rdJNCsJADEDhG0km85PkOMkkWSkVutHbSyl0o4hIj_D43mceEkXIbBZzOA77wrUZr_pcl0s89Ha_xmUuW8TBVhRnWoGs6t6S1JRarwJBLuAWncUnCLY8hEmYGLjQ_9T7tyd6n4MlyOaZgGjkFXuBboFDwhiiOBUYMqepsrAJt0pdqxiPXlVM8R17l_2R-wU.SDkr4DMyOQytaThPY09rm-ZrICuBO4LUtaoLYshgrIYlakEtW7ktCkqHik0VH-LOsCDaJscwH1DzkAY8mXwtBA"}', NULL, NULL, NULL, 'REPLIED_IN_SECRET', 'agent');
INSERT INTO public.wakes VALUES (6, 'wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798780817.2492151, 1798780817.2611682, NULL, NULL, 'agent
run?
git push --force
/project
rewrites history
approve
owner', '{"id":"wk_1a2cfb10f6134a660abe3258bd3b7b5059416021858","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","options":[{"id":"approve","label":"Approve"},{"id":"reject","label":"Reject"}],"confirm":true,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history"}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.2492151,"expires_at":1798788017.2492151,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780817.2611682,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"approve","answer":"Approve","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"granted":true},"receipt":"3dI7TgNADATQG0Vee_3Z49hruwIFKQ3cnk1BCoRQRElpTeV58zOPLkfonlFbEiV-4bob3_zjdr3Uu7--vdRlX-9PPNiG4-4Y0DJough4FCFbJIUGA685BHAY20NYl6mBDf079deQ_6M4nP5KZ6V3iCC22UaoCu7cKFMTdGdDtJOjgda5ckWP8MS49_x9MQKgvo8MBO489QOVETHUIeMNJ1-9k0ejZCoFwcI1kbgnN47nF_cJ.cahnnFWgma6_g_-ayOdFtsS_Mhp8b89WTzvmkGu7qRCQmbdfSZsWlLQ6ZGIVM8ESxUvjtNDmQRmw-d5WVE_5CQ","collected_at":1798780817.2762945,"asker":"b70bcd27d14fccab-18","waited_until":1798780817.2492151}', NULL, NULL, NULL, 'APPROVED', 'agent');
INSERT INTO public.wakes VALUES (9, 'wk_1a2cfb10fb2083f87869e6035bfc3ca0983b9345253', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798780817.3304534, 1798780817.3304534, NULL, NULL, 'agent
done
# report', '{"id":"wk_1a2cfb10fb2083f87869e6035bfc3ca0983b9345253","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","options":[],"document":"# Report","notice":true},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.3304534,"expires_at":1798780817.3304534,"status":"resolved","steps_rung":1,"outcome":{"at":1798780817.3304534,"by":null},"receipt":"rdFBCsNACAXQGwVHMzpzHDXjqiWFbNrbd0JKCKSUUrpVF_7_3vNIVYSI0ZrzhGwfuFbjRR_LPLS7Xm-XNvi8htjZkqKHJQhDKBRFCtfGQNnCyRVqIas0Zsy0C0vtZ1CS_Ey95T1iv9o8CP6nfsHELiRIIxUOTWpToEgfunBWRFXoEQOxt1A5ofYN5mYOiprOfNunXwI-AQ.t3KtgZIoPU0tsb-J886v6_Ko5MZGKu9aqJ_0jY9Usj2zdAJOqdb-bPgAq0zl-cEadJQJDZXYoW-zX6Rz6mnhAw"}', NULL, NULL, NULL, 'NOTIFIED', 'agent');
INSERT INTO public.wakes VALUES (7, 'wk_1a2cfb10f85d5e5ac6ae3216eec4da51a73e213a360', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798780817.2858272, 1798780817.2956383, NULL, 'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ', 'agent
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
no', '{"id":"wk_1a2cfb10f85d5e5ac6ae3216eec4da51a73e213a360","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","options":[{"id":"skip","label":"Skip"}],"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.2858272,"expires_at":1798788017.2858272,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780817.2956383,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"submit","answer":"Submitted","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false}},"receipt":"3NI7bkNBCAXQvWQBFjAzMCyHrxQpliO5SXaf9xo3sVykTM9HcO5zHlEj6J5ewUnsL7hO47t932-X-rLr50dd4nYe8WBDo2hH6L1y1bJgq0HIVTHTFpqMIhw2GB7Cols2bJS_Ux_7r-9nJP4fuFKqYWgmK-LM4V1o0YEdFkMoKo1QzLnVXVRcjtd7mOXeMZ4EhqcCzAm2Q20d7WMsR5qum6bZbJxNQRtAj1FrHfU7SbgZKrLxd-DeqEaMaoSlwRBSO1wgehhzWCIQ489SLFOSzBNNTVOMTCySTI0NTFPNQCabpyYZJIJyFEZyBQA.DCRgVpYZk7zt57zBgEsdgmRCb8aODxz-sincYhl2CBTRc1nY9bTR3i_TGaJknKtR0kwnSrWVoKDqG94a14olAQ"}', NULL, NULL, NULL, 'SUBMITTED', 'agent');
INSERT INTO public.wakes VALUES (8, 'wk_1a2cfb10f9e86ebccf8b7ce229da15ddb3063387bf7', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798780817.3104014, 1798780817.3182397, NULL, 'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA', 'agent
refund?
refund
order a-1042 euros 250 reason the parcel arrived wet. the customer sent photos. items sku lamp-7 count 2
edited
owner
euros
100', '{"id":"wk_1a2cfb10f9e86ebccf8b7ce229da15ddb3063387bf7","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","options":[{"id":"approve","label":"Approve"},{"id":"reject","label":"Reject"}],"confirm":true,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.3104014,"expires_at":1798788017.3104014,"status":"resolved","revision":1,"steps_rung":1,"outcome":{"at":1798780817.3182397,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"edited","answer":"Edited","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"values":{"euros":100}},"receipt":"3NI7TgMwDIDhu3CAyq_4cZwktidQkbrA7UmXLlQMHdnibPb3P-exmATdsmprkq4_uO7Gt_l9u17qa358vtdlX-9LPNhw0u6F0FGutfZuX7aLKHLiyFwMyuy22h7CFm4OjvY69TnmPdP_CG7pKha5R9IoDGAuCTzP1CLACrMBo0VljV4j1yAp3myDQtGfBGOI1uBgSCHBndiSGkIskGOUUzhUw3RarWcwPF-q6iTbFv8O7o0chezkU1uMpSY0TYyapwch5JjIlkk_M0lLTjFLM0hJNDA3SbJMNU4xS0pNBcqDchRGcgUA.nK-fs9B8LMiH3PDcIo_m2BiQsR6OBjaDjv9JxmSoJVlfSU3dxwHZLrmuypMWkIKYX7O_4Zl8324WfRwfSI9-Ag","asker":"b70bcd27d14fccab-20"}', NULL, NULL, NULL, 'EDITED', 'agent');
INSERT INTO public.wakes VALUES (10, 'wk_1a2cfb10fc2559e03eb54d69df25685e1030b5a80aa', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798780817.346426, NULL, 1798781417.346426, 'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo', 'agent
and how now?
release name
regions
where it goes first.
replicas
speed
budget
announce it', '{"id":"wk_1a2cfb10fc2559e03eb54d69df25685e1030b5a80aa","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","options":[{"id":"skip","label":"Skip"}],"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.346426,"expires_at":1798788017.346426,"steps_rung":1,"remind_at":1798781417.346426}', NULL, NULL, 1798788017.346426, NULL, 'agent');
INSERT INTO public.wakes VALUES (11, 'wk_1a2cfb1101bac2b6b597c03eb3d0ff4bc6aae5752b5', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798780817.4350984, 1798780817.4350984, NULL, NULL, 'agent
done.
project (main) on laptop #d0f6
laptop
/project
main', '{"id":"wk_1a2cfb1101bac2b6b597c03eb3d0ff4bc6aae5752b5","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","options":[],"notice":true,"conversation":{"id":"c1","host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn"}},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.4350984,"expires_at":1798780817.4350984,"status":"resolved","steps_rung":1,"outcome":{"at":1798780817.4350984,"by":null},"receipt":"rdFJCsJAEAXQG4Weaujj1NQrJUI2enuJkRBQRMQT_OG956EuJY3RNAy9oH7gWo0XuS3zFFc5X04x2byO2NmyFBuac8oqVhQVOlmqodUfEYYiAQRFYRemzsSJM_1Mve09Yj_fPAj-535P7gYti6YCrQUgE2ExH6LkkVrXjlYTkWlABsdqwtwAuDRmfuXbmn4JeAc.2oDp-fGesJlM7Gw88uaoUPiNF6y5DlTshRXYXc2g1CmSkbM_aW-H0_RyAvwQbksLIV9hBE1YOF6TUu-p5DnHAg","at_desk":true}', '8e81331000626eace34aec7c913e706a', NULL, NULL, 'NOTIFIED', 'agent');
INSERT INTO public.wakes VALUES (12, 'wk_1a2cfb11026123f8efdb52c4a8b7f976435ebfca5df', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798780817.4460988, NULL, 1798781417.4460988, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2cfb11026123f8efdb52c4a8b7f976435ebfca5df","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?"},"terms":{"timeout_seconds":7200,"on_timeout":"pause"},"created_at":1798780817.4460988,"expires_at":1798788017.4460988,"steps_rung":1,"remind_at":1798781417.4460988}', NULL, NULL, 1798788017.4460988, NULL, 'agent');



INSERT INTO public.workspaces VALUES ('ws_default', 1798780755.8488388, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 0);



SELECT pg_catalog.setval('public.events_seq_seq', 41, true);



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



ALTER TABLE ONLY public.piles
    ADD CONSTRAINT piles_pkey PRIMARY KEY (destination_id);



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



CREATE INDEX conversations_by_id ON public.conversations USING btree (workspace_id, id, updated_at);



CREATE INDEX deliveries_by_chat ON public.deliveries USING btree (channel, address, ended_at, held);



CREATE INDEX deliveries_due ON public.deliveries USING btree (channel, address, rank, errand, due_at, attempts) WHERE (due_at IS NOT NULL);



CREATE INDEX deliveries_held ON public.deliveries USING btree (destination_id, source, rank, id, token_id) WHERE (held AND (ended_at IS NULL));



CREATE INDEX deliveries_lapsed ON public.deliveries USING btree (destination_id, lapsed_at) WHERE (lapsed_at IS NOT NULL);



CREATE INDEX deliveries_of_notices ON public.deliveries USING btree (destination_id, held, id) WHERE (ended_at = (0)::double precision);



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



CREATE INDEX wakes_ended_by_token ON public.wakes USING btree (token_id, decided_at) WHERE (decided_at IS NOT NULL);



CREATE INDEX wakes_joinable ON public.wakes USING btree (joinable_digest) WHERE (joinable_digest IS NOT NULL);



CREATE INDEX wakes_muted ON public.wakes USING btree (workspace_id, muted_until) WHERE (muted_until IS NOT NULL);



CREATE INDEX wakes_open ON public.wakes USING btree (workspace_id, seq) WHERE (decided_at IS NULL);



CREATE INDEX wakes_open_by_conversation ON public.wakes USING btree (conversation_key, decided_at, seq) WHERE ((conversation_key IS NOT NULL) AND (decided_at IS NULL));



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



ALTER TABLE ONLY public.piles
    ADD CONSTRAINT piles_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.wakes
    ADD CONSTRAINT wakes_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;




