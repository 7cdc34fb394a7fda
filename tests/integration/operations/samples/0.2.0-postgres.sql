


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






INSERT INTO public.conversations VALUES ('8e81331000626eace34aec7c913e706a', 'ws_default', 'c1', 1798683100.2617958, '{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798683100.2617958,"heard_at":1798683100.2520766,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798683100.2520766,"state":"ended","by":null}]}');



INSERT INTO public.deliveries VALUES ('dl_1a2c9dd145d4b9848e540ea1392941d970e8d6924eb', 'wk_1a2c9dd145d24e114e6609c6d24e207809c2c77cbc9', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798683038.8407779, 1798683099.9670317, '6f5fc9ac967b02e370d1b7d536de4a797d55076664f6c95ccd8105b851b15d03');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de03612829559c2ce98b9604f012b19390344c', 'wk_1a2c9de03619a3822c3011a30c64e06e6e55dd52306', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798683039.0097682, NULL, 'cafa85831254cc7186007350f309f8e16e89f1e8c7f155d20798b2cbc088298a');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de039890870503771db0baeff4ca3410c64d86', 'wk_1a2c9de03982d01c89d9fa71f3fe53c9eb75ab59d03', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798683039.086169, NULL, 'c3513c19ee407f70c9f59881f8ac438da0e3315a71b90b26dda2285a2f3555cb');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de0387e1ffb94a2a948447f58fb61dd1607b96', 'wk_1a2c9de03879fefa66e23af28c65061c707611fa00d', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798683039.0465999, 1798683100.0673625, '4d717458e982b8c4071fc7db586ef0f619895a6e4df2daf8d8a2c1bbbf0a4096');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de038da5fe7bf572ad7f7cc0e78c4ab5219c48', 'wk_1a2c9de038ddb668defdbb957ef6a9c43b4ce77bb83', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798683039.0625725, 1798683100.0749369, '8340af621de7e363e33bdf940c843d2191baa78a7fc68a47aa066d444328dd26');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de03baa740cba5307b3c0dec5520ddd44f3840', 'wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798683039.0993729, 1798683100.1023493, 'b01f171d65d0be41eb258fc9328ee7ac6a5b89b8e1034644b49294b2c40937ef');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de03ddfdcde9c2e97576742d2f230982b4047f', 'wk_1a2c9de03ddd96597984da67e2b6ee9af398cb54660', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798683039.1397877, 1798683100.1365166, '08e9849c9d738c1bd5a535d6602810835245347a3dd9b64db5e2532a12547f38');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de03f5633d1615f1a9f59dc902a3e4d234f57b', 'wk_1a2c9de03f5e74deaa24d90dc3802ba18ecaad5a2e2', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798683039.1644075, 1798683100.1604016, '91ec00ef43e19207c2327797e1a223dd1e12ff44c81a35f2c51a2b864fd51a4e');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de041e45605d1d88ee01d63b88a66ef13f19e5', 'wk_1a2c9de041ec36edeeabb7b38d03fbe05c45a7eebd9', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798683039.2010021, NULL, '05e39a048cfda60a90c611d09e147827e8f348dab734208484168e05d2f06a9f');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de040ff4b41ce8bf7ac4389bd0135c1b89ffa5', 'wk_1a2c9de040ea4a5302c524831db42fc6d00b596d967', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798683039.2121189, 0, '09ac36506f8eea4cc336be0502502dfefc08ad398dcdd8aec110e3ee8d192cf2');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de0467553331ac116ea267ae5663dfcc1cff26', 'wk_1a2c9de04670f22ed4b678076a77ebf977825908a54', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798683039.2726157, 0, 'ef6c5ad3da8090bf9bceca472de120a7536cae343e1b4dac765023b3c9e12c3a');
INSERT INTO public.deliveries VALUES ('dl_1a2c9de046f02ddc01b2967aac746580fa0fbadd733', 'wk_1a2c9de046f319e8c42e9f90a325cd458b192e8739d', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798683039.2833495, NULL, 'e1bcd8e5fa27ab86a46c26b6a7ab229d39d0aa6339385a34c6911ba623ff9835');



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL);



INSERT INTO public.drafts VALUES ('wk_1a2c9de041ec36edeeabb7b38d03fbe05c45a7eebd9', 'telegram -4001 1001', NULL, 'reply', 1798683100.240318, '{"entries":{"0":["Otter"]},"at":1}');



