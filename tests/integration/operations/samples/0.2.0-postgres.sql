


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



INSERT INTO public.alembic_version VALUES ('0003');






INSERT INTO public.deliveries VALUES ('dl_1a2c95fa4009b918b0474a02fc7e019983ef5ab1096', 'wk_1a2c95fa40082f7c72b9cde00d8ab89670c90f542b1', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798674818.0671735, 1798674879.2044337, 'f1d4c7d5eb45788eb4986567e806f1168aa413fa713a0948ec7cfd093626b426');
INSERT INTO public.deliveries VALUES ('dl_1a2c9609321025bf4d7740e3b4defbd6650888c7573', 'wk_1a2c9609321bbdcddc05be5f3f4eca6208914f36c68', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798674818.2737315, NULL, '878504df1be7c3c5e19a4d1d1b916ea06583eb8a489832b2b6d09a049f45272c');
INSERT INTO public.deliveries VALUES ('dl_1a2c9609362b1b0720f88da96692ac1a75b2714fdfb', 'wk_1a2c96093624172c719ebe359368dfbfdcf9efee323', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798674818.3565705, NULL, '189b08590f26bb2d3dbac9da5289dc50e85a2457b6bf34cba92acf68b14beb89');
INSERT INTO public.deliveries VALUES ('dl_1a2c960934f0fc1b845330c82bee455f9c886b76708', 'wk_1a2c960934f9cdc97a6e0d3fd70db556686c0b027f8', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798674818.3189774, 1798674879.3428702, '430d2d6f2d393f321627eeb8d35697672dd8e123f1069969d11dd9438b3c502f');
INSERT INTO public.deliveries VALUES ('dl_1a2c9609356a724c785cb73af0d6dcb7f052451ef6a', 'wk_1a2c96093565862d132ae4c0b338e3b17332f20aa0b', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798674818.3328784, 1798674879.3551202, '6c410102f34e2e640f3dc03417c47c1f1298d58fa5ac3df50e01676a02d187f8');
INSERT INTO public.deliveries VALUES ('dl_1a2c9609388ca93b02e7a69d197690d01625d43273d', 'wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798674818.3846488, 1798674879.3801367, 'b0d8f70d1f6f2ce40f8a360423dd1c1a12412f6eb3c8d56f6850595269c59852');
INSERT INTO public.deliveries VALUES ('dl_1a2c96093b15c5a324439a931df2f51585d7dfa9121', 'wk_1a2c96093b04a8c948958c11940918d9faf3000320b', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798674818.4226222, 1798674879.4264207, 'b7cb63a239f8552782236da8f124eef28d172baf5d0257944a4f0727356d4675');
INSERT INTO public.deliveries VALUES ('dl_1a2c96093d164a11634e290ed412066431acb0d4830', 'wk_1a2c96093d1f17c540957eee3a3516ffb34089ac460', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798674818.4536629, 1798674879.4520993, 'a4b03b850f05e871bf54fd714b0424c7baf82ff72c06b8f95aa9936cf00f2881');
INSERT INTO public.deliveries VALUES ('dl_1a2c96093e6086e8d0666b064197fe9360b10dab563', 'wk_1a2c96093e610cb63996209133e3989dc344345727e', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798674818.487182, 0, '94ff7252e92931732461801afc003f1e36d1ca0b9692918ff84ecef7f5796a8d');
INSERT INTO public.deliveries VALUES ('dl_1a2c96093f896f6b114db05e6554eb32549ab512d0b', 'wk_1a2c96093f85fd123929962c98252daab6c1881da37', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798674818.4971657, NULL, 'c8c8fb376dcd6305de8114b68c41978162a05c077df30b2b1768236dbef8e10f');
INSERT INTO public.deliveries VALUES ('dl_1a2c96094532da8abc461a709ed4a990137c679b289', 'wk_1a2c96094539cf2ee7ccc5d39607e2424fa97c82189', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798674818.5785959, NULL, '38a1ba4fb03f9a3d27c46ccb1fbfe45765a32b5e7dfec19d4392dda0eaae4dc3');



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL);



