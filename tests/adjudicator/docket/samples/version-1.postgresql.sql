CREATE TABLE public.cases (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    digest text NOT NULL,
    name text,
    content text NOT NULL
);
CREATE SEQUENCE public.cases_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.cases_id_seq OWNED BY public.cases.id;
CREATE TABLE public.docket_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.job_lines (
    job_id integer NOT NULL,
    number integer NOT NULL,
    content text NOT NULL
);
CREATE TABLE public.jobs (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    done integer NOT NULL,
    attempts integer NOT NULL,
    total integer,
    updated timestamp without time zone NOT NULL,
    error text,
    result text,
    request text NOT NULL
);
CREATE SEQUENCE public.jobs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;
CREATE TABLE public.judgments (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    ruling_id integer NOT NULL,
    content text NOT NULL
);
CREATE SEQUENCE public.judgments_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.judgments_id_seq OWNED BY public.judgments.id;
CREATE TABLE public.memories (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    digest text NOT NULL,
    owner text NOT NULL,
    store text NOT NULL,
    key text NOT NULL,
    trial text NOT NULL,
    content text NOT NULL
);
CREATE SEQUENCE public.memories_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.memories_id_seq OWNED BY public.memories.id;
CREATE TABLE public.model_calls (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    ruling_id integer,
    role text NOT NULL,
    model text NOT NULL,
    prompt text NOT NULL,
    reply text,
    prompt_tokens integer NOT NULL,
    completion_tokens integer NOT NULL,
    cost double precision,
    seconds double precision NOT NULL,
    cached boolean NOT NULL,
    error text
);
CREATE SEQUENCE public.model_calls_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.model_calls_id_seq OWNED BY public.model_calls.id;
CREATE TABLE public.precedent_articles (
    article text NOT NULL,
    precedent_id integer NOT NULL
);
CREATE TABLE public.precedents (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    digest text NOT NULL,
    edition text NOT NULL,
    pack text NOT NULL,
    name text,
    judged date,
    profile text NOT NULL,
    narrative text NOT NULL
);
CREATE SEQUENCE public.precedents_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.precedents_id_seq OWNED BY public.precedents.id;
CREATE TABLE public.rulings (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    case_id integer NOT NULL,
    pack text NOT NULL,
    verdicts text NOT NULL,
    result text NOT NULL
);
CREATE SEQUENCE public.rulings_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.rulings_id_seq OWNED BY public.rulings.id;
CREATE TABLE public.shifts (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    ruling_id integer NOT NULL,
    transcript_id integer,
    before text NOT NULL,
    after text NOT NULL,
    changed boolean NOT NULL,
    calls integer NOT NULL,
    tokens integer NOT NULL,
    cost double precision,
    seconds double precision NOT NULL,
    gold_agreed boolean,
    details text NOT NULL
);
CREATE SEQUENCE public.shifts_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.shifts_id_seq OWNED BY public.shifts.id;
CREATE TABLE public.sign_offs (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    ruling_id integer NOT NULL,
    person text NOT NULL,
    note text NOT NULL,
    agrees boolean NOT NULL
);
CREATE SEQUENCE public.sign_offs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sign_offs_id_seq OWNED BY public.sign_offs.id;
CREATE TABLE public.transcripts (
    id integer NOT NULL,
    created timestamp without time zone NOT NULL,
    kind text NOT NULL,
    name text,
    ruling_id integer,
    content text NOT NULL
);
CREATE SEQUENCE public.transcripts_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.transcripts_id_seq OWNED BY public.transcripts.id;
ALTER TABLE ONLY public.cases ALTER COLUMN id SET DEFAULT nextval('public.cases_id_seq'::regclass);
ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);
ALTER TABLE ONLY public.judgments ALTER COLUMN id SET DEFAULT nextval('public.judgments_id_seq'::regclass);
ALTER TABLE ONLY public.memories ALTER COLUMN id SET DEFAULT nextval('public.memories_id_seq'::regclass);
ALTER TABLE ONLY public.model_calls ALTER COLUMN id SET DEFAULT nextval('public.model_calls_id_seq'::regclass);
ALTER TABLE ONLY public.precedents ALTER COLUMN id SET DEFAULT nextval('public.precedents_id_seq'::regclass);
ALTER TABLE ONLY public.rulings ALTER COLUMN id SET DEFAULT nextval('public.rulings_id_seq'::regclass);
ALTER TABLE ONLY public.shifts ALTER COLUMN id SET DEFAULT nextval('public.shifts_id_seq'::regclass);
ALTER TABLE ONLY public.sign_offs ALTER COLUMN id SET DEFAULT nextval('public.sign_offs_id_seq'::regclass);
ALTER TABLE ONLY public.transcripts ALTER COLUMN id SET DEFAULT nextval('public.transcripts_id_seq'::regclass);
INSERT INTO public.cases VALUES (1, '2026-12-25 18:23:29.816657', 'ecab99f8da29a498e82beafcac80bae96a7e2ba2752eaefe93ebc656502708c1', '码头-1', '{"id":"码头-1","date":"2020-06-01","narrative":"Ada took the fishmonger''s cash box.","facts":[{"actor":"Ada","action":"steal","conditions":{"value":5000}}]}');
INSERT INTO public.docket_version VALUES ('1');
INSERT INTO public.job_lines VALUES (1, 0, '{"error":"no facts"}');
INSERT INTO public.jobs VALUES (1, '2026-12-25 18:23:29.876731', 'batch', 'running', 1, 1, 2, '2026-12-25 18:23:29.890667', NULL, NULL, '{"cases":[{},{}]}');
INSERT INTO public.judgments VALUES (1, '2026-12-25 18:23:29.84673', 1, '{"format_version":1,"draft":true,"case":"码头-1","pack":{"name":"town","digest":"e115f0ddb44fc687ecd86c8896bf380a7d3a0b691af66269c8529c9bcf9a0734"},"language":"en","model":null,"decisions":[{"verdict":"guilty","articles":["10"],"counts":[],"sentence":{"sanction":"prison","months":11,"probation_months":null,"added":[{"sanction":"fine","amount":100}]},"reasons":"The facts meet every element of Article 10, so Ada is guilty of theft. The sentence reflects the nature and circumstances of the offence.","name":"Ada","charges":["theft"]}],"precedents":[{"defendant":"Ada","id":1,"case":"earlier","judged":"2019-05-06","name":"Bea","charges":["theft"],"articles":["10"],"brackets":["10/1"],"sentence":{"sanction":"prison","months":9.0,"probation_months":null,"fine":200.0},"excerpt":"Bea emptied the till.","match":{"articles":1.0,"bracket":1.0,"facts":0.9,"text":0.0}}],"blocks":[{"kind":"notice","text":"DRAFT. This has no legal effect until a judge has reviewed and signed it. Square brackets mark what is to be filled in."},{"kind":"court","text":"[Name of the court]"},{"kind":"title","text":"Judgment"},{"kind":"number","text":"Case 码头-1"},{"kind":"paragraph","text":"Prosecution: [name]."},{"kind":"paragraph","text":"Defendant: Ada."},{"kind":"paragraph","text":"The case was heard under The Town Code. [Date and manner of the hearing.]"},{"kind":"heading","text":"Facts"},{"kind":"paragraph","text":"The court finds as follows. Ada took the fishmonger''s cash box."},{"kind":"paragraph","text":"Act of Ada on 1 June 2020: steal (value: 5000)."},{"kind":"paragraph","text":"[The evidence on which these facts rest.]"},{"kind":"heading","text":"Reasons"},{"kind":"paragraph","text":"The facts meet every element of Article 10, so Ada is guilty of theft. The sentence reflects the nature and circumstances of the offence."},{"kind":"heading","text":"Order"},{"kind":"paragraph","text":"Under Article 10 of The Town Code, the court orders:"},{"kind":"order","text":"Ada is convicted of theft, and sentenced to prison for 11 months, with a fine of 100 coins."},{"kind":"paragraph","text":"[The right of appeal, and its time limit.]"},{"kind":"signature","text":"Judge: [signature]"},{"kind":"signature","text":"[Date]"},{"kind":"annex","text":"Notes for the reviewer (not part of the judgment)"},{"kind":"item","text":"A template wrote this draft from the ruling; no language model took part. Pack town e115f0ddb44f."},{"kind":"item","text":"Ada: statutory range custody 1 month to 6 months or prison 6 months to 3 years; lawful range custody 1 month to 6 months or prison 6 months to 3 years; the ruling recommends prison 11 months; fine 100 coins."},{"kind":"item","text":"Ada: similar case earlier (theft), sentence prison 9 months; fine 200 coins."}],"audit":{"days":["2026-12-25"],"citations":[],"charges":[],"quotations":[],"figures":[],"dates":[],"omissions":[],"notices":["No official texts were given, so paragraphs, quotations and other instruments are unverified.","No citation was recognised. A pack''s citations.toml says how its law is cited.","The text''s printed lines were joined, so line numbers count its paragraphs."],"assurance":null,"failed":false}}');
INSERT INTO public.memories VALUES (1, '2026-12-25 18:23:29.87308', '398139f7fa3c08b622468e0a7af9af72a57fa80d5db2b516fe5721b9f33b0017', 'lawyer', 'experience', 'receipts', 'trial-1', '{"lesson":"Ask for the receipt."}');
INSERT INTO public.model_calls VALUES (1, '2026-12-25 18:23:29.824939', 1, 'judge', 'openai/scripted', 'Judge.', '{}', 12, 3, 0.25, 1.5, false, 'verdict: Field required');
INSERT INTO public.precedent_articles VALUES ('10', 1);
INSERT INTO public.precedents VALUES (1, '2026-12-25 18:23:29.805627', '41abb4af04b17c5ef4757753a66ddd0a263f647c1f3b67ad9ee56ef8255cace9', 'bf38422516f586454e20a57ad2b698dc95378795f5f7f77ff8bfc4195e86549a', 'town', 'earlier', '2019-05-06', '{"names":["Bea"],"facts_digest":"e8536f67e7aace54d233a33dd21d3c6350487dd48548b066900e60d5bfe6d720","convicts":[{"articles":["10"],"brackets":["10/1"],"facts":[],"quantities":{"value":6000.0},"name":"Bea","charges":["theft"],"unconfirmed":[],"sentence":{"sanction":"prison","months":9.0,"probation_months":null,"fine":200.0}}]}', 'Bea emptied the till.');
INSERT INTO public.rulings VALUES (1, '2026-12-25 18:23:29.821545', 1, 'town', '[{"name":"Ada","verdict":"guilty","charges":["theft"]}]', '{"case":"码头-1","cited":["10"],"defendants":[{"name":"Ada","verdict":"guilty","charges":["theft"],"cited":["10"],"range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"articles":[{"id":"10","title":"Theft","norm":"prohibited","status":"established","clauses":{"1":"established","2":"excluded"},"governing":"1","at_worst":"1","depends_on":[],"range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"acts":["steal"],"version":{},"proof":[{"act":"steal","law_of":"2020-06-01","status":"established","steps":[{"depth":0,"kind":"act","text":"steal","status":"established","evidence":[{"name":"steal.occurred","value":"true","basis":"claimed","facts":["f1"]}]},{"depth":0,"kind":"element","text":"age >= 16","status":"established","evidence":[{"name":"age","description":"age in years","value":"18","basis":"presumed"}]},{"depth":0,"kind":"element","text":"total(value) >= 1000 coins","status":"established","value":"5,000 coins >= 1,000 coins","evidence":[{"name":"steal.value","description":"what the goods are worth","value":"5,000 coins","basis":"claimed","facts":["f1"]}]},{"depth":0,"kind":"clause","text":"1","status":"established"},{"depth":0,"kind":"clause","text":"2","status":"excluded","evidence":[{"name":"steal.value","description":"what the goods are worth","value":"5,000 coins","basis":"claimed","facts":["f1"]},{"name":"steal.armed","value":"false","basis":"presumed"},{"name":"steal.place","value":"street","basis":"presumed"},{"name":"steal.seen_on","value":"?","basis":"unknown"}]}]}]}],"sentence":{"sanction":"prison","months":11,"probation_months":null,"fine":100,"supplementary":["fine"]},"governing":{"10":"1"},"lawful_range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"counts":[{"charge":"theft","article":"10","clause":"1","range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"additions":[{"mode":"required","options":[{"sanction":"fine","min":100,"unit":"coins","formula":"fine from 100 coins"}]}],"effects":[],"lawful_range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"steps":[{"kind":"start","range":[{"sanction":"prison","min_months":6,"max_months":36}],"months":11},{"kind":"limit","range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"months":11}],"sentence":{"sanction":"prison","months":11,"probation_months":null,"fine":100,"supplementary":["fine"]}}],"questions":[],"presumptions":[{"name":"age","description":"age in years","value":"18","basis":"presumed"},{"name":"steal.armed","value":"false","basis":"presumed"},{"name":"steal.place","value":"street","basis":"presumed"}],"excluded":[],"views":{}}],"facts":[{"id":"f1","actor":"Ada","action":"steal","conditions":{"value":5000},"side":"record","confidence":1.0}],"date":"2020-06-01","date_source":"case","judged":null,"region":null,"view":null,"pack":{"name":"town","digest":"e115f0ddb44fc687ecd86c8896bf380a7d3a0b691af66269c8529c9bcf9a0734"},"warnings":[]}');
INSERT INTO public.shifts VALUES (1, '2026-12-25 18:23:29.861874', 1, 1, '{"Ada":"undetermined"}', '{"Ada":"guilty"}', true, 7, 900, 0.5, 0, true, '{}');
INSERT INTO public.sign_offs VALUES (1, '2026-12-25 18:23:29.851633', 1, 'Test Signer', 'too heavy', false);
INSERT INTO public.transcripts VALUES (1, '2026-12-25 18:23:29.858624', 'debate', '码头-1', 1, '{"version":1,"kind":"debate","title":"","seats":[],"issues":[],"background":[],"turns":[],"strategies":[],"checkpoints":[],"outcome":[],"warnings":[]}');
SELECT pg_catalog.setval('public.cases_id_seq', 1, true);
SELECT pg_catalog.setval('public.jobs_id_seq', 1, true);
SELECT pg_catalog.setval('public.judgments_id_seq', 1, true);
SELECT pg_catalog.setval('public.memories_id_seq', 1, true);
SELECT pg_catalog.setval('public.model_calls_id_seq', 1, true);
SELECT pg_catalog.setval('public.precedents_id_seq', 1, true);
SELECT pg_catalog.setval('public.rulings_id_seq', 1, true);
SELECT pg_catalog.setval('public.shifts_id_seq', 1, true);
SELECT pg_catalog.setval('public.sign_offs_id_seq', 1, true);
SELECT pg_catalog.setval('public.transcripts_id_seq', 1, true);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.docket_version
    ADD CONSTRAINT docket_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.job_lines
    ADD CONSTRAINT job_lines_pkey PRIMARY KEY (job_id, number);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.judgments
    ADD CONSTRAINT judgments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.model_calls
    ADD CONSTRAINT model_calls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.precedent_articles
    ADD CONSTRAINT precedent_articles_pkey PRIMARY KEY (article, precedent_id);
