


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
    problem text,
    person_id text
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



INSERT INTO public.alembic_version VALUES ('0002');






INSERT INTO public.deliveries VALUES ('dl_1a2c16217345b98ca1fbc923c251a525075fc6c39ae', 'wk_1a2c1621734af6332998c151313c303a048629beb65', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798540760.900724, 1798540822.0278862, '37b88a4f8b9a316fc2c197329523ccbe0d860c27353a6e7ac0c7025ad408ab39');
INSERT INTO public.deliveries VALUES ('dl_1a2c163066369d5fc43aea4fecedc323fab9811114a', 'wk_1a2c1630663490e5cb27ec55b2f4a0f693f0eb936eb', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798540761.1238787, NULL, 'd5fd299a287a934f9c1919bc87e03359e4226d2b13e22bdf1f8355658dbf44a7');
INSERT INTO public.deliveries VALUES ('dl_1a2c163076b4e310a5a95983f4fc83dae760ba1ef89', 'wk_1a2c163076a51ee94da05a9142956a50a6d3c6da18c', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798540761.3938398, NULL, 'af6383b8823b6866510aa36c3d6ab428c72fc604ca2555346202da4a693191c7');
INSERT INTO public.deliveries VALUES ('dl_1a2c163072e02532f0893ff2d5f948a333b74f6d9db', 'wk_1a2c163072e7b79148db857630d6de00e98b3dfad66', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798540761.3264296, 1798540822.4347515, '8ee082ce0262a1fcab4a00dbe3adaa8b8763cb438886f178b1384a7617e4b696');
INSERT INTO public.deliveries VALUES ('dl_1a2c1630737968d62dabe383fb9bc6aa3fa2de176d4', 'wk_1a2c1630737c3b1afa61a34bbb68764fe3fe14f2fb9', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798540761.3399456, 1798540822.4472122, '7e79d274cdbbfd29e7d7293c3e28cf87ecc51618554459283c1302c16b08495f');
INSERT INTO public.deliveries VALUES ('dl_1a2c16307e41686879bb1e663cb14b38002c3c040ed', 'wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798540761.5086768, 1798540822.512457, '9e1b281fbb7e3b6be30b2f82ac6aba98109a91eae3a730941d0599a13e98fe52');
INSERT INTO public.deliveries VALUES ('dl_1a2c163082b8ddc6c08b8f87cf570de08474e9c8cd0', 'wk_1a2c163082b9b6006d78c349423c6388bcb1f636c47', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798540761.5778258, NULL, 'c8f36626acd4a419593e58f481afb8c060421274787f714a51084c1f7920cb20');



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL);






