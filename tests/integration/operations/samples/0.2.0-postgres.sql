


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






INSERT INTO public.deliveries VALUES ('dl_1a2c179c5eedab37e6f6254632779f8c5f2dc08f413', 'wk_1a2c179c5ee8fec4d8a43f5b67944082416ea3f2901', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798542312.9588058, 1798542374.095956, 'b22349b8d85471e6eeb1d926054b08af423fa49a50fb41e40a9e062b0458ed23');
INSERT INTO public.deliveries VALUES ('dl_1a2c17ab51a847b2d885528df9378687163bac6b099', 'wk_1a2c17ab51a3817d4fc8dfb646f87589ccd3ebe73b2', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798542313.1779096, NULL, '3c4943be34cd5265ee099b72aa5cae1cfd715ba6f3a115479bf627973401aa98');
INSERT INTO public.deliveries VALUES ('dl_1a2c17ab6224874bf9035b9b9c29d1ae31516665fff', 'wk_1a2c17ab621034207938a074bc480093e993c54e895', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798542313.4446607, NULL, 'bf2cee2f7d295619f0e22ff3835edb3dc5f760dbebaef20aa02556a5dba6b134');
INSERT INTO public.deliveries VALUES ('dl_1a2c17ab5e6674e75a19737c6aa3aa64dae1154ce41', 'wk_1a2c17ab5e64f289f5a38808174de632a0e84ee11e5', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798542313.380105, 1798542374.4813912, '9d1225e02334eb20eab49d206990984a1eb7c2f02751a7c3575f595ade618b9d');
INSERT INTO public.deliveries VALUES ('dl_1a2c17ab5efe24fff41df91ab9a1a14f7ee711b0093', 'wk_1a2c17ab5ef03eea56120eef5dbd13a8addff151f1e', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798542313.3896065, 1798542374.4914148, 'e2d4f0c822dd491e9af133c86e15fec99c54c81d4b4dfb45273c6e8a5555f772');
INSERT INTO public.deliveries VALUES ('dl_1a2c17ab68faf60706d61670e3900de8d4b0c8e8fa7', 'wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798542313.5495331, 1798542374.552933, '9921832df9a10d7dcafc0c8c0195d4f77d0dee94b3e662b1f720dab906fc5db5');
INSERT INTO public.deliveries VALUES ('dl_1a2c17ab6d117293434d42a241e84bdb87683e586f5', 'wk_1a2c17ab6d1df6e6aaf6ad49a4d616575444f7701d9', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798542313.6146405, NULL, '99e9a153c8f86315c7d823249f9c6fb337c0fbd77e0176313b194450a644d522');



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL);