ALTER TABLE ONLY public.precedents
    ADD CONSTRAINT precedents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sign_offs
    ADD CONSTRAINT sign_offs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX ix_cases_digest ON public.cases USING btree (digest);
CREATE INDEX ix_jobs_state ON public.jobs USING btree (state);
CREATE INDEX ix_judgments_ruling_id ON public.judgments USING btree (ruling_id);
CREATE UNIQUE INDEX ix_memories_digest ON public.memories USING btree (digest);
CREATE INDEX ix_model_calls_ruling_id ON public.model_calls USING btree (ruling_id);
CREATE INDEX ix_precedent_articles_precedent_id ON public.precedent_articles USING btree (precedent_id);
CREATE UNIQUE INDEX ix_precedents_digest ON public.precedents USING btree (digest);
CREATE INDEX ix_rulings_case_id ON public.rulings USING btree (case_id);
CREATE INDEX ix_shifts_ruling_id ON public.shifts USING btree (ruling_id);
CREATE INDEX ix_sign_offs_ruling_id ON public.sign_offs USING btree (ruling_id);
CREATE INDEX ix_transcripts_ruling_id ON public.transcripts USING btree (ruling_id);
ALTER TABLE ONLY public.job_lines
    ADD CONSTRAINT job_lines_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);
ALTER TABLE ONLY public.judgments
    ADD CONSTRAINT judgments_ruling_id_fkey FOREIGN KEY (ruling_id) REFERENCES public.rulings(id);
ALTER TABLE ONLY public.model_calls
    ADD CONSTRAINT model_calls_ruling_id_fkey FOREIGN KEY (ruling_id) REFERENCES public.rulings(id);
ALTER TABLE ONLY public.precedent_articles
    ADD CONSTRAINT precedent_articles_precedent_id_fkey FOREIGN KEY (precedent_id) REFERENCES public.precedents(id);
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_case_id_fkey FOREIGN KEY (case_id) REFERENCES public.cases(id);
ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_ruling_id_fkey FOREIGN KEY (ruling_id) REFERENCES public.rulings(id);
ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_transcript_id_fkey FOREIGN KEY (transcript_id) REFERENCES public.transcripts(id);
ALTER TABLE ONLY public.sign_offs
    ADD CONSTRAINT sign_offs_ruling_id_fkey FOREIGN KEY (ruling_id) REFERENCES public.rulings(id);
ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_ruling_id_fkey FOREIGN KEY (ruling_id) REFERENCES public.rulings(id);