INSERT INTO public.events VALUES (1, 'ws_default', 'wk_1a2c1621734af6332998c151313c303a048629beb65', 1798540760.8847497, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', 'wk_1a2c1621734af6332998c151313c303a048629beb65', 1798540760.9068043, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (3, 'ws_default', 'wk_1a2c1621734af6332998c151313c303a048629beb65', 1798540822.028725, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (4, 'ws_default', NULL, 1798540822.0610998, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (5, 'ws_default', NULL, 1798540822.0692658, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2c1630663490e5cb27ec55b2f4a0f693f0eb936eb', 1798540822.1154764, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (7, 'ws_default', 'wk_1a2c1630663490e5cb27ec55b2f4a0f693f0eb936eb', 1798540822.1271281, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (8, 'ws_default', 'wk_1a2c1630663490e5cb27ec55b2f4a0f693f0eb936eb', 1798540822.1304884, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (9, 'ws_default', NULL, 1798540822.1755633, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (10, 'ws_default', NULL, 1798540822.223803, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (11, 'ws_default', NULL, 1798540822.2716331, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO public.events VALUES (12, 'ws_default', 'wk_1a2c163072e7b79148db857630d6de00e98b3dfad66', 1798540822.3188257, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (13, 'ws_default', 'wk_1a2c1630737c3b1afa61a34bbb68764fe3fe14f2fb9', 1798540822.3276606, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (14, 'ws_default', 'wk_1a2c163072e7b79148db857630d6de00e98b3dfad66', 1798540822.3323162, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2c1630737c3b1afa61a34bbb68764fe3fe14f2fb9', 1798540822.3437908, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2c163076a51ee94da05a9142956a50a6d3c6da18c', 1798540822.3791301, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2c163076a51ee94da05a9142956a50a6d3c6da18c', 1798540822.397369, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2c163072e7b79148db857630d6de00e98b3dfad66', 1798540822.4348729, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2c1630737c3b1afa61a34bbb68764fe3fe14f2fb9', 1798540822.4473631, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045', 1798540822.5007036, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045', 1798540822.5138886, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045', 1798540822.5138886, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"detail":{"grant":"gr_1a2c16307f0055f22b562058f176825b20dc2d15e83","until":1798544422.512457}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045', 1798540822.5191002, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045', 1798540822.5648813, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2c163082b9b6006d78c349423c6388bcb1f636c47', 1798540822.5714242, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2c163082b9b6006d78c349423c6388bcb1f636c47', 1798540822.5814564, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2c16307f0055f22b562058f176825b20dc2d15e83', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798544422.512457, '{"id":"gr_1a2c16307f0055f22b562058f176825b20dc2d15e83","workspace_id":"ws_default","wake_id":"wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"expires_at":1798544422.512457}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2c163082b9b6006d78c349423c6388bcb1f636c47', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('caught up telegram', '1798540821.9254458', NULL);



INSERT INTO public.messages VALUES ('dl_1a2c16217345b98ca1fbc923c251a525075fc6c39ae', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2c163066369d5fc43aea4fecedc323fab9811114a', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2c163072e02532f0893ff2d5f948a333b74f6d9db', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2c1630737968d62dabe383fb9bc6aa3fa2de176d4', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2c163076b4e310a5a95983f4fc83dae760ba1ef89', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2c163076b4e310a5a95983f4fc83dae760ba1ef89', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2c16307e41686879bb1e663cb14b38002c3c040ed', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2c163082b8ddc6c08b8f87cf570de08474e9c8cd0', 'card', '8');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('83467004c67225ca12386084eeee7b0db3f2c42e5c2edb351d6afabb1f959152', 'key', 'person_1a2c163062ac8f2f5b09be7a0120743cc6d621a84f7', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('3902df7940859f0de8ab3bffa884e4e6c4ff3e6d2f3def2ec807787b24f202fe', 'key', 'person_1a2c163069e1329ca13933f0cf176f9876a60bf2a6a', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798540760.7467396);
INSERT INTO public.people VALUES ('person_1a2c163062ac8f2f5b09be7a0120743cc6d621a84f7', 'ws_default', 'Sam', 'member', 1798540822.0589395);
INSERT INTO public.people VALUES ('person_1a2c163069e1329ca13933f0cf176f9876a60bf2a6a', 'ws_default', 'Zoë', 'member', 1798540822.1740859);



INSERT INTO public.pictures VALUES ('wk_1a2c163076a51ee94da05a9142956a50a6d3c6da18c', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');



INSERT INTO public.signing_keys VALUES (1, 'b84edeb178294802', '{"x": "XYYDBFnMAOvSgyA-R5kdLNcSE1ILjIcpN2m_P92J-Zo", "kty": "OKP", "crv": "Ed25519", "kid": "b84edeb178294802", "alg": "EdDSA", "use": "sig"}', 'G01TxG-g0lNuZorE8ocAVjXtGcDCu-LFx2896NXp-7uIouzobVx1f5b_Te9ZUTmuYpjUnYxaU2G_YpGO6POKDQ2ZS9cvB_39h5zO9Ka5_7w=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798540760.7467396, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL);
INSERT INTO public.tokens VALUES ('tok_1a2c16306d07528e10afbf697d92733f19df9bedd93', 'ws_default', 'nightly', 'high', 1798540822.2242043, '097e40b19b7b19fb02f0fc443dc13dfbd1fdddf238a2904413b3814f8a02ee59', NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2c1621734af6332998c151313c303a048629beb65', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798540760.8845496, 1798540822.0278862, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2c1621734af6332998c151313c303a048629beb65","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540760.8845496,"expires_at":1798540820.8845496,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798540822.0278862,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImI4NGVkZWIxNzgyOTQ4MDIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE2MjE3MzRhZjYzMzI5OThjMTUxMzEzYzMwM2EwNDg2MjliZWI2NSIsImlhdCI6MTc5ODU0MDgyMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiYmQ2N2ZmMmIwMTU0YWE5ZmM4YWJkYTJkMjMyYWVkM2QxNjQ3MTQ5NDE5ZTkzZDE4YzU4MDUxNTk0YjZlMWM5NiIsImFuc3dlcl9zaGEyNTYiOm51bGx9.Alf4XMPO3lQbF1BwPkOHsWGKBaVrsiDKb6ywCV29Yn2ukTf2JIdFgpdvPR-5XBabZFA5LpF5oCzZCS-JYusyDw","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798540820.8845496}');
INSERT INTO public.wakes VALUES (2, 'wk_1a2c1630663490e5cb27ec55b2f4a0f693f0eb936eb', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798540822.115308, NULL, 1798541422.115308, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?', '{"id":"wk_1a2c1630663490e5cb27ec55b2f4a0f693f0eb936eb","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798540822.115308,"expires_at":1798627222.115308,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798541422.115308,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"5839e3fd7388a1a282068142","successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (3, 'wk_1a2c163072e7b79148db857630d6de00e98b3dfad66', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798540822.3186862, 1798540822.4347515, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner', '{"id":"wk_1a2c163072e7b79148db857630d6de00e98b3dfad66","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540822.3186862,"expires_at":1798548022.3186862,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798540822.4347515,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"by_threshold":false,"granted":false,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImI4NGVkZWIxNzgyOTQ4MDIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE2MzA3MmU3Yjc5MTQ4ZGI4NTc2MzBkNmRlMDBlOThiM2RmYWQ2NiIsImlhdCI6MTc5ODU0MDgyMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIzMmNhMjJlNWYzZWZmN2YyZjNhMDY1MWZiMzQ1NjBjM2IyNWE0MDdlNjU4NjlmMWY3YjYyNzFiMTVkMTIwZGYzIiwiYW5zd2VyX3NoYTI1NiI6IjExYTY3NjdkNTY3NGM3ZTQ1ZjdlMDBkYzUyNTc2MjI3NWIzYTQ4NDkxYWQ2MDQ1NDI3ZDI2MDljYzQ5NmM1MTYifQ.tpzael-fr3wO7fR2aNQGGz_vKzagM_WaCfSU2yVkPgJOuqu0u_HkxcjBooyVBvC2sVoNqoytyKQwVD-JqmJ5Cw","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (4, 'wk_1a2c1630737c3b1afa61a34bbb68764fe3fe14f2fb9', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798540822.327506, 1798540822.4472122, 1798544422.4472122, NULL, 'agent
the code?
owner', '{"id":"wk_1a2c1630737c3b1afa61a34bbb68764fe3fe14f2fb9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540822.327506,"expires_at":1798548022.327506,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798540822.4472122,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"NLpDrHqzPtMsJ7FGi0q8ygAkwelZrw==","cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImI4NGVkZWIxNzgyOTQ4MDIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE2MzA3MzdjM2IxYWZhNjFhMzRiYmI2ODc2NGZlM2ZlMTRmMmZiOSIsImlhdCI6MTc5ODU0MDgyMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MjhiZGZmMDIyYjdkMzI1MTA1YmUyNjllYjgwZTFkNzEwNjljY2JhYTg5OGI5ODQzNzVhMzliODY1M2E5YmEyIiwiYW5zd2VyX3NoYTI1NiI6bnVsbH0.ZocNSkJL4RsOauUoI9CjnHF7drEVxDeWu3Cb3q5DV3xU5DRK4HH2oyFQshogFR9KuLhsaSuU_oPe5TnUgjf3AQ","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (6, 'wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798540822.4994538, 1798540822.512457, NULL, NULL, 'agent
run?
git push --force
approve
owner', '{"id":"wk_1a2c16307e383148eb8e192bf2d72663e44f8b54045","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540822.4994538,"expires_at":1798548022.4994538,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798540822.512457,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner"}],"by_threshold":false,"granted":true,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImI4NGVkZWIxNzgyOTQ4MDIiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE2MzA3ZTM4MzE0OGViOGUxOTJiZjJkNzI2NjNlNDRmOGI1NDA0NSIsImlhdCI6MTc5ODU0MDgyMiwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIwMzI1ZTc0ZWRhZmI2NjIyZjg4YzIwZWViNWZkYzI2NDdkMDdjZGYwYmZhM2EyODA3ZWNkZmQ5YmYxYmFkMmI4IiwiYW5zd2VyX3NoYTI1NiI6IjYwMDdhY2JlMzBiMmNkOTg3MDNlODMzNTBlYTY2NWMwNjAwOWZjZDUxZjI2ZGQ3M2IzMDkyOTQyMzVmNDVmMjEifQ.YJPRRpCRhtCo4skobfA37Wx25BYYm5S2fPERe7JO3ES_GmTi0NMqd9Lp8EzrVfxvJg1-vcSykkvuNR4M2FUEAQ","collected_at":1798540822.5648148,"askers":1,"asker":"a6741762561489bb79d9ec0b","successor":null,"waited_until":1798540822.4994538,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (5, 'wk_1a2c163076a51ee94da05a9142956a50a6d3c6da18c', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798540822.3789594, NULL, 1798541422.3789594, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2c163076a51ee94da05a9142956a50a6d3c6da18c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540822.3789594,"expires_at":1798548022.3789594,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798541422.3789594,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (7, 'wk_1a2c163082b9b6006d78c349423c6388bcb1f636c47', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798540822.571266, NULL, 1798541422.571266, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2c163082b9b6006d78c349423c6388bcb1f636c47","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798540822.571266,"expires_at":1798548022.571266,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798541422.571266,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');



INSERT INTO public.workspaces VALUES ('ws_default', 1798540760.7467396, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 3);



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




