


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
    open_wakes integer NOT NULL,
    muted_until double precision DEFAULT '0'::double precision NOT NULL
);



ALTER TABLE ONLY public.events ALTER COLUMN seq SET DEFAULT nextval('public.events_seq_seq'::regclass);



ALTER TABLE ONLY public.signing_keys ALTER COLUMN seq SET DEFAULT nextval('public.signing_keys_seq_seq'::regclass);



ALTER TABLE ONLY public.wakes ALTER COLUMN seq SET DEFAULT nextval('public.wakes_seq_seq'::regclass);



INSERT INTO public.alembic_version VALUES ('0007');






INSERT INTO public.conversations VALUES ('8e81331000626eace34aec7c913e706a', 'ws_default', 'c1', 1798714637.0324104, '{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798714637.0324104,"heard_at":1798714637.0010896,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798714637.0010896,"state":"ended","by":null,"snapshot":null,"files":null}]}');



INSERT INTO public.deliveries VALUES ('dl_1a2cbbe46bc669c2860af3fee754f71cdbd178c276e', 'wk_1a2cbbe46b48e35e41958ca010cc11565f8a38c6da6', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798714574.6062658, 1798714635.8247266, '38b1c025873a2e1988ae22b21bb380651b8d910e423598218759683ee29b4f1c', 'tok_api_key', '57eacfe12b5925b9', 2, false, 1798714635.8247266, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf36d0bd4d54239053ad9faa00e9d7f905e171', 'wk_1a2cbbf36cd2621941d122c08acfc8b981b788aa627', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798714575.0159254, NULL, '30e4d5c1839a44f8d632c28e25e4150efdf44956d31f564a46b21789ebc624c2', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf37b05904f69a0b3f37e40121f3a3f3726074', 'wk_1a2cbbf37acf6f4e5fdfde800e4d901b298abda04a4', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798714575.2819476, NULL, '7f871b1c84c112f1be08437ac4c7d4b2579bde09f1aa83f282deeae84bd9dc5e', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf376007807097e1dc73505d998067959f2c33', 'wk_1a2cbbf375f9f148cb5574004def89b9315577d70b3', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798714575.158762, 1798714636.266796, '65c12301df2339499e20f143cbc276613bd3edba177a8a3a6450636be5ca0955', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf377cd871588bfae7623afcd4243c4074a298', 'wk_1a2cbbf377970023609e0af5ccf5b70ff9a105cfbe3', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798714575.2126095, 1798714636.3164034, '0f6acf68eda4edc7a464a913ef43972776602039c3270e69270b7ba82097f8d4', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf385dff5227649bee4fe185fc945f5fecbba6', 'wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798714575.4074447, 1798714636.4098892, 'fe22bb18b9ea35bc1c9bb42282c6bbd7ddf052d59122a9c23511cb2e3c78bab7', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf38db5ee542a25e96965263f328dbf55b8b07', 'wk_1a2cbbf38da42e8695d69489312a37c1013146929a3', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798714575.5469875, 1798714636.5572126, '9ce8f01fa66d32a80d7fa1f0b851083d2e6c4566488a15eadceae4c28a4300f5', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf393ff9a8fbc1aee11e01d33a2552b0e22455', 'wk_1a2cbbf393e6ad4ea7d1ebb753faa8a4bcf9fa4e8e4', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798714575.6574113, 1798714636.654929, '870de7b6de27640dcff72f0ff62b3487f2042ea199ee5ffdbd2dd00fd909d01d', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf3998c5084a948323c81da3deedd87469830a', 'wk_1a2cbbf3996c6273751ec30e631a86a498ee6cf1e7c', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798714575.7750828, 0, '252d27b6b997f6d5913593d06f3492ee4421906cf9cbde2b6258146e09596a33', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf39d3988c1150151556925b3354b121477c92', 'wk_1a2cbbf39d10257ca71152a94a4d8ccff374be86ecd', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798714575.82508, NULL, 'a74c52e9b99ac71bb4ef06e9684fac1e341e3ff13b99c1492452c843d08098f1', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf3aee871ded26cd1936a71f16a643755757a4', 'wk_1a2cbbf3aec30f4b56a8dfbf63ba7ee8d89fe478ab9', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798714576.0789561, 0, 'd867d8d2eb7a39c0ef0b27154d86a927ec34b2f4560722a8d6820decfb0d6b8d', 'tok_api_key', 'aebe09fafaf942c9', 2, false, NULL, 'telegram');
INSERT INTO public.deliveries VALUES ('dl_1a2cbbf3b29d7484991cec242dbd0033d8464c937ac', 'wk_1a2cbbf3b1ed8a4e2750562a9887e6f3aa3232ca6d2', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798714576.133094, NULL, '2e23b1b93c5d74a4da6ca123039d734dd22e42bbad2044237ecb0c1796433114', 'tok_api_key', '57eacfe12b5925b9', 2, false, NULL, 'telegram');



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL, 1798714635.901959, 0, NULL, NULL);



