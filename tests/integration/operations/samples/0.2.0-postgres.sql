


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
    destination_name text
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
    muted_until double precision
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
    open_wakes integer NOT NULL,
    muted_until double precision DEFAULT '0'::double precision NOT NULL
);



ALTER TABLE ONLY public.events ALTER COLUMN seq SET DEFAULT nextval('public.events_seq_seq'::regclass);



ALTER TABLE ONLY public.signing_keys ALTER COLUMN seq SET DEFAULT nextval('public.signing_keys_seq_seq'::regclass);



ALTER TABLE ONLY public.wakes ALTER COLUMN seq SET DEFAULT nextval('public.wakes_seq_seq'::regclass);



INSERT INTO public.alembic_version VALUES ('0006');






INSERT INTO public.conversations VALUES ('8e81331000626eace34aec7c913e706a', 'ws_default', 'c1', 1798713441.7602992, '{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798713441.7602992,"heard_at":1798713441.716801,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798713441.716801,"state":"ended","by":null,"snapshot":null,"files":null}]}');



INSERT INTO public.deliveries VALUES ('dl_1a2cbac07fa9594f68f9ced180df7789eaf625a4361', 'wk_1a2cbac07f63fb290d3592dc9ac9edf4bd2ce925cb3', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798713378.9235349, 1798713440.1618378, 'eaa12935e541c63f9823556ab517c862e541893c82fd64d1f53bfdcdf653d60a', 'tok_api_key', '57eacfe12b5925b9', 2, false, 1798713440.1618378, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacf8329b987b64269e6cf21a14526e1e173f0f', 'wk_1a2cbacf8300b2f586ff8ee9931cee6a8b291d55e17', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798713379.3571956, NULL, '954767e6d825a1cd0f727bc89b23f1770949d7003855783d1c5c9c46afba3951', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacf95bcffeba940d5ebe59da32acdd6fd6b474', 'wk_1a2cbacf9544b59f41299e4a87782554defc2283bf1', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798713379.7202559, NULL, 'e69a74989014cb161305bc8b4081989bf4a2ba409bf196afd4ebf34ba8e25a27', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacf8f29c3c658d9a8102630333d6d6bbb6d19e', 'wk_1a2cbacf8f13144887f01e29bb4d4114bec02e8456f', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798713379.5289876, 1798713440.6590095, 'fd7ce17c4e7604821c0d1b6e00483a433f32881880cc3102c5739555ddf69587', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacf91c619f88e61ffd15e11b48c46ac979f8e6', 'wk_1a2cbacf915767f4c56888a8330b1708f8e953ee50f', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798713379.592501, 1798713440.728439, '19b889898875186fd39fe76a17c4130bc0b9b71d64462f0c26a121485324af87', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacfa14dbc76d7f322af831bbc5b0355c2b46aa', 'wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798713379.8576646, 1798713440.8545043, 'ab2a3b0165948e8b0f2841e44ae63ffa01c7f6c7d6f4fb7917e081df0877a573', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacfafbcbda9d51337ee9e226054167be0557ca', 'wk_1a2cbacfaf84645e04c5b850ec4a0372900fb4f6cdd', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798713380.13411, 1798713441.085938, '1b42ba88d912c0a08543ffbb3d848a989983ffdd9714e75e55e7c838cc09d334', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacfba21d77d2f819b741215602a5be54064c51', 'wk_1a2cbacfb9d190b3745e2317f62635470bec89431ad', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'failed', 'The wake ended before this was sent.', 0, false, false, NULL, NULL, 0, NULL, 1798713441.2625303, 'd274853626e41b151556de9c73118184bf2ec7ab9735b8cc993237184b60c5fb', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacfc30a40c87c735772c4b69b38e54ece22f3d', 'wk_1a2cbacfc2e0c404155a1ca53368869a5474125a433', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798713380.4199843, 0, 'd870b2b0a48d8a41996f2829e85df5e4ea6decc0b83d638f56b1c84d6e5bafce', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacfc7aa67340a1cb7e03ce68219b83054f9bfa', 'wk_1a2cbacfc78e9f638bab90738fcc6b7c01e42b11a06', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798713380.4760845, NULL, 'afebcd6c2f065e75a411c237ffba7a89b0a32849b2a84866937678f621afe0cc', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacfded6dcc17185124b46d857eb5b3a306a776', 'wk_1a2cbacfde9879262f3725b5fb2d4a437460da8bab1', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798713380.8302603, 0, '74da5372a2299b8df2705db33aa25fca04a7a8a28ff92eae2388071f3df52ef3', 'tok_api_key', 'aebe09fafaf942c9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbacfe12fc9d3c5de149ca234e2d903435ad2a59', 'wk_1a2cbacfe10848625eab6ecc007a13f517a84178e38', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798713380.893439, NULL, '8bcbeee4b6abe61c2f95a90b3ba71777ad6e4f484570d8b2e1700b34e9fb17e3', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL, 1798713440.2294998, 0, NULL, NULL);



INSERT INTO public.drafts VALUES ('wk_1a2cbacfc78e9f638bab90738fcc6b7c01e42b11a06', 'telegram -4001 1001', NULL, 'reply', 1798713441.674854, '{"entries":{"0":["Otter"]},"at":1}');



INSERT INTO public.events VALUES (1, 'ws_default', NULL, 1798713378.5197873, '{"kind":"owner_key_set","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', NULL, 1798713378.5197873, '{"kind":"api_key_set","by":null,"detail":{"name":"agent"}}');
INSERT INTO public.events VALUES (3, 'ws_default', NULL, 1798713378.6000097, '{"kind":"destination_added","by":null,"detail":{"name":"telegram","channel":"telegram","to":null,"cause":"settings"}}');
INSERT INTO public.events VALUES (4, 'ws_default', 'wk_1a2cbac07f63fb290d3592dc9ac9edf4bd2ce925cb3', 1798713378.8065426, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (5, 'ws_default', 'wk_1a2cbac07f63fb290d3592dc9ac9edf4bd2ce925cb3', 1798713378.9761338, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2cbac07f63fb290d3592dc9ac9edf4bd2ce925cb3', 1798713440.1686919, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (7, 'ws_default', NULL, 1798713440.2508197, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (8, 'ws_default', NULL, 1798713440.2776191, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO public.events VALUES (9, 'ws_default', 'wk_1a2cbacf8300b2f586ff8ee9931cee6a8b291d55e17', 1798713440.3051236, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (10, 'ws_default', 'wk_1a2cbacf8300b2f586ff8ee9931cee6a8b291d55e17', 1798713440.3751872, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (11, 'ws_default', 'wk_1a2cbacf8300b2f586ff8ee9931cee6a8b291d55e17', 1798713440.379752, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (12, 'ws_default', NULL, 1798713440.4054024, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (13, 'ws_default', NULL, 1798713440.4361753, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (14, 'ws_default', NULL, 1798713440.4807417, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":7200,\"on_timeout\":\"pause\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2cbacf8f13144887f01e29bb4d4114bec02e8456f', 1798713440.4979417, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2cbacf8f13144887f01e29bb4d4114bec02e8456f', 1798713440.5502238, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2cbacf915767f4c56888a8330b1708f8e953ee50f', 1798713440.5340338, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2cbacf915767f4c56888a8330b1708f8e953ee50f', 1798713440.610984, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2cbacf9544b59f41299e4a87782554defc2283bf1', 1798713440.5993176, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2cbacf8f13144887f01e29bb4d4114bec02e8456f', 1798713440.6591673, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2cbacf915767f4c56888a8330b1708f8e953ee50f', 1798713440.728646, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2cbacf9544b59f41299e4a87782554defc2283bf1', 1798713440.7499378, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44', 1798713440.7838511, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44', 1798713440.874716, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44', 1798713440.874716, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2cbacfa56cac9c9d7e0c38d23a56234fc4275a2d1","until":1798717040.8545043}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44', 1798713440.908454, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (27, 'ws_default', 'wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44', 1798713440.947492, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (28, 'ws_default', 'wk_1a2cbacfaf84645e04c5b850ec4a0372900fb4f6cdd', 1798713441.0170949, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (29, 'ws_default', 'wk_1a2cbacfaf84645e04c5b850ec4a0372900fb4f6cdd', 1798713441.0866547, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO public.events VALUES (30, 'ws_default', 'wk_1a2cbacfaf84645e04c5b850ec4a0372900fb4f6cdd', 1798713441.1809833, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (31, 'ws_default', 'wk_1a2cbacfb9d190b3745e2317f62635470bec89431ad', 1798713441.181719, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (32, 'ws_default', 'wk_1a2cbacfb9d190b3745e2317f62635470bec89431ad', 1798713441.262735, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO public.events VALUES (33, 'ws_default', 'wk_1a2cbacfc2e0c404155a1ca53368869a5474125a433', 1798713441.3263674, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (34, 'ws_default', 'wk_1a2cbacfc78e9f638bab90738fcc6b7c01e42b11a06', 1798713441.4010332, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (35, 'ws_default', 'wk_1a2cbacfc2e0c404155a1ca53368869a5474125a433', 1798713441.4381611, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (36, 'ws_default', 'wk_1a2cbacfc78e9f638bab90738fcc6b7c01e42b11a06', 1798713441.5036008, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (37, 'ws_default', 'wk_1a2cbacfde9879262f3725b5fb2d4a437460da8bab1', 1798713441.7718277, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (40, 'ws_default', 'wk_1a2cbacfe10848625eab6ecc007a13f517a84178e38', 1798713441.9205344, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (38, 'ws_default', 'wk_1a2cbacfe10848625eab6ecc007a13f517a84178e38', 1798713441.808974, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (39, 'ws_default', 'wk_1a2cbacfde9879262f3725b5fb2d4a437460da8bab1', 1798713441.8554754, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2cbacfa56cac9c9d7e0c38d23a56234fc4275a2d1', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798717040.8545043, '{"id":"gr_1a2cbacfa56cac9c9d7e0c38d23a56234fc4275a2d1","workspace_id":"ws_default","wake_id":"wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798717040.8545043,"token_name":"agent","cwd":"/project","target":null}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2cbacfe10848625eab6ecc007a13f517a84178e38', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('health telegram listening', '', NULL);
INSERT INTO public.marks VALUES ('health telegram listening at', '1798713378.7780967', NULL);
INSERT INTO public.marks VALUES ('health webpush listening', '', NULL);
INSERT INTO public.marks VALUES ('health webpush listening at', '1798713378.7895353', NULL);
INSERT INTO public.marks VALUES ('caught up telegram', '1798713440.0554128', NULL);
INSERT INTO public.marks VALUES ('seen telegram -4001 12', '', 1802601441.6465147);
INSERT INTO public.marks VALUES ('channel telegram offset:83776f0d720cbb43', '502 1798713380', NULL);



INSERT INTO public.messages VALUES ('dl_1a2cbac07fa9594f68f9ced180df7789eaf625a4361', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2cbacf8329b987b64269e6cf21a14526e1e173f0f', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2cbacf8f29c3c658d9a8102630333d6d6bbb6d19e', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2cbacf91c619f88e61ffd15e11b48c46ac979f8e6', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2cbacf95bcffeba940d5ebe59da32acdd6fd6b474', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2cbacf95bcffeba940d5ebe59da32acdd6fd6b474', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2cbacfa14dbc76d7f322af831bbc5b0355c2b46aa', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2cbacfafbcbda9d51337ee9e226054167be0557ca', 'card', '8');
INSERT INTO public.messages VALUES ('dl_1a2cbacfc30a40c87c735772c4b69b38e54ece22f3d', 'card', '9');
INSERT INTO public.messages VALUES ('dl_1a2cbacfc7aa67340a1cb7e03ce68219b83054f9bfa', 'card', '10');
INSERT INTO public.messages VALUES ('dl_1a2cbacfc7aa67340a1cb7e03ce68219b83054f9bfa', 'sheet 1001', '13');
INSERT INTO public.messages VALUES ('dl_1a2cbacfded6dcc17185124b46d857eb5b3a306a776', 'card', '14');
INSERT INTO public.messages VALUES ('dl_1a2cbacfe12fc9d3c5de149ca234e2d903435ad2a59', 'card', '15');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('ee932e0267d40f8e1829dbf4cdc401309287a2a88b5ec883a21da0b49e327b71', 'key', 'person_1a2cbacf7f7ed60177ea39959be83ac32d31ae41532', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('265b65b4cbcbc73e216fe003bdbc27210ed92d9de842b03d99e4437c30dc4646', 'key', 'person_1a2cbacf88b2e274cf2203a7f00ca06b715380ed2fd', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798713378.5197873);
INSERT INTO public.people VALUES ('person_1a2cbacf7f7ed60177ea39959be83ac32d31ae41532', 'ws_default', 'Sam', 'member', 1798713440.2479942);
INSERT INTO public.people VALUES ('person_1a2cbacf88b2e274cf2203a7f00ca06b715380ed2fd', 'ws_default', 'Zoë', 'member', 1798713440.395157);



INSERT INTO public.pictures VALUES ('wk_1a2cbacf9544b59f41299e4a87782554defc2283bf1', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');






INSERT INTO public.signing_keys VALUES (1, 'f2c0cf2bca84fede', '{"x": "5hkThUW0hpoFydFD3zywRnSuZ18cGHpoZUjy6P6XMjE", "kty": "OKP", "crv": "Ed25519", "kid": "f2c0cf2bca84fede", "alg": "EdDSA", "use": "sig"}', 'aCbFY_NI8rl6DWawkt-Tpon9GLBRIAby5RUHHGUWuQJ8oBLABHJFBxKIDY83-8NDS5azB7R2bRls980hbHH14xZmeuTCQPn-SsGnYXFBjGg=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798713378.5197873, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL, 1798713440.286853);
INSERT INTO public.tokens VALUES ('tok_1a2cbacf8b7c9012ce051110657b9da7fbcb85d63d6', 'ws_default', 'nightly', 'high', 1798713440.439385, '82285bef995114de2cb235b850f4946275692bcd91b397d24b4b5d634ffb14c4', NULL, NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2cbac07f63fb290d3592dc9ac9edf4bd2ce925cb3', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798713378.8062468, 1798713440.1618378, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2cbac07f63fb290d3592dc9ac9edf4bd2ce925cb3","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713378.8062468,"expires_at":1798713438.8062468,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713440.1618378,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImYyYzBjZjJiY2E4NGZlZGUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhYzA3ZjYzZmIyOTBkMzU5MmRjOWFjOWVkZjRiZDJjZTkyNWNiMyIsImlhdCI6MTc5ODcxMzQ0MCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.ub3lN6qxwlTWKhX2pnSlwZ4u8K-KyOPptcjGS1V87JJMg3ySggaIk8Hw_uEQpEArWGjsOrJaXeZHZWNoeHcwBQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798713438.8062468}', NULL, NULL);
INSERT INTO public.wakes VALUES (2, 'wk_1a2cbacf8300b2f586ff8ee9931cee6a8b291d55e17', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798713440.304839, NULL, 1798714040.304839, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?', '{"id":"wk_1a2cbacf8300b2f586ff8ee9931cee6a8b291d55e17","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798713440.304839,"expires_at":1798799840.304839,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798714040.304839,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"ba3c1ec380c444951669fe21","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (3, 'wk_1a2cbacf8f13144887f01e29bb4d4114bec02e8456f', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798713440.4977076, 1798713440.6590095, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner', '{"id":"wk_1a2cbacf8f13144887f01e29bb4d4114bec02e8456f","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713440.4977076,"expires_at":1798720640.4977076,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713440.6590095,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImYyYzBjZjJiY2E4NGZlZGUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2Y4ZjEzMTQ0ODg3ZjAxZTI5YmI0ZDQxMTRiZWMwMmU4NDU2ZiIsImlhdCI6MTc5ODcxMzQ0MCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.yjAt6UQAA3YKVsF7bXu1JK2CO8tGoJN2B-llfkxjPz-lnhZSHhBYx9tSTH-mjWxlruuAS2UPYQYS1eeInT_9Cw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (9, 'wk_1a2cbacfc2e0c404155a1ca53368869a5474125a433', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798713441.3260942, 1798713441.3260942, NULL, NULL, 'agent
done
# report', '{"id":"wk_1a2cbacfc2e0c404155a1ca53368869a5474125a433","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713441.3260942,"expires_at":1798713441.3260942,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713441.3260942,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImYyYzBjZjJiY2E4NGZlZGUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2ZjMmUwYzQwNDE1NWExY2E1MzM2ODg2OWE1NDc0MTI1YTQzMyIsImlhdCI6MTc5ODcxMzQ0MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.tGkc8IDGYuDBuINIwiTtqEcnB-6aUhgKMlMi_CNHFW7GngxoxjZT_l1cdiQMXlZ5YTmXnbzks6a5J56uTPyTBQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (5, 'wk_1a2cbacf9544b59f41299e4a87782554defc2283bf1', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798713440.5965583, NULL, 1798714040.5965583, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2cbacf9544b59f41299e4a87782554defc2283bf1","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713440.5965583,"expires_at":1798720640.5965583,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798714040.5965583,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (4, 'wk_1a2cbacf915767f4c56888a8330b1708f8e953ee50f', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798713440.5330036, 1798713440.728439, 1798717040.728439, NULL, 'agent
the code?
owner', '{"id":"wk_1a2cbacf915767f4c56888a8330b1708f8e953ee50f","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713440.5330036,"expires_at":1798720640.5330036,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713440.728439,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"lck8vy7TeNHZ-mzkJVZ23fAFm4DPYA==","cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImYyYzBjZjJiY2E4NGZlZGUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2Y5MTU3NjdmNGM1Njg4OGE4MzMwYjE3MDhmOGU5NTNlZTUwZiIsImlhdCI6MTc5ODcxMzQ0MCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.6blbLqlwpaCiDTgePJPk214svgX7z69NomgkdZnnEwJSkOcFI7mc0D5sdE3GvCkqI4NafbXJBX6hzLSN2Z2NBw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (8, 'wk_1a2cbacfb9d190b3745e2317f62635470bec89431ad', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798713441.1814964, 1798713441.2625303, NULL, 'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA', 'agent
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
100', '{"id":"wk_1a2cbacfb9d190b3745e2317f62635470bec89431ad","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713441.1814964,"expires_at":1798720641.1814964,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713441.2625303,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImYyYzBjZjJiY2E4NGZlZGUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2ZiOWQxOTBiMzc0NWUyMzE3ZjYyNjM1NDcwYmVjODk0MzFhZCIsImlhdCI6MTc5ODcxMzQ0MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.edA_pctCVNrgFYFCcDK7W0aSv80U2gI8ZvE5ku25Dirny-9kHAvHSgLAftv7LP9nrsUQyLUzmRhf2FWU9eiwCA","collected_at":null,"askers":1,"asker":"605f337a1a1e488b99a6bf1a","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (12, 'wk_1a2cbacfe10848625eab6ecc007a13f517a84178e38', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798713441.8086872, NULL, 1798714041.8086872, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2cbacfe10848625eab6ecc007a13f517a84178e38","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713441.8086872,"expires_at":1798720641.8086872,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798714041.8086872,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (6, 'wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798713440.7805784, 1798713440.8545043, NULL, NULL, 'agent
run?
git push --force
approve
owner', '{"id":"wk_1a2cbacfa0c5211eb84f3e2ae4eab7415318d137d44","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713440.7805784,"expires_at":1798720640.7805784,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713440.8545043,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImYyYzBjZjJiY2E4NGZlZGUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2ZhMGM1MjExZWI4NGYzZTJhZTRlYWI3NDE1MzE4ZDEzN2Q0NCIsImlhdCI6MTc5ODcxMzQ0MCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.sXGHD8WhOmKH9C139in4zk9wGtifBIqACUyNuqJXlUY7pjUYQxt9Kg-d8__M015OfJZOwBxe-mViAGnY02HxAw","collected_at":1798713440.9473755,"askers":1,"asker":"7a5187e2481da1382e59b432","successor":null,"at_desk":false,"outdated":false,"waited_until":1798713440.7805784,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (7, 'wk_1a2cbacfaf84645e04c5b850ec4a0372900fb4f6cdd', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798713441.0168555, 1798713441.085938, NULL, 'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ', 'agent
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
announce', '{"id":"wk_1a2cbacfaf84645e04c5b850ec4a0372900fb4f6cdd","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713441.0168555,"expires_at":1798720641.0168555,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713441.085938,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImYyYzBjZjJiY2E4NGZlZGUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2ZhZjg0NjQ1ZTA0YzViODUwZWM0YTAzNzI5MDBmYjRmNmNkZCIsImlhdCI6MTc5ODcxMzQ0MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.phIM0GoOdaYFgW5XMtjezzkRT4cd_scWvautABHDAcujn1eYnR2mC2XlYc5U0LCAvPdpiAAyUShqgkWj6bzQDA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (10, 'wk_1a2cbacfc78e9f638bab90738fcc6b7c01e42b11a06', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798713441.4007373, NULL, 1798714041.4007373, 'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo', 'agent
and how now?
release name
regions
replicas
speed
budget
announce it', '{"id":"wk_1a2cbacfc78e9f638bab90738fcc6b7c01e42b11a06","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713441.4007373,"expires_at":1798720641.4007373,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798714041.4007373,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (11, 'wk_1a2cbacfde9879262f3725b5fb2d4a437460da8bab1', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798713441.7699313, 1798713441.7699313, NULL, NULL, 'agent
done.
project (main) on laptop #d0f6', '{"id":"wk_1a2cbacfde9879262f3725b5fb2d4a437460da8bab1","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798713441.7699313,"expires_at":1798713441.7699313,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798713441.7699313,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImYyYzBjZjJiY2E4NGZlZGUiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JhY2ZkZTk4NzkyNjJmMzcyNWI1ZmIyZDRhNDM3NDYwZGE4YmFiMSIsImlhdCI6MTc5ODcxMzQ0MSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.gfg_ySOdx-spJWvoQjOQxbl6qScWBVangCoVJQaAts7s0D2z_MItdJd4gGTMKVgodRT4n7BBRR47rEBE2StaBA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', '8e81331000626eace34aec7c913e706a', NULL);



INSERT INTO public.workspaces VALUES ('ws_default', 1798713378.5197873, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 4, 0);



SELECT pg_catalog.setval('public.events_seq_seq', 40, true);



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




