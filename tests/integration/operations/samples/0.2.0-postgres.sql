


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
    held boolean DEFAULT false NOT NULL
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



INSERT INTO public.alembic_version VALUES ('0005');






INSERT INTO public.conversations VALUES ('8e81331000626eace34aec7c913e706a', 'ws_default', 'c1', 1798704184.0301049, '{"workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"updated_at":1798704184.0301049,"heard_at":1798704184.010684,"state":"ended","last_message":"Done.","turn":null,"stopped":false,"entries":[{"at":1798704184.010684,"state":"ended","by":null,"snapshot":null,"files":null}]}');



INSERT INTO public.deliveries VALUES ('dl_1a2cb1ec98c32774e473a25e4a78abf2e438808bf86', 'wk_1a2cb1ec98c4453dea1ecd918c6e82a07989fab2bd9', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798704122.3138325, 1798704183.4789217, 'd0dfad3b1349b41174eff908d0b804ca8a0960c0518813ca9bd2fc39589a6af4', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fb91352907b041fc1aad020cd5e70b10deecc', 'wk_1a2cb1fb912d02f9cc9fbd14493d8cc7a55c590526c', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798704122.5886583, NULL, '71269c2698b86c0f4389d17954c8b8ec8bcddd014b451060d068ff35471abb67', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fb97d18a99fc8e183d906d9e28518f417b69b', 'wk_1a2cb1fb97df1bf5b7e3eff4e9f21fd8e390ead0433', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798704122.7327821, NULL, 'ba5e0fb2655442e8953461ac20dedc6d46432d3b3225c91b020cce215b330441', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fb95f9983ec1bdb9cb0ed0a8eed786a43bb86', 'wk_1a2cb1fb95f1e06a7450c6feaa04273b4425c38a97c', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798704122.6611235, 1798704183.6983335, '67cfb1d050e6215798e5194bdc18bd7383329f1644450ccb89d09f456fdf0a6e', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fb96cd8aac6ebfb1d8e14575bff694e66ff05', 'wk_1a2cb1fb96be85b112f3be552c557346b167cfe2cd8', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798704122.6817725, 1798704183.7119026, 'b8de18cd0f71937f1f02e32182b3cb1fd20bda9b65dbec1c9dce69e0a816d48c', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fb9b30b67e7bbcd5ce19162528841808e105a', 'wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798704122.756277, 1798704183.7467902, 'c7197901370c65c7f986826575c68cda5a93dd281b3acdd4ab6d176e7255d4f1', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fb9ea418ced3ba025deeb6b072309b9f495af', 'wk_1a2cb1fb9e9814b8e113c11f79844121e891c143aea', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798704122.8186564, 1798704183.806054, '1018a752c103555383747ac09fd9c6b2fd96c9a4ff5180203e9f15013c08a900', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fba4b283ef07c35baf5d633a3e05d290af6f1', 'wk_1a2cb1fba4bbc7643780cd1887abe3598f8b96e9a8a', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798704122.9032576, NULL, '437ac45d21306e1a83bc696f975de52db1e0111e3839ee5fef15f824e0c07317', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fba13805382e315e833eff6a8f827ae4ab7c0', 'wk_1a2cb1fba13d626825e2599b5e03556332db309cc28', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 1, true, false, NULL, NULL, 0, 1798704122.8418052, 1798704183.8411613, 'daed0728a4b10d69b9c25a6e6fd169cf71814e78288ff7eedbfde4b7bce5cd6c', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fba321577df2b8177f1b66928cf4599e32f6b', 'wk_1a2cb1fba32b546217cf396fabf0766c587e1abace2', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798704122.9307275, 0, '47355371d01b1aa15e2d665994ccb9177fa16320a388b2cc449e04fd54e57f4c', 'tok_api_key', '57eacfe12b5925b9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fbae029c6a6432c69074e41e114313146101a', 'wk_1a2cb1fbadf13058bb76d9b6ec1f910bb058d618c3d', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798704123.0487864, 0, '4eba97f4d462e95167b69503af44f9a04c8731676d8be6a187f670adcb279cbe', 'tok_api_key', 'aebe09fafaf942c9', 2, false);
INSERT INTO public.deliveries VALUES ('dl_1a2cb1fbaee0816a4843bece74f7fbb8f93a332ea02', 'wk_1a2cb1fbaeeecc8c36841553e94fe22db404fa7d167', 'dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'telegram', '-4001', 1, 'sent', NULL, 0, true, false, NULL, NULL, 0, 1798704123.067455, NULL, '7718129b218bae384547d136c57c5e7f6b1013e2fb2818ea77dca4af8b5d14d0', 'tok_api_key', '57eacfe12b5925b9', 2, false);



INSERT INTO public.destinations VALUES ('dest_9UTVLiLaR7OF7l39Yoexd_TH4dUiP5a8YFEIXPA6zB0', 'ws_default', 'telegram', 'telegram', '-4001', true, NULL, NULL, 1798704183.5149596, 0, NULL, NULL);



INSERT INTO public.drafts VALUES ('wk_1a2cb1fba4bbc7643780cd1887abe3598f8b96e9a8a', 'telegram -4001 1001', NULL, 'reply', 1798704184.001043, '{"entries":{"0":["Otter"]},"at":1}');



INSERT INTO public.events VALUES (1, 'ws_default', 'wk_1a2cb1ec98c4453dea1ecd918c6e82a07989fab2bd9', 1798704122.2523506, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (2, 'ws_default', 'wk_1a2cb1ec98c4453dea1ecd918c6e82a07989fab2bd9', 1798704122.339338, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (3, 'ws_default', 'wk_1a2cb1ec98c4453dea1ecd918c6e82a07989fab2bd9', 1798704183.481112, '{"kind":"timeout_rejected","by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"detail":{"decision":"reject"}}');
INSERT INTO public.events VALUES (4, 'ws_default', NULL, 1798704183.5465841, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Sam"}}');
INSERT INTO public.events VALUES (5, 'ws_default', NULL, 1798704183.5615573, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"quorum\":2}"}}');
INSERT INTO public.events VALUES (6, 'ws_default', 'wk_1a2cb1fb912d02f9cc9fbd14493d8cc7a55c590526c', 1798704183.5711896, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (7, 'ws_default', 'wk_1a2cb1fb912d02f9cc9fbd14493d8cc7a55c590526c', 1798704183.595745, '{"kind":"voted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve","note":null}}');
INSERT INTO public.events VALUES (8, 'ws_default', 'wk_1a2cb1fb912d02f9cc9fbd14493d8cc7a55c590526c', 1798704183.599957, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (9, 'ws_default', NULL, 1798704183.6077232, '{"kind":"person_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"Zoë"}}');
INSERT INTO public.events VALUES (10, 'ws_default', NULL, 1798704183.6207237, '{"kind":"token_added","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"name":"nightly","severity_floor":"high"}}');
INSERT INTO public.events VALUES (11, 'ws_default', NULL, 1798704183.641096, '{"kind":"policy_changed","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"policy":"{\"timeout_seconds\":7200,\"on_timeout\":\"pause\"}"}}');
INSERT INTO public.events VALUES (12, 'ws_default', 'wk_1a2cb1fb95f1e06a7450c6feaa04273b4425c38a97c', 1798704183.6474807, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (13, 'ws_default', 'wk_1a2cb1fb95f1e06a7450c6feaa04273b4425c38a97c', 1798704183.6672907, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (14, 'ws_default', 'wk_1a2cb1fb96be85b112f3be552c557346b167cfe2cd8', 1798704183.66009, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (15, 'ws_default', 'wk_1a2cb1fb97df1bf5b7e3eff4e9f21fd8e390ead0433', 1798704183.6773167, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (16, 'ws_default', 'wk_1a2cb1fb96be85b112f3be552c557346b167cfe2cd8', 1798704183.689635, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (17, 'ws_default', 'wk_1a2cb1fb95f1e06a7450c6feaa04273b4425c38a97c', 1798704183.6985328, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"done"}}');
INSERT INTO public.events VALUES (18, 'ws_default', 'wk_1a2cb1fb96be85b112f3be552c557346b167cfe2cd8', 1798704183.7120917, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"reply"}}');
INSERT INTO public.events VALUES (19, 'ws_default', 'wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0', 1798704183.7315423, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (20, 'ws_default', 'wk_1a2cb1fb97df1bf5b7e3eff4e9f21fd8e390ead0433', 1798704183.7388294, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (21, 'ws_default', 'wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0', 1798704183.7487025, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"approve"}}');
INSERT INTO public.events VALUES (22, 'ws_default', 'wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0', 1798704183.7487025, '{"kind":"granted","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"grant":"gr_1a2cb1fb9c2f87afa6a03d2a7fb3778bbf8d8486913","until":1798707783.7467902}}');
INSERT INTO public.events VALUES (23, 'ws_default', 'wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0', 1798704183.7657688, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (24, 'ws_default', 'wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0', 1798704183.770368, '{"kind":"collected","by":null,"detail":{}}');
INSERT INTO public.events VALUES (25, 'ws_default', 'wk_1a2cb1fb9e9814b8e113c11f79844121e891c143aea', 1798704183.7862163, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (26, 'ws_default', 'wk_1a2cb1fb9e9814b8e113c11f79844121e891c143aea', 1798704183.8067548, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"submit"}}');
INSERT INTO public.events VALUES (27, 'ws_default', 'wk_1a2cb1fb9e9814b8e113c11f79844121e891c143aea', 1798704183.8265605, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (28, 'ws_default', 'wk_1a2cb1fba13d626825e2599b5e03556332db309cc28', 1798704183.8273075, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (29, 'ws_default', 'wk_1a2cb1fba13d626825e2599b5e03556332db309cc28', 1798704183.8413444, '{"kind":"resolved","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"detail":{"decision":"edited"}}');
INSERT INTO public.events VALUES (30, 'ws_default', 'wk_1a2cb1fba13d626825e2599b5e03556332db309cc28', 1798704183.8528192, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (31, 'ws_default', 'wk_1a2cb1fba32b546217cf396fabf0766c587e1abace2', 1798704183.8587942, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (32, 'ws_default', 'wk_1a2cb1fba4bbc7643780cd1887abe3598f8b96e9a8a', 1798704183.8839886, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (33, 'ws_default', 'wk_1a2cb1fba4bbc7643780cd1887abe3598f8b96e9a8a', 1798704183.9083495, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (34, 'ws_default', 'wk_1a2cb1fba32b546217cf396fabf0766c587e1abace2', 1798704183.9356081, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (35, 'ws_default', 'wk_1a2cb1fbadf13058bb76d9b6ec1f910bb058d618c3d', 1798704184.0325139, '{"kind":"notified","by":null,"detail":{}}');
INSERT INTO public.events VALUES (36, 'ws_default', 'wk_1a2cb1fbadf13058bb76d9b6ec1f910bb058d618c3d', 1798704184.0538166, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');
INSERT INTO public.events VALUES (37, 'ws_default', 'wk_1a2cb1fbaeeecc8c36841553e94fe22db404fa7d167', 1798704184.0468345, '{"kind":"asked","by":null,"detail":{}}');
INSERT INTO public.events VALUES (38, 'ws_default', 'wk_1a2cb1fbaeeecc8c36841553e94fe22db404fa7d167', 1798704184.0730755, '{"kind":"delivery_sent","by":null,"detail":{"channel":"telegram","error":null}}');



INSERT INTO public.grants VALUES ('gr_1a2cb1fb9c2f87afa6a03d2a7fb3778bbf8d8486913', 'ws_default', 'rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE', 1798707783.7467902, '{"id":"gr_1a2cb1fb9c2f87afa6a03d2a7fb3778bbf8d8486913","workspace_id":"ws_default","wake_id":"wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0","token_id":"tok_api_key","agent":"agent","command":"git push --force","by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"expires_at":1798707783.7467902}');



INSERT INTO public.idempotency_keys VALUES ('3umkFcAeWKcnQ9KvhW74dXf2vlmy8y8uIOH9-QzLjK8', 'wk_1a2cb1fbaeeecc8c36841553e94fe22db404fa7d167', 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew');






INSERT INTO public.marks VALUES ('caught up telegram', '1798704183.3755713', NULL);
INSERT INTO public.marks VALUES ('seen telegram -4001 13', '', 1802592183.9930038);
INSERT INTO public.marks VALUES ('channel telegram offset:83776f0d720cbb43', '502 1798704123', NULL);



INSERT INTO public.messages VALUES ('dl_1a2cb1ec98c32774e473a25e4a78abf2e438808bf86', 'card', '1');
INSERT INTO public.messages VALUES ('dl_1a2cb1fb91352907b041fc1aad020cd5e70b10deecc', 'card', '2');
INSERT INTO public.messages VALUES ('dl_1a2cb1fb95f9983ec1bdb9cb0ed0a8eed786a43bb86', 'card', '3');
INSERT INTO public.messages VALUES ('dl_1a2cb1fb96cd8aac6ebfb1d8e14575bff694e66ff05', 'card', '4');
INSERT INTO public.messages VALUES ('dl_1a2cb1fb97d18a99fc8e183d906d9e28518f417b69b', 'picture', '5');
INSERT INTO public.messages VALUES ('dl_1a2cb1fb97d18a99fc8e183d906d9e28518f417b69b', 'card', '6');
INSERT INTO public.messages VALUES ('dl_1a2cb1fb9b30b67e7bbcd5ce19162528841808e105a', 'card', '7');
INSERT INTO public.messages VALUES ('dl_1a2cb1fb9ea418ced3ba025deeb6b072309b9f495af', 'card', '8');
INSERT INTO public.messages VALUES ('dl_1a2cb1fba13805382e315e833eff6a8f827ae4ab7c0', 'card', '9');
INSERT INTO public.messages VALUES ('dl_1a2cb1fba4b283ef07c35baf5d633a3e05d290af6f1', 'card', '10');
INSERT INTO public.messages VALUES ('dl_1a2cb1fba321577df2b8177f1b66928cf4599e32f6b', 'card', '11');
INSERT INTO public.messages VALUES ('dl_1a2cb1fba4b283ef07c35baf5d633a3e05d290af6f1', 'sheet 1001', '14');
INSERT INTO public.messages VALUES ('dl_1a2cb1fbae029c6a6432c69074e41e114313146101a', 'card', '15');
INSERT INTO public.messages VALUES ('dl_1a2cb1fbaee0816a4843bece74f7fbb8f93a332ea02', 'card', '16');



INSERT INTO public.passes VALUES ('15853782b274464212c1f755461bf167774e995825b7a17fc11c5c86fd52d5a0', 'owner_key', 'person_owner', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('414eaee7efb3481a2d5a1f0a64919ded455e9946ab086ab4314037ede3ae12ff', 'key', 'person_1a2cb1fb8f6ab3d7fa52dad178ee4bd8974d594cc4a', NULL, NULL, NULL);
INSERT INTO public.passes VALUES ('197a6c2f89c63e5166488831d468fb61b8316488e28bdd784bc2a3c022de2a31', 'key', 'person_1a2cb1fb935e75473457d34f52157b5ced98e6e964f', NULL, NULL, NULL);



INSERT INTO public.people VALUES ('person_owner', 'ws_default', 'Owner', 'owner', 1798704122.1545413);
INSERT INTO public.people VALUES ('person_1a2cb1fb8f6ab3d7fa52dad178ee4bd8974d594cc4a', 'ws_default', 'Sam', 'member', 1798704183.5424747);
INSERT INTO public.people VALUES ('person_1a2cb1fb935e75473457d34f52157b5ced98e6e964f', 'ws_default', 'Zoë', 'member', 1798704183.6055381);



INSERT INTO public.pictures VALUES ('wk_1a2cb1fb97df1bf5b7e3eff4e9f21fd8e390ead0433', 'image/png', 4, 3, '\x89504e470d0a1a0a0000000d49484452000000040000000308020000003b9639910000001449444154789c6364686860800126062480c20100251c0106e88a047a0000000049454e44ae426082');






INSERT INTO public.signing_keys VALUES (1, '01a988de832c25ca', '{"x": "Abfuua7FdKZUs9c6vkDHC__o0A-BXRMn6XuwK1_RNVM", "kty": "OKP", "crv": "Ed25519", "kid": "01a988de832c25ca", "alg": "EdDSA", "use": "sig"}', '_c_dMTCcJJK7d1RfMZwVHCH5Oob3KkDNLIV1hejl4LHnFaqnvvcsGvlMQG-H3GnWetLUl_yzdSC8uAROjyLpuCQmnjoWCp48LyoSrUyxYjc=');



INSERT INTO public.tokens VALUES ('tok_api_key', 'ws_default', 'agent', NULL, 1798704122.1545413, '12c467d2c5cf446e0f7081d7999b32137b04a8aa5da1385afc98bb8e11147c0b', NULL);
INSERT INTO public.tokens VALUES ('tok_1a2cb1fb9455418cc499a6d67978d4e85c870d62563', 'ws_default', 'nightly', 'high', 1798704183.621523, '20f1c7c5cd845a423d2e64e4a8c34456e5c9e4831328d4143306fef9866fc85d', NULL);



INSERT INTO public.wakes VALUES (1, 'wk_1a2cb1ec98c4453dea1ecd918c6e82a07989fab2bd9', 'ws_default', 'tok_api_key', 'timeout_rejected', 'medium', 'agent', NULL, 1798704122.252053, 1798704183.4789217, NULL, NULL, 'agent
in a hurry?
policy', '{"id":"wk_1a2cb1ec98c4453dea1ecd918c6e82a07989fab2bd9","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"59Y5JFdb371ybodsdiaT1QYfh0BNWaYyG_EszgHMAaY","request":{"question":"In a hurry?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704122.252053,"expires_at":1798704182.252053,"shortened":true,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"timeout_rejected","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704183.4789217,"by":{"kind":"policy","name":"policy","channel":null,"person_id":null,"destination_id":null},"decision":"reject","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxYTk4OGRlODMyYzI1Y2EiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZWM5OGM0NDUzZGVhMWVjZDkxOGM2ZTgyYTA3OTg5ZmFiMmJkOSIsImlhdCI6MTc5ODcwNDE4Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InRpbWVvdXRfcmVqZWN0ZWQiLCJkZWNpc2lvbiI6InJlamVjdCIsImRlY2lkZWRfYnkiOnsia2luZCI6InBvbGljeSIsIm5hbWUiOiJwb2xpY3kiLCJjaGFubmVsIjpudWxsfSwiYXBwcm92ZXJzIjpbXSwic2V2ZXJpdHkiOiJtZWRpdW0iLCJhY3Rpb24iOm51bGwsImFza19obWFjIjpudWxsLCJyZXF1ZXN0X3NoYTI1NiI6ImJkNjdmZjJiMDE1NGFhOWZjOGFiZGEyZDIzMmFlZDNkMTY0NzE0OTQxOWU5M2QxOGM1ODA1MTU5NGI2ZTFjOTYiLCJhbnN3ZXJfc2hhMjU2IjpudWxsLCJ2YWx1ZXNfc2hhMjU2IjpudWxsLCJub3RlX3NoYTI1NiI6bnVsbH0.3mC_bbkchaAHS_QLen7mYA1AaT9yEtUu3ED_z18_diXy6P-G7-kXl3CiG6ll8IWKjoHOiIKoqplbBsO1lqZTCg","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":1798704182.252053}', NULL, NULL);
INSERT INTO public.wakes VALUES (2, 'wk_1a2cb1fb912d02f9cc9fbd14493d8cc7a55c590526c', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798704183.5707996, NULL, 1798704783.5707996, 'S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA', 'agent
both of you?', '{"id":"wk_1a2cb1fb912d02f9cc9fbd14493d8cc7a55c590526c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"S-uTL0DzblsK730OlM_4Yykg72eMkhJ_in8f6u_lLUA","request":{"question":"Both of you?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":86400,"on_timeout":"reject","remind_every_seconds":600,"ladder":[],"quorum":2,"quiet_hours":null},"created_at":1798704183.5707996,"expires_at":1798790583.5707996,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":1,"steps_rung":1,"step_at":null,"remind_at":1798704783.5707996,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[{"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"option_id":"approve","note":null}],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":"f6ba6078a07c486ad1ae514a","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (5, 'wk_1a2cb1fb97df1bf5b7e3eff4e9f21fd8e390ead0433', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798704183.6770818, NULL, 1798704783.6770818, 'xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4', 'agent
like this?', '{"id":"wk_1a2cb1fb97df1bf5b7e3eff4e9f21fd8e390ead0433","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"xgKjnDq0yaijGFVOha1itIIj44oteKeI4N0yMm3Lqk4","request":{"question":"Like this?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":"df589807954817cf4ace8206be90444987c33939d90c9bebd45a854d0a3ed77b","text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704183.6770818,"expires_at":1798711383.6770818,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798704783.6770818,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (3, 'wk_1a2cb1fb95f1e06a7450c6feaa04273b4425c38a97c', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798704183.6471784, 1798704183.6983335, NULL, '3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI', 'agent
tab	here, \n, \., ''quotes'', 100% and 𝄞?
done
tab	here, \n, \., ''quotes'', 100% and 𝄞?
owner', '{"id":"wk_1a2cb1fb95f1e06a7450c6feaa04273b4425c38a97c","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"3jFsQdN-lsaxqtczG8MCZepMqXDS4o31mEvdLZeFNcI","request":{"question":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":"-old\r\n+new\n","command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704183.6471784,"expires_at":1798711383.6471784,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704183.6983335,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"done","answer":"Done","note":"Tab\there, \\N, \\., ''quotes'', 100% and 𝄞?","approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxYTk4OGRlODMyYzI1Y2EiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmI5NWYxZTA2YTc0NTBjNmZlYWEwNDI3M2I0NDI1YzM4YTk3YyIsImlhdCI6MTc5ODcwNDE4Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJkb25lIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMzJjYTIyZTVmM2VmZjdmMmYzYTA2NTFmYjM0NTYwYzNiMjVhNDA3ZTY1ODY5ZjFmN2I2MjcxYjE1ZDEyMGRmMyIsImFuc3dlcl9zaGEyNTYiOiIxMWE2NzY3ZDU2NzRjN2U0NWY3ZTAwZGM1MjU3NjIyNzViM2E0ODQ5MWFkNjA0NTQyN2QyNjA5Y2M0OTZjNTE2IiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOiIzNzFmYzlhNDA3MGJkZWU0MTkyMTA4NTBmZWFlMmM4NjNhM2NkYmQ3MjJjZjk2ZGY5NWUwNjQ2ZGM0MjI3ZjU5In0.xTgx12f9jG8KYWEcUEe8_JRpFRaBFp5KUVTslojJyVoNpEvK_DMDt42VEp4_clzBj1zWpKN39Hvf8Nfg6akYBA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (4, 'wk_1a2cb1fb96be85b112f3be552c557346b167cfe2cd8', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798704183.6598313, 1798704183.7119026, 1798707783.7119026, NULL, 'agent
the code?
owner', '{"id":"wk_1a2cb1fb96be85b112f3be552c557346b167cfe2cd8","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"The code?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":true,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704183.6598313,"expires_at":1798711383.6598313,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704183.7119026,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"reply","answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":"tVV8tV9_gbAggFD1tJRCEjo7Zhbwxw==","cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxYTk4OGRlODMyYzI1Y2EiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmI5NmJlODViMTEyZjNiZTU1MmM1NTczNDZiMTY3Y2ZlMmNkOCIsImlhdCI6MTc5ODcwNDE4Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJyZXBseSIsImRlY2lkZWRfYnkiOnsia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSJ9LCJhcHByb3ZlcnMiOltdLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiOTI4YmRmZjAyMmI3ZDMyNTEwNWJlMjY5ZWI4MGUxZDcxMDY5Y2NiYWE4OThiOTg0Mzc1YTM5Yjg2NTNhOWJhMiIsImFuc3dlcl9zaGEyNTYiOm51bGwsInZhbHVlc19zaGEyNTYiOm51bGwsIm5vdGVfc2hhMjU2IjpudWxsfQ.cKkQPPcCUAHOLH-YebGPBEuRi17rxlTsOqhDKs0laVNP-kwVaL_jswXeqF5OaFm11EL9HLw0aLIM8SnKMKJ3Cw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (6, 'wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798704183.7295556, 1798704183.7467902, NULL, NULL, 'agent
run?
git push --force
approve
owner', '{"id":"wk_1a2cb1fb9b156414d26a5539ca6817f5d55869e05b0","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"rX_KjHaa-KkxLMt550_5qUtmRFu1wghH8rBGFMtJvwE","request":{"question":"Run?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":{"text":"git push --force","cwd":"/project","reason":"Rewrites history","target":null,"once":null},"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704183.7295556,"expires_at":1798711383.7295556,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704183.7467902,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"approve","answer":"Approve","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":true,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxYTk4OGRlODMyYzI1Y2EiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmI5YjE1NjQxNGQyNmE1NTM5Y2E2ODE3ZjVkNTU4NjllMDViMCIsImlhdCI6MTc5ODcwNDE4Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJhcHByb3ZlIiwiZGVjaWRlZF9ieSI6eyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIn0sImFwcHJvdmVycyI6W3sia2luZCI6Imh1bWFuIiwibmFtZSI6Ik93bmVyIiwiY2hhbm5lbCI6ImFwaSIsImlkIjoicGVyc29uX293bmVyIn1dLCJzZXZlcml0eSI6Im1lZGl1bSIsImFjdGlvbiI6bnVsbCwiYXNrX2htYWMiOm51bGwsInJlcXVlc3Rfc2hhMjU2IjoiMDMyNWU3NGVkYWZiNjYyMmY4OGMyMGVlYjVmZGMyNjQ3ZDA3Y2RmMGJmYTNhMjgwN2VjZGZkOWJmMWJhZDJiOCIsImFuc3dlcl9zaGEyNTYiOiI2MDA3YWNiZTMwYjJjZDk4NzAzZTgzMzUwZWE2NjVjMDYwMDlmY2Q1MWYyNmRkNzNiMzA5Mjk0MjM1ZjQ1ZjIxIiwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.piVHez40zCpz2dHM8SexuglRFSPXTyp1tfwAShFon-tId11IdJYnP7jruc9i6G9pDTMECP7MHoHrY46ZbwdEBw","collected_at":1798704183.7702897,"askers":1,"asker":"784d46aa1817980ae0c0e517","successor":null,"at_desk":false,"outdated":false,"waited_until":1798704183.7295556,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (8, 'wk_1a2cb1fba13d626825e2599b5e03556332db309cc28', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798704183.827086, 1798704183.8411613, NULL, 'NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA', 'agent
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
100', '{"id":"wk_1a2cb1fba13d626825e2599b5e03556332db309cc28","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"NQGjuph3hC1JzkwS920zkhib8fPCr-JC8Ji_opLDBgA","request":{"question":"Refund?","severity":"medium","options":[{"id":"approve","label":"Approve","summary":null,"recommended":false},{"id":"reject","label":"Reject","summary":null,"recommended":false}],"confirm":true,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":{"name":"refund","arguments":{"order":"A-1042","euros":250,"reason":"The parcel arrived wet.\nThe customer sent photos.","items":[{"sku":"lamp-7","count":2}]},"editable":["euros","reason"]},"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704183.827086,"expires_at":1798711383.827086,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704183.8411613,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"edited","answer":"Edited","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"euros":100},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxYTk4OGRlODMyYzI1Y2EiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmJhMTNkNjI2ODI1ZTI1OTliNWUwMzU1NjMzMmRiMzA5Y2MyOCIsImlhdCI6MTc5ODcwNDE4Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJlZGl0ZWQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3ZDg2NDc5ZGM1ZDI1ZTE5MDMzZTQ5MTVlMWQ2ZTIwMWU5Nzc1MDVmNDY0YjVmYjVkYjUyNGUzYzM3NTI5NjE4IiwiYW5zd2VyX3NoYTI1NiI6IjcxMTdmMDgwNzEyOTQ5M2ZkMWY0ZDY5NDIzNDBkNTVlODI5ODBlZjBhODJiZjYyOTg3MTgyOTY2NjgyNGM3YjMiLCJ2YWx1ZXNfc2hhMjU2IjoiMjgxNDI3NmQyZWM0NzM0ZWEwZjJhMTllYWEyYzQyMTM5YTEzN2RkMjRmY2Q2ZjBkYTA3NGI5ZTNkNmJlZTIxMyIsIm5vdGVfc2hhMjU2IjpudWxsfQ.CVFdb1Km3C2HjhuP-muzH4C68NEateW89ETxyvjrDHpgjGgffAOekcUhupaLnp3WvoeVr--LM7Ykjk5LIPrHAQ","collected_at":null,"askers":1,"asker":"e4b4bc23fd1b15fcc637514b","successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (11, 'wk_1a2cb1fbadf13058bb76d9b6ec1f910bb058d618c3d', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798704184.031928, 1798704184.031928, NULL, NULL, 'agent
done.
project (main) on laptop #d0f6', '{"id":"wk_1a2cb1fbadf13058bb76d9b6ec1f910bb058d618c3d","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done.","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":true,"conversation":{"id":"c1","name":null,"host":"laptop","cwd":"/project","branch":"main"},"stall":{"kind":"turn","keyboard":false,"hold_seconds":0,"silent":false,"reason":null},"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704184.031928,"expires_at":1798704184.031928,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704184.031928,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxYTk4OGRlODMyYzI1Y2EiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmJhZGYxMzA1OGJiNzZkOWI2ZWMxZjkxMGJiMDU4ZDYxOGMzZCIsImlhdCI6MTc5ODcwNDE4NCwid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiJkMGRkYzU0MWFiMDI1NDRlNTY4Nzc2MmNkZmFiN2RlMDQ5Yjk2YzMwNzdjYmU1MTVkNjNjYTg4NDU1ODI0ODg4IiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.u8eKZ2Ct7mVvfPbeVN1aLvZ1QXlZUdHmS-Ebc-HbmVPt8ujhrzaWgu9kpzB_1Wc0TvK_mqyOD6srUYoq0EMPDA","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":true,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', '8e81331000626eace34aec7c913e706a', NULL);
INSERT INTO public.wakes VALUES (7, 'wk_1a2cb1fb9e9814b8e113c11f79844121e891c143aea', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798704183.7859697, 1798704183.806054, NULL, 'OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ', 'agent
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
announce', '{"id":"wk_1a2cb1fb9e9814b8e113c11f79844121e891c143aea","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OqP2M4DG0UCcpGtzJMGJPrszQKo-i8A5Y5TjeDVwxtQ","request":{"question":"How?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704183.7859697,"expires_at":1798711383.7859697,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":1,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704183.806054,"by":{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null},"decision":"submit","answer":"Submitted","note":null,"approvers":[{"kind":"human","name":"Owner","channel":"api","person_id":"person_owner","destination_id":null}],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":{"name":"Otter","regions":["eu","asia"],"replicas":3,"speed":"now","announce":false},"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxYTk4OGRlODMyYzI1Y2EiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmI5ZTk4MTRiOGUxMTNjMTFmNzk4NDQxMjFlODkxYzE0M2FlYSIsImlhdCI6MTc5ODcwNDE4Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOiJzdWJtaXQiLCJkZWNpZGVkX2J5Ijp7ImtpbmQiOiJodW1hbiIsIm5hbWUiOiJPd25lciIsImNoYW5uZWwiOiJhcGkifSwiYXBwcm92ZXJzIjpbeyJraW5kIjoiaHVtYW4iLCJuYW1lIjoiT3duZXIiLCJjaGFubmVsIjoiYXBpIiwiaWQiOiJwZXJzb25fb3duZXIifV0sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI5MmQ5YTFjOWRkNjkxMTRkM2JmZTFhY2ZjMWZjYWMzNzJjZWRhMjE3YWI2ZjliYjc5N2I3ZDVlYmNhYWQ4OGMzIiwiYW5zd2VyX3NoYTI1NiI6IjY0OTAwNDQwYThjOWE1ZWRhMzM1YjEyNGI5ODI0YWE0ZjE0ZjJjMjgwMDk3ZDU1NTY0OThkMjc2ZjYwZWNkZjEiLCJ2YWx1ZXNfc2hhMjU2IjoiMmUzYzNlZjEwNTljNjBjN2U4Y2I3MGNmM2E2NmNhZDEwMjYxZDlkYjdhNTVkMjQ4YjUzMDVlNjY0OTg3ZWIwYSIsIm5vdGVfc2hhMjU2IjpudWxsfQ.61d-9T_I8MuCLtQgS1wIvpda1D46J4B_MwM34cDYvaILpHAQTjPId-xsUnCJHv4xv_uUfLvZYadHsKHE7tUeDQ","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (9, 'wk_1a2cb1fba32b546217cf396fabf0766c587e1abace2', 'ws_default', 'tok_api_key', 'resolved', 'medium', 'agent', NULL, 1798704183.858532, 1798704183.858532, NULL, NULL, 'agent
done
# report', '{"id":"wk_1a2cb1fba32b546217cf396fabf0766c587e1abace2","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":null,"request":{"question":"Done","severity":"medium","options":[],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":"# Report","form":null,"tool":null,"notice":true,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704183.858532,"expires_at":1798704183.858532,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"resolved","revision":0,"steps_rung":1,"step_at":null,"remind_at":null,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":{"at":1798704183.858532,"by":null,"decision":null,"answer":null,"note":null,"approvers":[],"by_threshold":false,"granted":false,"sealed":null,"cause":null,"values":null,"unheard":false},"receipt":"eyJhbGciOiJFZERTQSIsImtpZCI6IjAxYTk4OGRlODMyYzI1Y2EiLCJ0eXAiOiJKV1QifQ.eyJpc3MiOiJodHRwczovL3NheXNvLmV4YW1wbGUuY29tIiwic3ViIjoid2tfMWEyY2IxZmJhMzJiNTQ2MjE3Y2YzOTZmYWJmMDc2NmM1ODdlMWFiYWNlMiIsImlhdCI6MTc5ODcwNDE4Mywid29ya3NwYWNlIjoid3NfZGVmYXVsdCIsInN0YXR1cyI6InJlc29sdmVkIiwiZGVjaXNpb24iOm51bGwsImRlY2lkZWRfYnkiOm51bGwsImFwcHJvdmVycyI6W10sInNldmVyaXR5IjoibWVkaXVtIiwiYWN0aW9uIjpudWxsLCJhc2tfaG1hYyI6bnVsbCwicmVxdWVzdF9zaGEyNTYiOiI3MjE2YzczNzIzNDM4NmZhMWFiZGYyNzc2YzdjNzY1YTIyYWEwM2I5ZjIyYjEwOTYxMmFjN2MyNWViYzBhMmExIiwiYW5zd2VyX3NoYTI1NiI6bnVsbCwidmFsdWVzX3NoYTI1NiI6bnVsbCwibm90ZV9zaGEyNTYiOm51bGx9.Wv1vS8OhWW0tfGlseIOYHyPovxIOzc8HgNwefkwD63w1ABjcwx1Vpt94gaeKb-TwNV66XdKgDwe33j2V5J5pAw","collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (10, 'wk_1a2cb1fba4bbc7643780cd1887abe3598f8b96e9a8a', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798704183.8837175, NULL, 1798704783.8837175, 'OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo', 'agent
and how now?
release name
regions
replicas
speed
budget
announce it', '{"id":"wk_1a2cb1fba4bbc7643780cd1887abe3598f8b96e9a8a","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"OCKOCxgpAKWsaGHtfZ1QnttU4dyjKlKnKOtgDeV-Rqo","request":{"question":"And how now?","severity":"medium","options":[{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":{"type":"object","properties":{"name":{"type":"string","title":"Release name","maxLength":20},"regions":{"type":"array","title":"Regions","description":"Where it goes first.","items":{"type":"string","enum":["eu","us","asia","africa","oceania"]},"minItems":1},"replicas":{"type":"integer","title":"Replicas","minimum":1,"maximum":9,"default":2},"speed":{"type":"string","title":"Speed","oneOf":[{"const":"slow","title":"Slowly","description":"A tenth of the traffic each hour."},{"const":"now","title":"At once"}]},"budget":{"type":"number","title":"Budget","exclusiveMinimum":0},"announce":{"type":"boolean","title":"Announce it"}},"required":["name","regions","replicas","announce"]},"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704183.8837175,"expires_at":1798711383.8837175,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798704783.8837175,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);
INSERT INTO public.wakes VALUES (12, 'wk_1a2cb1fbaeeecc8c36841553e94fe22db404fa7d167', 'ws_default', 'tok_api_key', 'pending', 'medium', 'agent', NULL, 1798704184.0465865, NULL, 1798704784.0465865, 'JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew', 'agent
only once?', '{"id":"wk_1a2cb1fbaeeecc8c36841553e94fe22db404fa7d167","workspace_id":"ws_default","token_id":"tok_api_key","agent":"agent","digest":"JP6lQfE-rqf5Jzd7Xizem9hfLE9KOHye0WD-fJ3siew","request":{"question":"Only once?","severity":"medium","options":[{"id":"done","label":"Done","summary":null,"recommended":false},{"id":"skip","label":"Skip","summary":null,"recommended":false}],"confirm":false,"secret":false,"agent_name":null,"domain":null,"context_summary":null,"diff_snippet":null,"command":null,"image":null,"text":null,"script":null,"document":null,"form":null,"tool":null,"notice":null,"conversation":null,"stall":null,"rule":null},"terms":{"threshold":"low","timeout_seconds":7200,"on_timeout":"pause","remind_every_seconds":600,"ladder":[],"quorum":1,"quiet_hours":null},"created_at":1798704184.0465865,"expires_at":1798711384.0465865,"shortened":false,"action":null,"thread":null,"redactions":0,"ignored":[],"ask_hmac":null,"stated_digest":null,"status":"pending","revision":0,"steps_rung":1,"step_at":null,"remind_at":1798704784.0465865,"reminders":0,"hush":null,"held":null,"acked_by":null,"resting_until":0.0,"votes":[],"comments":[],"outcome":null,"receipt":null,"collected_at":null,"askers":1,"asker":null,"successor":null,"at_desk":false,"outdated":false,"waited_until":null,"asker_leaves_at":null,"agents_deadline":null}', NULL, NULL);



INSERT INTO public.workspaces VALUES ('ws_default', 1798704122.1545413, NULL, '{"timeout_seconds":7200,"on_timeout":"pause"}', '{}', 4, 0);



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