INSERT INTO public.events VALUES (1, 'ws_default', 'wk_1a2c179c5ee8fec4d8a43f5b67944082416ea3f2901', 1798542312.9426975, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', 'wk_1a2c179c5ee8fec4d8a43f5b67944082416ea3f2901', 1798542312.964398, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (3, 'ws_default', 'wk_1a2c179c5ee8fec4d8a43f5b67944082416ea3f2901', 1798542374.0966694, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (4, 'ws_default', NULL, 1798542374.116104, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (5, 'ws_default', NULL, 1798542374.1233442, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2c17ab51a3817d4fc8dfb646f87589ccd3ebe73b2', 1798542374.1707087, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (7, 'ws_default', 'wk_1a2c17ab51a3817d4fc8dfb646f87589ccd3ebe73b2', 1798542374.1822598, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (8, 'ws_default', 'wk_1a2c17ab51a3817d4fc8dfb646f87589ccd3ebe73b2', 1798542374.184391, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (9, 'ws_default', NULL, 1798542374.2316992, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (10, 'ws_default', NULL, 1798542374.2783725, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (11, 'ws_default', NULL, 1798542374.3268743, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO public.events VALUES (12, 'ws_default', 'wk_1a2c17ab5e64f289f5a38808174de632a0e84ee11e5', 1798542374.3748157, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (13, 'ws_default', 'wk_1a2c17ab5e64f289f5a38808174de632a0e84ee11e5', 1798542374.3837125, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (14, 'ws_default', 'wk_1a2c17ab5ef03eea56120eef5dbd13a8addff151f1e', 1798542374.3833163, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2c17ab5ef03eea56120eef5dbd13a8addff151f1e', 1798542374.3923118, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2c17ab621034207938a074bc480093e993c54e895', 1798542374.4341266, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2c17ab621034207938a074bc480093e993c54e895', 1798542374.4470093, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2c17ab5e64f289f5a38808174de632a0e84ee11e5', 1798542374.481505, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2c17ab5ef03eea56120eef5dbd13a8addff151f1e', 1798542374.4915109, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e', 1798542374.5438187, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e', 1798542374.5539284, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e', 1798542374.5539284, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2c17ab698c61a8a54f7b74671aca2885e8281a9dc","until":1798545974.552933}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e', 1798542374.5573323, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e', 1798542374.604164, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2c17ab6d1df6e6aaf6ad49a4d616575444f7701d9', 1798542374.6095772, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2c17ab6d1df6e6aaf6ad49a4d616575444f7701d9', 1798542374.6175208, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2c17ab698c61a8a54f7b74671aca2885e8281a9dc', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798545974.552933, '{"id":"gr_1a2c17ab698c61a8a54f7b74671aca2885e8281a9dc","workspace_id":"ws_default","wake_id":"wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798545974.552933}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2c17ab6d1df6e6aaf6ad49a4d616575444f7701d9', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('caught up telegram', '1798542373.9946752', NULL);



INSERT INTO public.messages VALUES ('dl_1a2c179c5eedab37e6f6254632779f8c5f2dc08f413', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2c17ab51a847b2d885528df9378687163bac6b099', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2c17ab5e6674e75a19737c6aa3aa64dae1154ce41', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2c17ab5efe24fff41df91ab9a1a14f7ee711b0093', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2c17ab6224874bf9035b9b9c29d1ae31516665fff', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2c17ab6224874bf9035b9b9c29d1ae31516665fff', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2c17ab68faf60706d61670e3900de8d4b0c8e8fa7', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2c17ab6d117293434d42a241e84bdb87683e586f5', 'card', '8');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('5b813e7691b1b36c214061f57ce6e354f18a562f7bc6fbbf82ded2cf2489b3bc', 'key', 'person_1a2c17ab4e2bcb6816f255bfba0eaa9fc4c573ea160', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('077294bd4c880de26236bd679bba69f71d629ec2eb2513bb28b74f405a3b7587', 'key', 'person_1a2c17ab556bae29ebcf2e2b4ec3e006bfe0bf8b073', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798542312.830794);
INSERT INTO public.people VALUES ('person_1a2c17ab4e2bcb6816f255bfba0eaa9fc4c573ea160', 'ws_default', 'Sam', 'member', 1798542374.1142168);
INSERT INTO public.people VALUES ('person_1a2c17ab556bae29ebcf2e2b4ec3e006bfe0bf8b073', 'ws_default', 'Zoë', 'member', 1798542374.2305815);



INSERT INTO public.pictures VALUES ('wk_1a2c17ab621034207938a074bc480093e993c54e895', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');



INSERT INTO public.signing_keys VALUES (1, '2d8c3635598293c4', '{"x": "BN-Bd3iLZsvdQ9LMkQDeg-E9dzQl56O5fxdES4amGXU", "kty": "OKP", "crv": "Ed25519", "kid": "2d8c3635598293c4", "alg": "EdDSA", "use": "sig"}', 'WWKXQmvdzIVVAa0B-FpxPhL4HZJOozDvGMmwkRwzNMHReVpB9R9CmLrq3z5JiLIbH2RpePRADS2I4G1C42EpA7XSqlVpRrr5qukJKyvVVqI=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798542312.830794, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL);
INSERT INTO public.tokens VALUES ('tok_1a2c17ab58634a17851495a59854633ccbe823d6b18', 'ws_default', 'nightly', 'high', 1798542374.2786844, 'a48f57e8e1a99bf7bbdfa1f485289b3f72181a45a9e5c86ddb19471e1761b170', NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2c179c5ee8fec4d8a43f5b67944082416ea3f2901', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798542312.9425018, 1798542374.095956, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2c179c5ee8fec4d8a43f5b67944082416ea3f2901","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542312.9425018,"expires_at":1798542372.9425018,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798542374.095956,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjJkOGMzNjM1NTk4MjkzYzQiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE3OWM1ZWU4ZmVjNGQ4YTQzZjViNjc5NDQwODI0MTZlYTNmMjkwMSIsImlhdCI6MTc5ODU0MjM3NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiYmQ2N2ZmMmIwMTU0YWE5ZmM4YWJkYTJkMjMyYWVkM2QxNjQ3MTQ5NDE5ZTkzZDE4YzU4MDUxNTk0YjZlMWM5NiIsImFuc3dlcl9zaGEyNTYiOm51bGx9.KuEwcDB1JLU-7PtzgOUXfvFI1YStbHWHnfo4Ai3KplP6LPnGb7JIvwCqmf0AqL8VwUicGD2rTyVhqB2-pmFaAQ","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798542372.9425018}');
INSERT INTO public.wakes VALUES (2, 'wk_1a2c17ab51a3817d4fc8dfb646f87589ccd3ebe73b2', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798542374.1705468, NULL, 1798542974.1705468, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?', '{"id":"wk_1a2c17ab51a3817d4fc8dfb646f87589ccd3ebe73b2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798542374.1705468,"expires_at":1798628774.1705468,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798542974.1705468,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"98ef2d5be1c9f76a6a4b2751","successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (3, 'wk_1a2c17ab5e64f289f5a38808174de632a0e84ee11e5', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798542374.3746524, 1798542374.4813912, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner', '{"id":"wk_1a2c17ab5e64f289f5a38808174de632a0e84ee11e5","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542374.3746524,"expires_at":1798549574.3746524,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798542374.4813912,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjJkOGMzNjM1NTk4MjkzYzQiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE3YWI1ZTY0ZjI4OWY1YTM4ODA4MTc0ZGU2MzJhMGU4NGVlMTFlNSIsImlhdCI6MTc5ODU0MjM3NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIzMmNhMjJlNWYzZWZmN2YyZjNhMDY1MWZiMzQ1NjBjM2IyNWE0MDdlNjU4NjlmMWY3YjYyNzFiMTVkMTIwZGYzIiwiYW5zd2VyX3NoYTI1NiI6IjExYTY3NjdkNTY3NGM3ZTQ1ZjdlMDBkYzUyNTc2MjI3NWIzYTQ4NDkxYWQ2MDQ1NDI3ZDI2MDljYzQ5NmM1MTYifQ.veAHVTlwq806I_HblNy1LxKBzQcDAnpDiLL2ZYHpoxEigt5WE3Qa9IF1dLXvMk-YnYyZ5ifFNF838qUqnRIICA","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (4, 'wk_1a2c17ab5ef03eea56120eef5dbd13a8addff151f1e', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798542374.3832023, 1798542374.4914148, 1798545974.4914148, NULL, 'agent
the code?
owner', '{"id":"wk_1a2c17ab5ef03eea56120eef5dbd13a8addff151f1e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542374.3832023,"expires_at":1798549574.3832023,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798542374.4914148,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"1Pyd2QmZR6h3alk3TyO9OdBqxElCLw==","cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjJkOGMzNjM1NTk4MjkzYzQiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE3YWI1ZWYwM2VlYTU2MTIwZWVmNWRiZDEzYThhZGRmZjE1MWYxZSIsImlhdCI6MTc5ODU0MjM3NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MjhiZGZmMDIyYjdkMzI1MTA1YmUyNjllYjgwZTFkNzEwNjljY2JhYTg5OGI5ODQzNzVhMzliODY1M2E5YmEyIiwiYW5zd2VyX3NoYTI1NiI6bnVsbH0.P8XhU_5AJhTDcu10TmOE3PjYhlfgO8bDgDVW9SJZs9cHk7YjWuOGa3HikO-5wxFY1jF8YoYDbFI4Alcx86WMAQ","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (6, 'wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798542374.5425398, 1798542374.552933, NULL, NULL, 'agent
run?
git push --force
approve
owner', '{"id":"wk_1a2c17ab68e011fbbd227e24a11f2cc363799f0bb4e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542374.5425398,"expires_at":1798549574.5425398,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798542374.552933,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjJkOGMzNjM1NTk4MjkzYzQiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzE3YWI2OGUwMTFmYmJkMjI3ZTI0YTExZjJjYzM2Mzc5OWYwYmI0ZSIsImlhdCI6MTc5ODU0MjM3NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiIwMzI1ZTc0ZWRhZmI2NjIyZjg4YzIwZWViNWZkYzI2NDdkMDdjZGYwYmZhM2EyODA3ZWNkZmQ5YmYxYmFkMmI4IiwiYW5zd2VyX3NoYTI1NiI6IjYwMDdhY2JlMzBiMmNkOTg3MDNlODMzNTBlYTY2NWMwNjAwOWZjZDUxZjI2ZGQ3M2IzMDkyOTQyMzVmNDVmMjEifQ.XKgnVqTapp7SmTWNYWnNn2PPTXb3iZGMplMRNDIyj95oPE7RRQ-tfQJ9XX_Pw_OCS2v_a0yBK2rIjXbl6xGfDQ","collected_at":1798542374.6040938,"askers":1,"asker":"4d42f7f4a1e45d95a4b92cde","successor":null,"waited_until":1798542374.5425398,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (5, 'wk_1a2c17ab621034207938a074bc480093e993c54e895', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798542374.4339495, NULL, 1798542974.4339495, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2c17ab621034207938a074bc480093e993c54e895","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542374.4339495,"expires_at":1798549574.4339495,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798542974.4339495,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (7, 'wk_1a2c17ab6d1df6e6aaf6ad49a4d616575444f7701d9', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798542374.6093915, NULL, 1798542974.6093915, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2c17ab6d1df6e6aaf6ad49a4d616575444f7701d9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798542374.6093915,"expires_at":1798549574.6093915,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798542974.6093915,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');



INSERT INTO public.workspaces VALUES ('ws_default', 1798542312.830794, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 3);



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