INSERT INTO public.drafts VALUES ('wk_1a2c96093f85fd123929962c98252daab6c1881da37', 'telegram -4001 1001', NULL, 'reply', 1798674879.5548031, '{"entries":{"0":["Otter"]},"at":1}');



INSERT INTO public.events VALUES (1, 'ws_default', 'wk_1a2c95fa40082f7c72b9cde00d8ab89670c90f542b1', 1798674818.0484722, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', 'wk_1a2c95fa40082f7c72b9cde00d8ab89670c90f542b1', 1798674818.0757968, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (3, 'ws_default', 'wk_1a2c95fa40082f7c72b9cde00d8ab89670c90f542b1', 1798674879.2052865, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (4, 'ws_default', NULL, 1798674879.2504752, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (5, 'ws_default', NULL, 1798674879.259314, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2c9609321bbdcddc05be5f3f4eca6208914f36c68', 1798674879.2655513, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (7, 'ws_default', 'wk_1a2c9609321bbdcddc05be5f3f4eca6208914f36c68', 1798674879.278429, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (8, 'ws_default', 'wk_1a2c9609321bbdcddc05be5f3f4eca6208914f36c68', 1798674879.2822137, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (9, 'ws_default', NULL, 1798674879.2864091, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (10, 'ws_default', NULL, 1798674879.2948756, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (11, 'ws_default', NULL, 1798674879.3062465, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO public.events VALUES (12, 'ws_default', 'wk_1a2c960934f9cdc97a6e0d3fd70db556686c0b027f8', 1798674879.3112078, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (13, 'ws_default', 'wk_1a2c96093565862d132ae4c0b338e3b17332f20aa0b', 1798674879.3183112, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (14, 'ws_default', 'wk_1a2c960934f9cdc97a6e0d3fd70db556686c0b027f8', 1798674879.323473, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2c96093624172c719ebe359368dfbfdcf9efee323', 1798674879.330465, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2c96093565862d132ae4c0b338e3b17332f20aa0b', 1798674879.3377001, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2c960934f9cdc97a6e0d3fd70db556686c0b027f8', 1798674879.3429773, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2c96093565862d132ae4c0b338e3b17332f20aa0b', 1798674879.35531, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2c96093624172c719ebe359368dfbfdcf9efee323', 1798674879.3602507, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46', 1798674879.36819, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46', 1798674879.3815258, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46', 1798674879.3815258, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2c96093940f7d250ad3818d4dbca16ae7f883f2e5","until":1798678479.3801367}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46', 1798674879.3899305, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46', 1798674879.3973415, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2c96093b04a8c948958c11940918d9faf3000320b', 1798674879.4091034, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2c96093b04a8c948958c11940918d9faf3000320b', 1798674879.4270594, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO public.events VALUES (27, 'ws_default', 'wk_1a2c96093b04a8c948958c11940918d9faf3000320b', 1798674879.431507, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (28, 'ws_default', 'wk_1a2c96093d1f17c540957eee3a3516ffb34089ac460', 1798674879.441195, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (29, 'ws_default', 'wk_1a2c96093d1f17c540957eee3a3516ffb34089ac460', 1798674879.4522073, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO public.events VALUES (30, 'ws_default', 'wk_1a2c96093d1f17c540957eee3a3516ffb34089ac460', 1798674879.4587793, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (31, 'ws_default', 'wk_1a2c96093e610cb63996209133e3989dc344345727e', 1798674879.4628427, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (32, 'ws_default', 'wk_1a2c96093f85fd123929962c98252daab6c1881da37', 1798674879.4808023, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (33, 'ws_default', 'wk_1a2c96093e610cb63996209133e3989dc344345727e', 1798674879.491013, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (34, 'ws_default', 'wk_1a2c96093f85fd123929962c98252daab6c1881da37', 1798674879.5018637, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (35, 'ws_default', 'wk_1a2c96094539cf2ee7ccc5d39607e2424fa97c82189', 1798674879.5713484, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (36, 'ws_default', 'wk_1a2c96094539cf2ee7ccc5d39607e2424fa97c82189', 1798674879.5833395, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2c96093940f7d250ad3818d4dbca16ae7f883f2e5', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798678479.3801367, '{"id":"gr_1a2c96093940f7d250ad3818d4dbca16ae7f883f2e5","workspace_id":"ws_default","wake_id":"wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798678479.3801367}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2c96094539cf2ee7ccc5d39607e2424fa97c82189', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('caught up telegram', '1798674879.1020348', NULL);
INSERT INTO public.marks VALUES ('seen telegram -4001 13', '', 1802562879.5486598);
INSERT INTO public.marks VALUES ('channel telegram offset:83776f0d720cbb43', '502 1798674818', NULL);



INSERT INTO public.messages VALUES ('dl_1a2c95fa4009b918b0474a02fc7e019983ef5ab1096', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2c9609321025bf4d7740e3b4defbd6650888c7573', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2c960934f0fc1b845330c82bee455f9c886b76708', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2c9609356a724c785cb73af0d6dcb7f052451ef6a', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2c9609362b1b0720f88da96692ac1a75b2714fdfb', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2c9609362b1b0720f88da96692ac1a75b2714fdfb', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2c9609388ca93b02e7a69d197690d01625d43273d', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2c96093b15c5a324439a931df2f51585d7dfa9121', 'card', '8');
INSERT INTO public.messages VALUES ('dl_1a2c96093d164a11634e290ed412066431acb0d4830', 'card', '9');
INSERT INTO public.messages VALUES ('dl_1a2c96093e6086e8d0666b064197fe9360b10dab563', 'card', '10');
INSERT INTO public.messages VALUES ('dl_1a2c96093f896f6b114db05e6554eb32549ab512d0b', 'card', '11');
INSERT INTO public.messages VALUES ('dl_1a2c96093f896f6b114db05e6554eb32549ab512d0b', 'sheet 1001', '14');
INSERT INTO public.messages VALUES ('dl_1a2c96094532da8abc461a709ed4a990137c679b289', 'card', '15');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('9bacc15688e0bb34844e08255850b4c5506b444859a4653753c136157a17773b', 'key', 'person_1a2c960930f81340a11ff791ba5e45adb388f5de65b', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('6224210e8f7d609d365520089dfa82be9f2f1951ca0f4d3a57fc5c9fa4ebdbc2', 'key', 'person_1a2c96093343720bf0e98c3be568d9101482b7c346c', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798674817.9814756);
INSERT INTO public.people VALUES ('person_1a2c960930f81340a11ff791ba5e45adb388f5de65b', 'ws_default', 'Sam', 'member', 1798674879.2479827);
INSERT INTO public.people VALUES ('person_1a2c96093343720bf0e98c3be568d9101482b7c346c', 'ws_default', 'Zoë', 'member', 1798674879.2844477);



INSERT INTO public.pictures VALUES ('wk_1a2c96093624172c719ebe359368dfbfdcf9efee323', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');



INSERT INTO public.signing_keys VALUES (1, '01361d50821c85dc', '{"x": "FXIDoXLPpusmih9Mfp83ArwxlAJ2VgLh16pyAIdxq-U", "kty": "OKP", "crv": "Ed25519", "kid": "01361d50821c85dc", "alg": "EdDSA", "use": "sig"}', 'SnK0PJTtoRUJ6u9RR586khOpzEvvOGiH28ahSf6WJI4PZO97h9kEicGRknt3HTCrkwJR8FHtdQZCu3UwTTL_sArfi96fjV-ZpnlH8iktyKk=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798674817.9814756, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL);
INSERT INTO public.tokens VALUES ('tok_1a2c96093409a61e1be7e692b1967ddb8001702daf6', 'ws_default', 'nightly', 'high', 1798674879.296093, '3554043cc5e33811a669217a8934c78fb68c05e56471e280971fc58ff9623189', NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2c95fa40082f7c72b9cde00d8ab89670c90f542b1', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798674818.0482595, 1798674879.2044337, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2c95fa40082f7c72b9cde00d8ab89670c90f542b1","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674818.0482595,"expires_at":1798674878.0482595,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674879.2044337,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxMzYxZDUwODIxYzg1ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk1ZmE0MDA4MmY3YzcyYjljZGUwMGQ4YWI4OTY3MGM5MGY1NDJiMSIsImlhdCI6MTc5ODY3NDg3OSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.uxKgavPqWz3rCL-VfynUPAXAjkVXn9BMtQC3xQBY_ScYFIcXCIzby-bHbwt3xZ9uh5h3zuT9QlFANpOi8_1KCw","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798674878.0482595}');
INSERT INTO public.wakes VALUES (2, 'wk_1a2c9609321bbdcddc05be5f3f4eca6208914f36c68', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798674879.26535, NULL, 1798675479.26535, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?', '{"id":"wk_1a2c9609321bbdcddc05be5f3f4eca6208914f36c68","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798674879.26535,"expires_at":1798761279.26535,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798675479.26535,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"d930cd0bef0eb5482704a3eb","successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (5, 'wk_1a2c96093624172c719ebe359368dfbfdcf9efee323', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798674879.3303034, NULL, 1798675479.3303034, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2c96093624172c719ebe359368dfbfdcf9efee323","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.3303034,"expires_at":1798682079.3303034,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798675479.3303034,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (3, 'wk_1a2c960934f9cdc97a6e0d3fd70db556686c0b027f8', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798674879.3110387, 1798674879.3428702, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner', '{"id":"wk_1a2c960934f9cdc97a6e0d3fd70db556686c0b027f8","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.3110387,"expires_at":1798682079.3110387,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674879.3428702,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxMzYxZDUwODIxYzg1ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDkzNGY5Y2RjOTdhNmUwZDNmZDcwZGI1NTY2ODZjMGIwMjdmOCIsImlhdCI6MTc5ODY3NDg3OSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.XZwUEKEIX7QXy9V3rkZknBdVaaHIOoI-Xhk5arF6wZHPcffaOPQ-Q0ySM1kqx3p-LsJR715M8URS84OEbdfoCw","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (4, 'wk_1a2c96093565862d132ae4c0b338e3b17332f20aa0b', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798674879.3181722, 1798674879.3551202, 1798678479.3551202, NULL, 'agent
the code?
owner', '{"id":"wk_1a2c96093565862d132ae4c0b338e3b17332f20aa0b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.3181722,"expires_at":1798682079.3181722,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674879.3551202,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"8XmMAZ1kSiyjgb8iepjC-7FgwY_bQQ==","cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxMzYxZDUwODIxYzg1ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDkzNTY1ODYyZDEzMmFlNGMwYjMzOGUzYjE3MzMyZjIwYWEwYiIsImlhdCI6MTc5ODY3NDg3OSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.suyROCgBhoy3fuoMEKZoZQDKHrNsvxNTC9aWxtKXOrrju2rS5ucDAICh8-cT__EwjZ0K61NqxWqYsQ2UwSbsAg","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (6, 'wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798674879.3667417, 1798674879.3801367, NULL, NULL, 'agent
run?
git push --force
approve
owner', '{"id":"wk_1a2c96093866a62b1ae77351a9a5ba9aa620add0a46","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.3667417,"expires_at":1798682079.3667417,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674879.3801367,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxMzYxZDUwODIxYzg1ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDkzODY2YTYyYjFhZTc3MzUxYTlhNWJhOWFhNjIwYWRkMGE0NiIsImlhdCI6MTc5ODY3NDg3OSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.zq5d2kGgJJy2pw1yR3tv-0kVExRFZrSBEa-VqD9p-jIFLWJ1btnW51VdmIHTolbUUtMMDi85yehATw1ZMYidCw","collected_at":1798674879.3972876,"askers":1,"asker":"e525ce70578271f9c8c74614","successor":null,"waited_until":1798674879.3667417,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (7, 'wk_1a2c96093b04a8c948958c11940918d9faf3000320b', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798674879.4089541, 1798674879.4264207, NULL, 'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ', 'agent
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
announce', '{"id":"wk_1a2c96093b04a8c948958c11940918d9faf3000320b","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.4089541,"expires_at":1798682079.4089541,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674879.4264207,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxMzYxZDUwODIxYzg1ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDkzYjA0YThjOTQ4OTU4YzExOTQwOTE4ZDlmYWYzMDAwMzIwYiIsImlhdCI6MTc5ODY3NDg3OSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.JxaUT91kUa4jJMbJr1BBlQToxdzjJcekSLSdTqM-lqsisDeGxxG-y97m_C3TvEHeBe6xtIXamGnq-hk9LpyyBw","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (10, 'wk_1a2c96093f85fd123929962c98252daab6c1881da37', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798674879.4806378, NULL, 1798675479.4806378, 'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo', 'agent
and how now?
release name
regions
replicas
speed
budget
announce it', '{"id":"wk_1a2c96093f85fd123929962c98252daab6c1881da37","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.4806378,"expires_at":1798682079.4806378,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798675479.4806378,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (11, 'wk_1a2c96094539cf2ee7ccc5d39607e2424fa97c82189', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798674879.5711608, NULL, 1798675479.5711608, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2c96094539cf2ee7ccc5d39607e2424fa97c82189","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.5711608,"expires_at":1798682079.5711608,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798675479.5711608,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (8, 'wk_1a2c96093d1f17c540957eee3a3516ffb34089ac460', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798674879.4410481, 1798674879.4520993, NULL, 'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA', 'agent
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
100', '{"id":"wk_1a2c96093d1f17c540957eee3a3516ffb34089ac460","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.4410481,"expires_at":1798682079.4410481,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674879.4520993,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100}},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxMzYxZDUwODIxYzg1ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDkzZDFmMTdjNTQwOTU3ZWVlM2EzNTE2ZmZiMzQwODlhYzQ2MCIsImlhdCI6MTc5ODY3NDg3OSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.bf0DavBa9NPM9FElsgEkTnVRmkzhUgTnB3r-lKkAMX2vNMYDnmtS4XB31uBsAFzccmtdb6YqcQauUjN2B5wNCA","collected_at":null,"askers":1,"asker":"1937c8b5c1c54c3d2f179a46","successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');
INSERT INTO public.wakes VALUES (9, 'wk_1a2c96093e610cb63996209133e3989dc344345727e', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798674879.462669, 1798674879.462669, NULL, NULL, 'agent
done
# report', '{"id":"wk_1a2c96093e610cb63996209133e3989dc344345727e","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798674879.462669,"expires_at":1798674879.462669,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798674879.462669,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxMzYxZDUwODIxYzg1ZGMiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyYzk2MDkzZTYxMGNiNjM5OTYyMDkxMzNlMzk4OWRjMzQ0MzQ1NzI3ZSIsImlhdCI6MTc5ODY3NDg3OSwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.fMLvn8hFlc32tQcf8GeIi3KD-F07J7mrckCId6oieSA8VIFlst4U-u42EGD3B5lFKqRmIDpV0qhKfGgRnTxqBA","collected_at":null,"askers":1,"asker":null,"successor":null,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}');



INSERT INTO public.workspaces VALUES ('ws_default', 1798674817.9814756, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 4);



SELECT pg_catalog.setval('public.events_seq_seq', 36, true);



SELECT pg_catalog.setval('public.signing_keys_seq_seq', 1, true);



SELECT pg_catalog.setval('public.wakes_seq_seq', 11, true);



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