INSERT INTO public.events VALUES (1, 'ws_default', 'wk_1a2c9dd145d24e114e6609c6d24e207809c2c77cbc9', 1798683038.8133361, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', 'wk_1a2c9dd145d24e114e6609c6d24e207809c2c77cbc9', 1798683038.850094, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (3, 'ws_default', 'wk_1a2c9dd145d24e114e6609c6d24e207809c2c77cbc9', 1798683099.9678135, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (4, 'ws_default', NULL, 1798683099.9897244, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (5, 'ws_default', NULL, 1798683099.9965916, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2c9de03619a3822c3011a30c64e06e6e55dd52306', 1798683100.0014513, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (7, 'ws_default', 'wk_1a2c9de03619a3822c3011a30c64e06e6e55dd52306', 1798683100.0111673, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (8, 'ws_default', 'wk_1a2c9de03619a3822c3011a30c64e06e6e55dd52306', 1798683100.0143135, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (9, 'ws_default', NULL, 1798683100.0200243, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (10, 'ws_default', NULL, 1798683100.029291, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (11, 'ws_default', NULL, 1798683100.0358887, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO public.events VALUES (12, 'ws_default', 'wk_1a2c9de03879fefa66e23af28c65061c707611fa00d', 1798683100.0398617, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (13, 'ws_default', 'wk_1a2c9de038ddb668defdbb957ef6a9c43b4ce77bb83', 1798683100.0455945, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (14, 'ws_default', 'wk_1a2c9de03879fefa66e23af28c65061c707611fa00d', 1798683100.050336, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2c9de03982d01c89d9fa71f3fe53c9eb75ab59d03', 1798683100.0562398, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2c9de038ddb668defdbb957ef6a9c43b4ce77bb83', 1798683100.0676112, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2c9de03879fefa66e23af28c65061c707611fa00d', 1798683100.0674646, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2c9de038ddb668defdbb957ef6a9c43b4ce77bb83', 1798683100.0750597, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2c9de03982d01c89d9fa71f3fe53c9eb75ab59d03', 1798683100.0908782, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e', 1798683100.090569, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e', 1798683100.1035767, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e', 1798683100.1035767, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2c9de03c668ed8f64dc287be3d6fd4d9f067ac296","until":1798686700.1023493}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e', 1798683100.1070676, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e', 1798683100.1139424, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2c9de03ddd96597984da67e2b6ee9af398cb54660', 1798683100.1258788, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2c9de03ddd96597984da67e2b6ee9af398cb54660', 1798683100.1369743, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO public.events VALUES (27, 'ws_default', 'wk_1a2c9de03ddd96597984da67e2b6ee9af398cb54660', 1798683100.1442084, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (28, 'ws_default', 'wk_1a2c9de03f5e74deaa24d90dc3802ba18ecaad5a2e2', 1798683100.149893, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (29, 'ws_default', 'wk_1a2c9de03f5e74deaa24d90dc3802ba18ecaad5a2e2', 1798683100.1605408, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO public.events VALUES (30, 'ws_default', 'wk_1a2c9de03f5e74deaa24d90dc3802ba18ecaad5a2e2', 1798683100.1696303, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (31, 'ws_default', 'wk_1a2c9de040ea4a5302c524831db42fc6d00b596d967', 1798683100.1751037, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (32, 'ws_default', 'wk_1a2c9de041ec36edeeabb7b38d03fbe05c45a7eebd9', 1798683100.190482, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (33, 'ws_default', 'wk_1a2c9de041ec36edeeabb7b38d03fbe05c45a7eebd9', 1798683100.2042923, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (34, 'ws_default', 'wk_1a2c9de040ea4a5302c524831db42fc6d00b596d967', 1798683100.216528, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (35, 'ws_default', 'wk_1a2c9de04670f22ed4b678076a77ebf977825908a54', 1798683100.2635262, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (36, 'ws_default', 'wk_1a2c9de046f319e8c42e9f90a325cd458b192e8739d', 1798683100.271562, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (37, 'ws_default', 'wk_1a2c9de04670f22ed4b678076a77ebf977825908a54', 1798683100.2767112, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (38, 'ws_default', 'wk_1a2c9de046f319e8c42e9f90a325cd458b192e8739d', 1798683100.2866118, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2c9de03c668ed8f64dc287be3d6fd4d9f067ac296', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798686700.1023493, '{"id":"gr_1a2c9de03c668ed8f64dc287be3d6fd4d9f067ac296","workspace_id":"ws_default","wake_id":"wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798686700.1023493}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2c9de046f319e8c42e9f90a325cd458b192e8739d', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('caught up telegram', '1798683099.8653357', NULL);
INSERT INTO public.marks VALUES ('seen telegram -4001 13', '', 1802571100.2357466);
INSERT INTO public.marks VALUES ('channel telegram offset:83776f0d720cbb43', '502 1798683039', NULL);



INSERT INTO public.messages VALUES ('dl_1a2c9dd145d4b9848e540ea1392941d970e8d6924eb', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2c9de03612829559c2ce98b9604f012b19390344c', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2c9de0387e1ffb94a2a948447f58fb61dd1607b96', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2c9de038da5fe7bf572ad7f7cc0e78c4ab5219c48', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2c9de039890870503771db0baeff4ca3410c64d86', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2c9de039890870503771db0baeff4ca3410c64d86', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2c9de03baa740cba5307b3c0dec5520ddd44f3840', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2c9de03ddfdcde9c2e97576742d2f230982b4047f', 'card', '8');
INSERT INTO public.messages VALUES ('dl_1a2c9de03f5633d1615f1a9f59dc902a3e4d234f57b', 'card', '9');
INSERT INTO public.messages VALUES ('dl_1a2c9de041e45605d1d88ee01d63b88a66ef13f19e5', 'card', '10');
INSERT INTO public.messages VALUES ('dl_1a2c9de040ff4b41ce8bf7ac4389bd0135c1b89ffa5', 'card', '11');
INSERT INTO public.messages VALUES ('dl_1a2c9de041e45605d1d88ee01d63b88a66ef13f19e5', 'sheet 1001', '14');
INSERT INTO public.messages VALUES ('dl_1a2c9de0467553331ac116ea267ae5663dfcc1cff26', 'card', '15');
INSERT INTO public.messages VALUES ('dl_1a2c9de046f02ddc01b2967aac746580fa0fbadd733', 'card', '16');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('766615b63dd801ba136d0b648852b1bee9bd6ffd7a74473778ee220047bb82c0', 'key', 'person_1a2c9de0353fee452ae24324fd0c31c766eddbfda85', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('95eee9e90e9ca9b4a3a089e64ffe135cc0d62261fff4f2663a9b353b9976e091', 'key', 'person_1a2c9de03728d2932e423fd2a5a6663b130410c4cf3', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798683038.7752604);
INSERT INTO public.people VALUES ('person_1a2c9de0353fee452ae24324fd0c31c766eddbfda85', 'ws_default', 'Sam', 'member', 1798683099.987862);
INSERT INTO public.people VALUES ('person_1a2c9de03728d2932e423fd2a5a6663b130410c4cf3', 'ws_default', 'Zoë', 'member', 1798683100.0188053);



INSERT INTO public.pictures VALUES ('wk_1a2c9de03982d01c89d9fa71f3fe53c9eb75ab59d03', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');



INSERT INTO public.signing_keys VALUES (1, 'ba671a0101827ed8', '{"x": "9VQXIwOMsq3MTNJ-M3TRyK-HkQXYLdhr4dLhW5v03dA", "kty": "OKP", "crv": "Ed25519", "kid": "ba671a0101827ed8", "alg": "EdDSA", "use": "sig"}', '8oYOP2h5Jp-qrIwIAEvX8NRQxrtKI3Kcez351er4XYxtuknSLbSLV3ojrtGFEvahdUcFaoah6vwRykBCUvtrY1qHbcPa--A_MUSycggEntY=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798683038.7752604, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL);
INSERT INTO public.tokens VALUES ('tok_1a2c9de037db85bc81202411123d07911bb69a9977a', 'ws_default', 'nightly', 'high', 1798683100.0295453, 'e8f1412f34d24e3bd8cc0da499e2ed2280caf0cfd00f2e268c7f50e5eff5a8c5', NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2c9dd145d24e114e6609c6d24e207809c2c77cbc9', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798683038.8130968, 1798683099.9670317, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2c9dd145d24e114e6609c6d24e207809c2c77cbc9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683038.8130968,"expires_at":1798683098.8130968,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683099.9670317,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImJhNjcxYTAxMDE4MjdlZDgiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZDE0NWQyNGUxMTRlNjYwOWM2ZDI0ZTIwNzgwOWMyYzc3Y2JjOSIsImlhdCI6MTc5ODY4MzA5OSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.nO11ujUoW10BP-1eXDMtlAKRspsiWXIXYPWK7OCGO-br_1zPfFevdOy6dSM0dfDr29T6zUG5r4c3giqYutDYCg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798683098.8130968}', NULL);
INSERT INTO public.wakes VALUES (2, 'wk_1a2c9de03619a3822c3011a30c64e06e6e55dd52306', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798683100.0012681, NULL, 1798683700.0012681, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?', '{"id":"wk_1a2c9de03619a3822c3011a30c64e06e6e55dd52306","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798683100.0012681,"expires_at":1798769500.0012681,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798683700.0012681,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"9b7040de96436952317f8764","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (5, 'wk_1a2c9de03982d01c89d9fa71f3fe53c9eb75ab59d03', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798683100.0560625, NULL, 1798683700.0560625, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2c9de03982d01c89d9fa71f3fe53c9eb75ab59d03","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.0560625,"expires_at":1798690300.0560625,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798683700.0560625,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (3, 'wk_1a2c9de03879fefa66e23af28c65061c707611fa00d', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798683100.0397124, 1798683100.0673625, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner', '{"id":"wk_1a2c9de03879fefa66e23af28c65061c707611fa00d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.0397124,"expires_at":1798690300.0397124,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683100.0673625,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImJhNjcxYTAxMDE4MjdlZDgiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZTAzODc5ZmVmYTY2ZTIzYWYyOGM2NTA2MWM3MDc2MTFmYTAwZCIsImlhdCI6MTc5ODY4MzEwMCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.KY0o3g1uu-95y74oEkJfgjeoO70_XkrBhF1ptE2H9Wsuox3FBbgyVQE50mbELGjgha4N9A1759t0FuFd8Xc2Bw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (4, 'wk_1a2c9de038ddb668defdbb957ef6a9c43b4ce77bb83', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798683100.0454576, 1798683100.0749369, 1798686700.0749369, NULL, 'agent
the code?
owner', '{"id":"wk_1a2c9de038ddb668defdbb957ef6a9c43b4ce77bb83","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.0454576,"expires_at":1798690300.0454576,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683100.0749369,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"hCNTBGBmi7wNDNKgMDfqQNtNhPW7Pw==","cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImJhNjcxYTAxMDE4MjdlZDgiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZTAzOGRkYjY2OGRlZmRiYjk1N2VmNmE5YzQzYjRjZTc3YmI4MyIsImlhdCI6MTc5ODY4MzEwMCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.XXW9Q0b7UP0yOl2KokMFbpebspctlwLVbLcDtTwOTsVKQbuoD5-Jtl3m241kym1OH9XbmM2h3sBJ1kgkZkflAQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (6, 'wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798683100.0894098, 1798683100.1023493, NULL, NULL, 'agent
run?
git push --force
approve
owner', '{"id":"wk_1a2c9de03b9525d59d042edf66b48ce10c7ff52b13e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.0894098,"expires_at":1798690300.0894098,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683100.1023493,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImJhNjcxYTAxMDE4MjdlZDgiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZTAzYjk1MjVkNTlkMDQyZWRmNjZiNDhjZTEwYzdmZjUyYjEzZSIsImlhdCI6MTc5ODY4MzEwMCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.EAbPxHRVUdxiMANpCVpz7RQwBHTcsappPeKdIkQINHeEzoaLG3RYh6Se59tP7wOLKB_HXESkpJ3pxATuxxu3Dg","collected_at":1798683100.1138976,"askers":1,"asker":"dc921888be90440419b19dac","successor":null,"at_desk":false,"outdated":false,"waited_until":1798683100.0894098,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (7, 'wk_1a2c9de03ddd96597984da67e2b6ee9af398cb54660', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798683100.1257298, 1798683100.1365166, NULL, 'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ', 'agent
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
announce', '{"id":"wk_1a2c9de03ddd96597984da67e2b6ee9af398cb54660","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.1257298,"expires_at":1798690300.1257298,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683100.1365166,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImJhNjcxYTAxMDE4MjdlZDgiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZTAzZGRkOTY1OTc5ODRkYTY3ZTJiNmVlOWFmMzk4Y2I1NDY2MCIsImlhdCI6MTc5ODY4MzEwMCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.bvL342I8tPsoQDNw3AzdmU2-a6neB1wPh3tHBkOCHjrXXo0S0JhyuLnqihIM0Ew2RDJ7GwF8OEffBc5QDdocDw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (8, 'wk_1a2c9de03f5e74deaa24d90dc3802ba18ecaad5a2e2', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798683100.1497371, 1798683100.1604016, NULL, 'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA', 'agent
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
100', '{"id":"wk_1a2c9de03f5e74deaa24d90dc3802ba18ecaad5a2e2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.1497371,"expires_at":1798690300.1497371,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683100.1604016,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImJhNjcxYTAxMDE4MjdlZDgiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZTAzZjVlNzRkZWFhMjRkOTBkYzM4MDJiYTE4ZWNhYWQ1YTJlMiIsImlhdCI6MTc5ODY4MzEwMCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.H2LdnbWVsZpkyWJSCT4eiZ1MBkVi7mJgF4H9hGDyJmBzwPx_ejX7eI6DruuwqH7fv9KYOnT8Y3dfcL0s62raBA","collected_at":null,"askers":1,"asker":"3072aa7a317cd9e35e2b2879","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (9, 'wk_1a2c9de040ea4a5302c524831db42fc6d00b596d967', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798683100.1748257, 1798683100.1748257, NULL, NULL, 'agent
done
# report', '{"id":"wk_1a2c9de040ea4a5302c524831db42fc6d00b596d967","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.1748257,"expires_at":1798683100.1748257,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683100.1748257,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImJhNjcxYTAxMDE4MjdlZDgiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZTA0MGVhNGE1MzAyYzUyNDgzMWRiNDJmYzZkMDBiNTk2ZDk2NyIsImlhdCI6MTc5ODY4MzEwMCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.0ugY4-8VDPffOMWF94N1DyghC4FNCGTvfL3k9jr93JgWkIufdv_ClqH5hijK3v1HUl4NAOiIey0aPwdOeRetBQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (10, 'wk_1a2c9de041ec36edeeabb7b38d03fbe05c45a7eebd9', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798683100.1903226, NULL, 1798683700.1903226, 'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo', 'agent
and how now?
release name
regions
replicas
speed
budget
announce it', '{"id":"wk_1a2c9de041ec36edeeabb7b38d03fbe05c45a7eebd9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.1903226,"expires_at":1798690300.1903226,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798683700.1903226,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);
INSERT INTO public.wakes VALUES (11, 'wk_1a2c9de04670f22ed4b678076a77ebf977825908a54', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798683100.2631612, 1798683100.2631612, NULL, NULL, 'agent
done.
project (main) on laptop #d0f6', '{"id":"wk_1a2c9de04670f22ed4b678076a77ebf977825908a54","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.2631612,"expires_at":1798683100.2631612,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798683100.2631612,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6ImJhNjcxYTAxMDE4MjdlZDgiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzlkZTA0NjcwZjIyZWQ0YjY3ODA3NmE3N2ViZjk3NzgyNTkwOGE1NCIsImlhdCI6MTc5ODY4MzEwMCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.CeF2L64bIcjhw7C_tsMWKb9rHOdNbzbYeggw-K1JgE8RorEWdqIhSmwQkmh3UcmGIgqiAoH8ISpCjI_2FbllCQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', '8e81331000626eace34aec7c913e706a');
INSERT INTO public.wakes VALUES (12, 'wk_1a2c9de046f319e8c42e9f90a325cd458b192e8739d', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798683100.2714155, NULL, 1798683700.2714155, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2c9de046f319e8c42e9f90a325cd458b192e8739d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798683100.2714155,"expires_at":1798690300.2714155,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798683700.2714155,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL);



INSERT INTO public.workspaces VALUES ('ws_default', 1798683038.7752604, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 4);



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




