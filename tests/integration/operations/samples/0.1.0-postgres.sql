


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
    problem text
);



CREATE TABLE public.drafts (
    wake_id text NOT NULL,
    author text NOT NULL,
    note text,
    awaiting text,
    prompted_at double precision NOT NULL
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
    used_by text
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
    body text NOT NULL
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



INSERT INTO public.alembic_version VALUES ('0001');






INSERT INTO public.deliveries VALUES ('dl_1a2c136795f3d67b035e0fecaccf2428047c8b4cb34', 'wk_1a2c136795e739fb8ce2bf1194cd23232bfca64d0d8', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798537902.4476347, 1798537963.483106, 'cdd9cec34967b116f87cf98d1f2ac2afc9bdafcc4bf6fff20983cdda5cb9c909');
INSERT INTO public.deliveries VALUES ('dl_1a2c1376821d3c8ac53d8a1b7b617a49bfdbd20718f', 'wk_1a2c13768210eff789d159055c16fd7d29380bbbcdc', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798537902.5617301, NULL, '17992e3f71fdff426825d33f4fd9f30db1406f6e6335d3ac91dc426e2adc7315');
INSERT INTO public.deliveries VALUES ('dl_1a2c137693028911f6d5e9f418dc3aac5e76cab9bdd', 'wk_1a2c1376930d20a99b1ed0e6e08465ad2a110db55c9', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798537902.8458242, NULL, 'e50f4db857eb959968851d873df0d1e7921c2a97c5cb817f2fe1977665b125b7');
INSERT INTO public.deliveries VALUES ('dl_1a2c13768f3d912d2dd8253fbd576319669a76f5ca1', 'wk_1a2c13768f2b78db1de2c0e2ad740a2876e7f14d681', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798537902.7718718, 1798537963.87796, 'f5938e23357371e0ea65eccf5079bd7869f6671d832bca3d8b56d3341b8bdcca');
INSERT INTO public.deliveries VALUES ('dl_1a2c13768fb8f89a361f0da1bc8ac84a3e96cdbfc2d', 'wk_1a2c13768fbeb1580ff189b196cd484c646c50c3d42', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798537902.7865212, 1798537963.8865275, '5e05f4a672d2cd38e62e4f3b44671cab30390e3b40bbfb5c9c8e6bfe0a1bc0b5');
INSERT INTO public.deliveries VALUES ('dl_1a2c13769a39b48d3d9d1a9422d16680e9d15336c29', 'wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798537902.9466736, 1798537963.9507384, 'c4f8364230f5e16c2a30bd02a7a96da1862ef91645b1e38bf6b1815886b5cef2');
INSERT INTO public.deliveries VALUES ('dl_1a2c13769e84aa16babf5bd7af17e0871e54a30ed72', 'wk_1a2c13769e8dcf5389671c15ede73d1183518660404', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798537903.0150633, NULL, '9cb55def6a71dcd3cd5d79e7cd802c644e2c4b6ba450f3e9330da4725716fdae');



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL);






INSERT INTO public.events VALUES (1, 'ws_default', 'wk_1a2c136795e739fb8ce2bf1194cd23232bfca64d0d8', 1798537902.4311285, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', 'wk_1a2c136795e739fb8ce2bf1194cd23232bfca64d0d8', 1798537902.452489, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (3, 'ws_default', 'wk_1a2c136795e739fb8ce2bf1194cd23232bfca64d0d8', 1798537963.484304, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (4, 'ws_default', NULL, 1798537963.5012999, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (5, 'ws_default', NULL, 1798537963.5081954, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2c13768210eff789d159055c16fd7d29380bbbcdc', 1798537963.553887, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (7, 'ws_default', 'wk_1a2c13768210eff789d159055c16fd7d29380bbbcdc', 1798537963.5661066, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (8, 'ws_default', 'wk_1a2c13768210eff789d159055c16fd7d29380bbbcdc', 1798537963.5684102, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (9, 'ws_default', NULL, 1798537963.6193051, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (10, 'ws_default', NULL, 1798537963.6668916, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (11, 'ws_default', NULL, 1798537963.7159567, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO public.events VALUES (12, 'ws_default', 'wk_1a2c13768f2b78db1de2c0e2ad740a2876e7f14d681', 1798537963.763025, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (13, 'ws_default', 'wk_1a2c13768fbeb1580ff189b196cd484c646c50c3d42', 1798537963.7716386, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (14, 'ws_default', 'wk_1a2c13768f2b78db1de2c0e2ad740a2876e7f14d681', 1798537963.778484, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2c13768fbeb1580ff189b196cd484c646c50c3d42', 1798537963.791279, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2c1376930d20a99b1ed0e6e08465ad2a110db55c9', 1798537963.824734, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2c1376930d20a99b1ed0e6e08465ad2a110db55c9', 1798537963.8503067, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2c13768f2b78db1de2c0e2ad740a2876e7f14d681', 1798537963.8780472, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2c13768fbeb1580ff189b196cd484c646c50c3d42', 1798537963.886617, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5', 1798537963.9394734, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5', 1798537963.9525673, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5', 1798537963.9525673, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"grant":"gr_1a2c13769ae8f5f78ed1231e6c966db61fd478ed323","until":1798541563.9507384}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5', 1798537963.957106, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5', 1798537964.00311, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2c13769e8dcf5389671c15ede73d1183518660404', 1798537964.008898, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2c13769e8dcf5389671c15ede73d1183518660404', 1798537964.0183382, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2c13769ae8f5f78ed1231e6c966db61fd478ed323', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798541563.9507384, '{"id":"gr_1a2c13769ae8f5f78ed1231e6c966db61fd478ed323","workspace_id":"ws_default","wake_id":"wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"expires_at":1798541563.9507384}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2c13769e8dcf5389671c15ede73d1183518660404', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');









INSERT INTO public.messages VALUES ('dl_1a2c136795f3d67b035e0fecaccf2428047c8b4cb34', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2c1376821d3c8ac53d8a1b7b617a49bfdbd20718f', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2c13768f3d912d2dd8253fbd576319669a76f5ca1', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2c13768fb8f89a361f0da1bc8ac84a3e96cdbfc2d', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2c137693028911f6d5e9f418dc3aac5e76cab9bdd', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2c137693028911f6d5e9f418dc3aac5e76cab9bdd', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2c13769a39b48d3d9d1a9422d16680e9d15336c29', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2c13769e84aa16babf5bd7af17e0871e54a30ed72', 'card', '8');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL);
INSERT INTO public.passes VALUES ('9177ca1a6367b88135b8e0fb0e849dc66b4b7acfaa5899e793d0c7ebdfe5a840', 'key', 'person_1a2c13767ec3653736f038907f206d935cb8e513952', NULL, NULL);
INSERT INTO public.passes VALUES ('0e3d24dd7f09f1f8057fff0cc9663b04fb186087eba6594a0ab17e2ee28e9cd1', 'key', 'person_1a2c13768626ae129ad0ae783b354af349cd98ee341', NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798537902.3029335);
INSERT INTO public.people VALUES ('person_1a2c13767ec3653736f038907f206d935cb8e513952', 'ws_default', 'Sam', 'member', 1798537963.5006056);
INSERT INTO public.people VALUES ('person_1a2c13768626ae129ad0ae783b354af349cd98ee341', 'ws_default', 'Zoë', 'member', 1798537963.6185336);



INSERT INTO public.pictures VALUES ('wk_1a2c1376930d20a99b1ed0e6e08465ad2a110db55c9', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');



INSERT INTO public.signing_keys VALUES (1, '479190a5778e0d14', '{"x": "HOudw2eMaiej5s6Brfyg860ah29i1YzpPUAgbw3LRm8", "kty": "OKP", "crv": "Ed25519", "kid": "479190a5778e0d14", "alg": "EdDSA", "use": "sig"}', '5IXOL4uYmYUhEGAoNBOfemzl4cGoaXLX_gSYg66ggQMTkjr3DHvz6BfMDtORRLe2hEP7r7TUGbRh7hanXMXJWQAHJh7jtYQQ12shzTfoS5Y=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798537902.3029335, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL);
INSERT INTO public.tokens VALUES ('tok_1a2c1376893269e8ab49525c123f12caf69041d42e8', 'ws_default', 'nightly', 'high', 1798537963.6672351, 'b48e9fc31e77b154a1e8dd84facbab12b70786dc2028a3bba012d9d4e3176579', NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2c136795e739fb8ce2bf1194cd23232bfca64d0d8', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798537902.4308722, 1798537963.483106, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2c136795e739fb8ce2bf1194cd23232bfca64d0d8","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798537902.4308722,"expires_at":1798537962.4308722,"shortened":true,"action":null,"thread":null,"redactions":0,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798537963.483106,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjQ3OTE5MGE1Nzc4ZTBkMTQiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzEzNjc5NWU3MzlmYjhjZTJiZjExOTRjZDIzMjMyYmZjYTY0ZDBkOCIsImlhdCI6MTc5ODUzNzk2Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiYmQ2N2ZmMmIwMTU0YWE5ZmM4YWJkYTJkMjMyYWVkM2QxNjQ3MTQ5NDE5ZTkzZDE4YzU4MDUxNTk0YjZlMWM5NiIsImFuc3dlcl9zaGEyNTYiOm51bGx9.tpFYEs-1ohTjTUCYWDXSArWbBjzEds0m2tz_SPcfJJAdX6w-1X8ZU2r50COkTtS1ne9ZJeZLonIEnLwgcHLTBA","collected_at":null}');
INSERT INTO public.wakes VALUES (2, 'wk_1a2c13768210eff789d159055c16fd7d29380bbbcdc', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798537963.5537329, NULL, 1798538563.5537329, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?', '{"id":"wk_1a2c13768210eff789d159055c16fd7d29380bbbcdc","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798537963.5537329,"expires_at":1798624363.5537329,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798538563.5537329,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null}');
INSERT INTO public.wakes VALUES (5, 'wk_1a2c1376930d20a99b1ed0e6e08465ad2a110db55c9', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798537963.8245313, NULL, 1798538563.8245313, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2c1376930d20a99b1ed0e6e08465ad2a110db55c9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b"},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798537963.8245313,"expires_at":1798545163.8245313,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798538563.8245313,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null}');
INSERT INTO public.wakes VALUES (3, 'wk_1a2c13768f2b78db1de2c0e2ad740a2876e7f14d681', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798537963.7628477, 1798537963.87796, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner', '{"id":"wk_1a2c13768f2b78db1de2c0e2ad740a2876e7f14d681","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798537963.7628477,"expires_at":1798545163.7628477,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798537963.87796,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"by_threshold":false,"granted":false,"sealed":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjQ3OTE5MGE1Nzc4ZTBkMTQiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzEzNzY4ZjJiNzhkYjFkZTJjMGUyYWQ3NDBhMjg3NmU3ZjE0ZDY4MSIsImlhdCI6MTc5ODUzNzk2Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIzMmNhMjJlNWYzZWZmN2YyZjNhMDY1MWZiMzQ1NjBjM2IyNWE0MDdlNjU4NjlmMWY3YjYyNzFiMTVkMTIwZGYzIiwiYW5zd2VyX3NoYTI1NiI6IjExYTY3NjdkNTY3NGM3ZTQ1ZjdlMDBkYzUyNTc2MjI3NWIzYTQ4NDkxYWQ2MDQ1NDI3ZDI2MDljYzQ5NmM1MTYifQ.eqsgaiJ2TI9WM5-pAVxyF92G7IgE5KKLYDZuH8k-nBIMvxr2RbdEypMq42ypcEOVE_xdv8iurywpOCERxSOzBg","collected_at":null}');
INSERT INTO public.wakes VALUES (4, 'wk_1a2c13768fbeb1580ff189b196cd484c646c50c3d42', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798537963.771489, 1798537963.8865275, 1798541563.8865275, NULL, 'agent
the code?
owner', '{"id":"wk_1a2c13768fbeb1580ff189b196cd484c646c50c3d42","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798537963.771489,"expires_at":1798545163.771489,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798537963.8865275,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"S9imFHH1cisAJDL9NP9jrXDZ-ymb5w=="},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjQ3OTE5MGE1Nzc4ZTBkMTQiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzEzNzY4ZmJlYjE1ODBmZjE4OWIxOTZjZDQ4NGM2NDZjNTBjM2Q0MiIsImlhdCI6MTc5ODUzNzk2Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJjZWMwMDIzNTNkZWNjOGIyMTgzYjkwNTY0MmIyYzlhOTc4MjRkMzEwM2I2YTc2Y2FiYThlZDIzMGZmYjU3MzZiIiwiYW5zd2VyX3NoYTI1NiI6bnVsbH0.LMwAWcYi2iizo1xiGDKMA4CQSE1jVYvFMBXQf8K3SMhfPEUBER0Op9GfRZVrf9L8ko4ARdNvGYNdJyLgNcxWCg","collected_at":null}');
INSERT INTO public.wakes VALUES (6, 'wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798537963.9382749, 1798537963.9507384, NULL, NULL, 'agent
run?
git push --force
approve
owner', '{"id":"wk_1a2c13769a21526692807530d15bc28bf5ccb8146d5","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history"},"image":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798537963.9382749,"expires_at":1798545163.9382749,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798537963.9507384,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"by_threshold":false,"granted":true,"sealed":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjQ3OTE5MGE1Nzc4ZTBkMTQiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzEzNzY5YTIxNTI2NjkyODA3NTMwZDE1YmMyOGJmNWNjYjgxNDZkNSIsImlhdCI6MTc5ODUzNzk2Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIwMzI1ZTc0ZWRhZmI2NjIyZjg4YzIwZWViNWZkYzI2NDdkMDdjZGYwYmZhM2EyODA3ZWNkZmQ5YmYxYmFkMmI4IiwiYW5zd2VyX3NoYTI1NiI6IjYwMDdhY2JlMzBiMmNkOTg3MDNlODMzNTBlYTY2NWMwNjAwOWZjZDUxZjI2ZGQ3M2IzMDkyOTQyMzVmNDVmMjEifQ.wleAfLsVN-2GUPHYd43GKiQgS8MPMAcOD0hGqgI3i2jWo_6umBVKMicmxStlnghD5a7f9HlVRhuCuL-ajnGVCQ","collected_at":1798537964.003056}');
INSERT INTO public.wakes VALUES (7, 'wk_1a2c13769e8dcf5389671c15ede73d1183518660404', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798537964.0087667, NULL, 1798538564.0087667, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2c13769e8dcf5389671c15ede73d1183518660404","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798537964.0087667,"expires_at":1798545164.0087667,"shortened":false,"action":null,"thread":null,"redactions":0,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798538564.0087667,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null}');



INSERT INTO public.workspaces VALUES ('ws_default', 1798537902.3029335, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 3);



SELECT pg_catalog.setval('public.events_seq_seq', 26, true);



SELECT pg_catalog.setval('public.signing_keys_seq_seq', 1, true);



SELECT pg_catalog.setval('public.wakes_seq_seq', 7, true);



ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);



ALTER TABLE ONLY public.callbacks
    ADD CONSTRAINT callbacks_pkey PRIMARY KEY (wake_id, id);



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



CREATE INDEX wakes_due ON public.wakes USING btree (due_at) WHERE (due_at IS NOT NULL);



CREATE INDEX wakes_joinable ON public.wakes USING btree (joinable_digest) WHERE (joinable_digest IS NOT NULL);



CREATE INDEX wakes_open ON public.wakes USING btree (workspace_id, seq) WHERE (decided_at IS NULL);



ALTER TABLE ONLY public.callbacks
    ADD CONSTRAINT callbacks_wake_id_fkey FOREIGN KEY (wake_id) REFERENCES public.wakes(id) ON DELETE CASCADE;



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