INSERT INTO public.drafts VALUES ('wk_1a2cbbf39d10257ca71152a94a4d8ccff374be86ecd', 'telegram -4001 1001', NULL, 'reply', 1798714636.9670606, '{"entries":{"0":["Otter"]},"at":1}');



INSERT INTO public.events VALUES (1, 'ws_default', NULL, 1798714574.2586722, '{"kind":"owner_key_set","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', NULL, 1798714574.2586722, '{"kind":"api_key_set","by":null,"detail":{"name":"agent"}}');
INSERT INTO public.events VALUES (3, 'ws_default', NULL, 1798714574.29843, '{"kind":"destination_added","by":null,"detail":{"name":"telegram","channel":"telegram","to":null,"cause":"settings"}}');
INSERT INTO public.events VALUES (4, 'ws_default', 'wk_1a2cbbe46b48e35e41958ca010cc11565f8a38c6da6', 1798714574.520951, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (5, 'ws_default', 'wk_1a2cbbe46b48e35e41958ca010cc11565f8a38c6da6', 1798714574.6480372, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2cbbe46b48e35e41958ca010cc11565f8a38c6da6', 1798714635.8402557, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (7, 'ws_default', NULL, 1798714635.9336812, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (8, 'ws_default', NULL, 1798714635.9643536, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO public.events VALUES (9, 'ws_default', 'wk_1a2cbbf36cd2621941d122c08acfc8b981b788aa627', 1798714635.981782, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (10, 'ws_default', 'wk_1a2cbbf36cd2621941d122c08acfc8b981b788aa627', 1798714636.0214217, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (11, 'ws_default', 'wk_1a2cbbf36cd2621941d122c08acfc8b981b788aa627', 1798714636.03524, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (12, 'ws_default', NULL, 1798714636.0608702, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (13, 'ws_default', NULL, 1798714636.0896266, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (14, 'ws_default', NULL, 1798714636.1167514, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"threshold\":\"low\",\"timeout_seconds\":7200,\"on_timeout\":\"pause\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":1,\"quiet_hours\":null,\"rules\":[]}","was":"{\"threshold\":\"low\",\"timeout_seconds\":86400,\"on_timeout\":\"reject\",\"remind_every_seconds\":600,\"ladder\":[],\"quorum\":2,\"quiet_hours\":null,\"rules\":[]}"}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2cbbf375f9f148cb5574004def89b9315577d70b3', 1798714636.1280155, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2cbbf375f9f148cb5574004def89b9315577d70b3', 1798714636.1756952, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2cbbf377970023609e0af5ccf5b70ff9a105cfbe3', 1798714636.1534612, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2cbbf37acf6f4e5fdfde800e4d901b298abda04a4', 1798714636.2052684, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2cbbf377970023609e0af5ccf5b70ff9a105cfbe3', 1798714636.226552, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2cbbf375f9f148cb5574004def89b9315577d70b3', 1798714636.2669537, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2cbbf37acf6f4e5fdfde800e4d901b298abda04a4', 1798714636.3051262, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2cbbf377970023609e0af5ccf5b70ff9a105cfbe3', 1798714636.3165681, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a', 1798714636.3800273, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a', 1798714636.4166405, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a', 1798714636.4166405, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2cbbf38790895c7459972671a7ca9e4de2c2e9b67","until":1798718236.4098892}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a', 1798714636.4380095, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (27, 'ws_default', 'wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a', 1798714636.4581444, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (28, 'ws_default', 'wk_1a2cbbf38da42e8695d69489312a37c1013146929a3', 1798714636.5062962, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (29, 'ws_default', 'wk_1a2cbbf38da42e8695d69489312a37c1013146929a3', 1798714636.558582, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO public.events VALUES (30, 'ws_default', 'wk_1a2cbbf38da42e8695d69489312a37c1013146929a3', 1798714636.582546, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (31, 'ws_default', 'wk_1a2cbbf393e6ad4ea7d1ebb753faa8a4bcf9fa4e8e4', 1798714636.6071324, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (32, 'ws_default', 'wk_1a2cbbf393e6ad4ea7d1ebb753faa8a4bcf9fa4e8e4', 1798714636.6551363, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO public.events VALUES (33, 'ws_default', 'wk_1a2cbbf393e6ad4ea7d1ebb753faa8a4bcf9fa4e8e4', 1798714636.6871352, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (34, 'ws_default', 'wk_1a2cbbf3996c6273751ec30e631a86a498ee6cf1e7c', 1798714636.6948879, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (35, 'ws_default', 'wk_1a2cbbf39d10257ca71152a94a4d8ccff374be86ecd', 1798714636.7533393, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (36, 'ws_default', 'wk_1a2cbbf3996c6273751ec30e631a86a498ee6cf1e7c', 1798714636.7956994, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (37, 'ws_default', 'wk_1a2cbbf39d10257ca71152a94a4d8ccff374be86ecd', 1798714636.8394344, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (38, 'ws_default', 'wk_1a2cbbf3aec30f4b56a8dfbf63ba7ee8d89fe478ab9', 1798714637.037361, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (39, 'ws_default', 'wk_1a2cbbf3aec30f4b56a8dfbf63ba7ee8d89fe478ab9', 1798714637.1011908, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (41, 'ws_default', 'wk_1a2cbbf3b1ed8a4e2750562a9887e6f3aa3232ca6d2', 1798714637.1502519, '{"kind":"delivery_sent","by":null,"detail":{"destination":"telegram","channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (40, 'ws_default', 'wk_1a2cbbf3b1ed8a4e2750562a9887e6f3aa3232ca6d2', 1798714637.0864515, '{"kind":"asked","by":null,"detail":{}}');



INSERT INTO public.grants VALUES ('gr_1a2cbbf38790895c7459972671a7ca9e4de2c2e9b67', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798718236.4098892, '{"id":"gr_1a2cbbf38790895c7459972671a7ca9e4de2c2e9b67","workspace_id":"ws_default","wake_id":"wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798718236.4098892,"token_name":"agent","cwd":"/project","target":null}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2cbbf3b1ed8a4e2750562a9887e6f3aa3232ca6d2', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('health webpush listening', '', NULL);
INSERT INTO public.marks VALUES ('health telegram listening', '', NULL);
INSERT INTO public.marks VALUES ('health telegram listening at', '1798714574.4892936', NULL);
INSERT INTO public.marks VALUES ('health webpush listening at', '1798714574.4912426', NULL);
INSERT INTO public.marks VALUES ('caught up telegram', '1798714635.7129664', NULL);
INSERT INTO public.marks VALUES ('seen telegram -4001 13', '', 1802602636.9449651);
INSERT INTO public.marks VALUES ('channel telegram offset:83776f0d720cbb43', '502 1798714575', NULL);



INSERT INTO public.messages VALUES ('dl_1a2cbbe46bc669c2860af3fee754f71cdbd178c276e', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2cbbf36d0bd4d54239053ad9faa00e9d7f905e171', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2cbbf376007807097e1dc73505d998067959f2c33', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2cbbf377cd871588bfae7623afcd4243c4074a298', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2cbbf37b05904f69a0b3f37e40121f3a3f3726074', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2cbbf37b05904f69a0b3f37e40121f3a3f3726074', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2cbbf385dff5227649bee4fe185fc945f5fecbba6', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2cbbf38db5ee542a25e96965263f328dbf55b8b07', 'card', '8');
INSERT INTO public.messages VALUES ('dl_1a2cbbf393ff9a8fbc1aee11e01d33a2552b0e22455', 'card', '9');
INSERT INTO public.messages VALUES ('dl_1a2cbbf3998c5084a948323c81da3deedd87469830a', 'card', '10');
INSERT INTO public.messages VALUES ('dl_1a2cbbf39d3988c1150151556925b3354b121477c92', 'card', '11');
INSERT INTO public.messages VALUES ('dl_1a2cbbf39d3988c1150151556925b3354b121477c92', 'sheet 1001', '14');
INSERT INTO public.messages VALUES ('dl_1a2cbbf3aee871ded26cd1936a71f16a643755757a4', 'card', '15');
INSERT INTO public.messages VALUES ('dl_1a2cbbf3b29d7484991cec242dbd0033d8464c937ac', 'card', '16');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('7e22b9e9cf560c9abb1ca46dccf9096e28b836ec5977d3f047d1d716155e49d6', 'key', 'person_1a2cbbf36981833d31ae3696b7f92acc043456a9dbd', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('263b5ac01e269b7f10beae1222faf4f23cc1b17136cff2f4c79134e7c14742fb', 'key', 'person_1a2cbbf3717d24033ff2cee12b5dccf4a1b688d7d25', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798714574.2586722);
INSERT INTO public.people VALUES ('person_1a2cbbf36981833d31ae3696b7f92acc043456a9dbd', 'ws_default', 'Sam', 'member', 1798714635.9286656);
INSERT INTO public.people VALUES ('person_1a2cbbf3717d24033ff2cee12b5dccf4a1b688d7d25', 'ws_default', 'Zoë', 'member', 1798714636.0550983);



INSERT INTO public.pictures VALUES ('wk_1a2cbbf37acf6f4e5fdfde800e4d901b298abda04a4', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');






INSERT INTO public.signing_keys VALUES (1, 'b1a73b8d200766ef', '{"x": "K3DTsVpfZikF4SYamwNGt-T53UNQb_ewivs3Z1aKqnQ", "kty": "OKP", "crv": "Ed25519", "kid": "b1a73b8d200766ef", "alg": "EdDSA", "use": "sig"}', 'Auq9nDQnP8NAs82azCOgTXherW3jiP0XvIoFmtBOI9p5PVsfClhHgPj6E0pyYz8143Mr-R12reP3KBmMtO8KCz3K5QU7JtdCQvxnM5YQY8A=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798714574.2586722, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL, 1798714635.971629);
INSERT INTO public.tokens VALUES ('tok_1a2cbbf373a9f144249629426fbbacbf58b79c23f8a', 'ws_default', 'nightly', 'high', 1798714636.0903046, '416e690f96f189594fb910e16da3314b1298c087df8b2b7b2631c5a7fbd3f222', NULL, NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2cbbe46b48e35e41958ca010cc11565f8a38c6da6', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798714574.516022, 1798714635.8247266, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2cbbe46b48e35e41958ca010cc11565f8a38c6da6","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714574.516022,"expires_at":1798714634.516022,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714635.8247266,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYTczYjhkMjAwNzY2ZWYiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZTQ2YjQ4ZTM1ZTQxOTU4Y2EwMTBjYzExNTY1ZjhhMzhjNmRhNiIsImlhdCI6MTc5ODcxNDYzNSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.sCiObZ27zln2sINtamvzQKAv74kNvUKoq6tVuETuPJrvJWcrQNfz4-BKS8nnJjvd0U4cEshBhZmlXlyvxsuSDA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798714634.516022}', NULL, NULL, NULL, 'TIMED_OUT', 'agent');
INSERT INTO public.wakes VALUES (2, 'wk_1a2cbbf36cd2621941d122c08acfc8b981b788aa627', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798714635.9815085, NULL, 1798715235.9815085, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?
owner', '{"id":"wk_1a2cbbf36cd2621941d122c08acfc8b981b788aa627","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798714635.9815085,"expires_at":1798801035.9815085,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798715235.9815085,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"76673320d4ff35dfa26d0ca5","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, 1798801035.9815085, NULL, 'agent');
INSERT INTO public.wakes VALUES (3, 'wk_1a2cbbf375f9f148cb5574004def89b9315577d70b3', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798714636.1277227, 1798714636.266796, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab here, \n, \., ''quotes'', 100% and 𝄞?
-old +new
done
owner', '{"id":"wk_1a2cbbf375f9f148cb5574004def89b9315577d70b3","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714636.1277227,"expires_at":1798721836.1277227,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714636.266796,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYTczYjhkMjAwNzY2ZWYiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjM3NWY5ZjE0OGNiNTU3NDAwNGRlZjg5YjkzMTU1NzdkNzBiMyIsImlhdCI6MTc5ODcxNDYzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.2dnfYgP6bySYtc2whKolhcgW5vC2r_Uu3zJ9jBu6gCtiQHz5SSSAtzC9K3r-zf3NJUaiocmruWr6vhKbkvuFBg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, NULL, 'CHOSEN', 'agent');
INSERT INTO public.wakes VALUES (5, 'wk_1a2cbbf37acf6f4e5fdfde800e4d901b298abda04a4', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798714636.2049887, NULL, 1798715236.2049887, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2cbbf37acf6f4e5fdfde800e4d901b298abda04a4","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714636.2049887,"expires_at":1798721836.2049887,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798715236.2049887,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, 1798721836.2049887, NULL, 'agent');
INSERT INTO public.wakes VALUES (4, 'wk_1a2cbbf377970023609e0af5ccf5b70ff9a105cfbe3', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798714636.1532366, 1798714636.3164034, 1798718236.3164034, NULL, 'agent
the code?
owner', '{"id":"wk_1a2cbbf377970023609e0af5ccf5b70ff9a105cfbe3","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714636.1532366,"expires_at":1798721836.1532366,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714636.3164034,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"RJx6lrVYM_RV_TdcWcdgq0OpA0r1AQ==","cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYTczYjhkMjAwNzY2ZWYiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjM3Nzk3MDAyMzYwOWUwYWY1Y2NmNWI3MGZmOWExMDVjZmJlMyIsImlhdCI6MTc5ODcxNDYzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.8fpZQQDmYTraAIyTZb7kYurnEgSPK8rUkYgTmgA2GgdRZZZzXtbumcDm4anBIIza6vYBPEQUSmmk0AF4mLzfDQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, NULL, 'REPLIED_IN_SECRET', 'agent');
INSERT INTO public.wakes VALUES (8, 'wk_1a2cbbf393e6ad4ea7d1ebb753faa8a4bcf9fa4e8e4', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798714636.60687, 1798714636.654929, NULL, 'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA', 'agent
refund?
refund
order a-1042 euros 250 reason the parcel arrived wet. the customer sent photos. items sku lamp-7 count 2
edited
owner
euros
100', '{"id":"wk_1a2cbbf393e6ad4ea7d1ebb753faa8a4bcf9fa4e8e4","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714636.60687,"expires_at":1798721836.60687,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714636.654929,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYTczYjhkMjAwNzY2ZWYiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjM5M2U2YWQ0ZWE3ZDFlYmI3NTNmYWE4YTRiY2Y5ZmE0ZThlNCIsImlhdCI6MTc5ODcxNDYzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.R5CIyipqJgNBPLR28aPVP69ROc-dDBlM4pwLYGcpNpCTBmTeLNdmjCBn-7MNpcd8cb6hQM0laqkA04uS718DBQ","collected_at":null,"askers":1,"asker":"2e520d500379fdcb72f87018","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, NULL, 'EDITED', 'agent');
INSERT INTO public.wakes VALUES (11, 'wk_1a2cbbf3aec30f4b56a8dfbf63ba7ee8d89fe478ab9', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798714637.036479, 1798714637.036479, NULL, NULL, 'agent
done.
project (main) on laptop #d0f6
laptop
/project
main', '{"id":"wk_1a2cbbf3aec30f4b56a8dfbf63ba7ee8d89fe478ab9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714637.036479,"expires_at":1798714637.036479,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714637.036479,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYTczYjhkMjAwNzY2ZWYiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjNhZWMzMGY0YjU2YThkZmJmNjNiYTdlZThkODlmZTQ3OGFiOSIsImlhdCI6MTc5ODcxNDYzNywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.5cHcVcTLj0TWeBGn7Jg-VHSMl90Uc335FtfAuCHgh5wEV7cTVpAJc_9SHK0FaTAVua7RtMa8cqz7pUiblCCNCw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', '8e81331000626eace34aec7c913e706a', NULL, NULL, 'NOTIFIED', 'agent');
INSERT INTO public.wakes VALUES (6, 'wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798714636.3768902, 1798714636.4098892, NULL, NULL, 'agent
run?
git push --force
/project
rewrites history
approve
owner', '{"id":"wk_1a2cbbf38582492fabaca7ca64ff990e424049e982a","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714636.3768902,"expires_at":1798721836.3768902,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714636.4098892,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYTczYjhkMjAwNzY2ZWYiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjM4NTgyNDkyZmFiYWNhN2NhNjRmZjk5MGU0MjQwNDllOTgyYSIsImlhdCI6MTc5ODcxNDYzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.jOTmDURhGAS4Fnqo55bnmNiJhiE87Z9Opir7zyPb4QwHLU8FDXC8njPTY-_-9taJSTu741mb4OyZzRLPnP6qDQ","collected_at":1798714636.4567566,"askers":1,"asker":"67719bb888d7dd4833e9d015","successor":null,"at_desk":false,"outdated":false,"waited_until":1798714636.3768902,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, NULL, 'APPROVED', 'agent');
INSERT INTO public.wakes VALUES (7, 'wk_1a2cbbf38da42e8695d69489312a37c1013146929a3', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798714636.5060098, 1798714636.5572126, NULL, 'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ', 'agent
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
no', '{"id":"wk_1a2cbbf38da42e8695d69489312a37c1013146929a3","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714636.5060098,"expires_at":1798721836.5060098,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714636.5572126,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYTczYjhkMjAwNzY2ZWYiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjM4ZGE0MmU4Njk1ZDY5NDg5MzEyYTM3YzEwMTMxNDY5MjlhMyIsImlhdCI6MTc5ODcxNDYzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.lRm9i-XEYACD2pJu3Z4yl14AWVlUEGwdpFj-Z-iDVvfGiadvts55-cfc8_tYBFkJwPtXzkz9gptcYasNUmorDg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, NULL, 'SUBMITTED', 'agent');
INSERT INTO public.wakes VALUES (9, 'wk_1a2cbbf3996c6273751ec30e631a86a498ee6cf1e7c', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798714636.6946206, 1798714636.6946206, NULL, NULL, 'agent
done
# report', '{"id":"wk_1a2cbbf3996c6273751ec30e631a86a498ee6cf1e7c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714636.6946206,"expires_at":1798714636.6946206,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798714636.6946206,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImIxYTczYjhkMjAwNzY2ZWYiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2JiZjM5OTZjNjI3Mzc1MWVjMzBlNjMxYTg2YTQ5OGVlNmNmMWU3YyIsImlhdCI6MTc5ODcxNDYzNiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.ewSgtf3_Cbf-GrFmhBWjNw-ayb7Bb7GsAEMTYXhbdeTiS-AUPAhlHqfaL6B9GnY1ta2O2HeRZ6WuqFZdGFzNBw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, NULL, 'NOTIFIED', 'agent');
INSERT INTO public.wakes VALUES (10, 'wk_1a2cbbf39d10257ca71152a94a4d8ccff374be86ecd', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798714636.7531056, NULL, 1798715236.7531056, 'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo', 'agent
and how now?
release name
regions
where it goes first.
replicas
speed
budget
announce it', '{"id":"wk_1a2cbbf39d10257ca71152a94a4d8ccff374be86ecd","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714636.7531056,"expires_at":1798721836.7531056,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798715236.7531056,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, 1798721836.7531056, NULL, 'agent');
INSERT INTO public.wakes VALUES (12, 'wk_1a2cbbf3b1ed8a4e2750562a9887e6f3aa3232ca6d2', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798714637.0862157, NULL, 1798715237.0862157, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2cbbf3b1ed8a4e2750562a9887e6f3aa3232ca6d2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798714637.0862157,"expires_at":1798721837.0862157,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798715237.0862157,"reminders":0,"hush":null,"held":null,"was_held":false,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL, 1798721837.0862157, NULL, 'agent');



INSERT INTO public.workspaces VALUES ('ws_default', 1798714574.2586722, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 4, 0);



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




