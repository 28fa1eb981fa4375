BEGIN TRANSACTION;
CREATE TABLE cases (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	digest TEXT NOT NULL, 
	name TEXT, 
	content TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "cases" VALUES(1,'2026-12-25 18:23:27.825703','ecab99f8da29a498e82beafcac80bae96a7e2ba2752eaefe93ebc656502708c1','码头-1','{"id":"码头-1","date":"2020-06-01","narrative":"Ada took the fishmonger''s cash box.","facts":[{"actor":"Ada","action":"steal","conditions":{"value":5000}}]}');
CREATE TABLE docket_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT docket_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "docket_version" VALUES('1');
CREATE TABLE job_lines (
	job_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (job_id, number), 
	FOREIGN KEY(job_id) REFERENCES jobs (id)
);
INSERT INTO "job_lines" VALUES(1,0,'{"error":"no facts"}');
CREATE TABLE jobs (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	done INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	total INTEGER, 
	updated DATETIME NOT NULL, 
	error TEXT, 
	result TEXT, 
	request TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "jobs" VALUES(1,'2026-12-25 18:23:28.338515','batch','running',1,1,2,'2026-12-25 18:23:28.352306',NULL,NULL,'{"cases":[{},{}]}');
CREATE TABLE judgments (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	ruling_id INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(ruling_id) REFERENCES rulings (id)
);
INSERT INTO "judgments" VALUES(1,'2026-12-25 18:23:28.316993',1,'{"format_version":1,"draft":true,"case":"码头-1","pack":{"name":"town","digest":"e115f0ddb44fc687ecd86c8896bf380a7d3a0b691af66269c8529c9bcf9a0734"},"language":"en","model":null,"decisions":[{"verdict":"guilty","articles":["10"],"counts":[],"sentence":{"sanction":"prison","months":11,"probation_months":null,"added":[{"sanction":"fine","amount":100}]},"reasons":"The facts meet every element of Article 10, so Ada is guilty of theft. The sentence reflects the nature and circumstances of the offence.","name":"Ada","charges":["theft"]}],"precedents":[{"defendant":"Ada","id":1,"case":"earlier","judged":"2019-05-06","name":"Bea","charges":["theft"],"articles":["10"],"brackets":["10/1"],"sentence":{"sanction":"prison","months":9.0,"probation_months":null,"fine":200.0},"excerpt":"Bea emptied the till.","match":{"articles":1.0,"bracket":1.0,"facts":0.9,"text":0.0}}],"blocks":[{"kind":"notice","text":"DRAFT. This has no legal effect until a judge has reviewed and signed it. Square brackets mark what is to be filled in."},{"kind":"court","text":"[Name of the court]"},{"kind":"title","text":"Judgment"},{"kind":"number","text":"Case 码头-1"},{"kind":"paragraph","text":"Prosecution: [name]."},{"kind":"paragraph","text":"Defendant: Ada."},{"kind":"paragraph","text":"The case was heard under The Town Code. [Date and manner of the hearing.]"},{"kind":"heading","text":"Facts"},{"kind":"paragraph","text":"The court finds as follows. Ada took the fishmonger''s cash box."},{"kind":"paragraph","text":"Act of Ada on 1 June 2020: steal (value: 5000)."},{"kind":"paragraph","text":"[The evidence on which these facts rest.]"},{"kind":"heading","text":"Reasons"},{"kind":"paragraph","text":"The facts meet every element of Article 10, so Ada is guilty of theft. The sentence reflects the nature and circumstances of the offence."},{"kind":"heading","text":"Order"},{"kind":"paragraph","text":"Under Article 10 of The Town Code, the court orders:"},{"kind":"order","text":"Ada is convicted of theft, and sentenced to prison for 11 months, with a fine of 100 coins."},{"kind":"paragraph","text":"[The right of appeal, and its time limit.]"},{"kind":"signature","text":"Judge: [signature]"},{"kind":"signature","text":"[Date]"},{"kind":"annex","text":"Notes for the reviewer (not part of the judgment)"},{"kind":"item","text":"A template wrote this draft from the ruling; no language model took part. Pack town e115f0ddb44f."},{"kind":"item","text":"Ada: statutory range custody 1 month to 6 months or prison 6 months to 3 years; lawful range custody 1 month to 6 months or prison 6 months to 3 years; the ruling recommends prison 11 months; fine 100 coins."},{"kind":"item","text":"Ada: similar case earlier (theft), sentence prison 9 months; fine 200 coins."}],"audit":{"days":["2026-12-25"],"citations":[],"charges":[],"quotations":[],"figures":[],"dates":[],"omissions":[],"notices":["No official texts were given, so paragraphs, quotations and other instruments are unverified.","No citation was recognised. A pack''s citations.toml says how its law is cited.","The text''s printed lines were joined, so line numbers count its paragraphs."],"assurance":null,"failed":false}}');
CREATE TABLE memories (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	digest TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	store TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	trial TEXT NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "memories" VALUES(1,'2026-12-25 18:23:28.335673','398139f7fa3c08b622468e0a7af9af72a57fa80d5db2b516fe5721b9f33b0017','lawyer','experience','receipts','trial-1','{"lesson":"Ask for the receipt."}');
CREATE TABLE model_calls (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	ruling_id INTEGER, 
	role TEXT NOT NULL, 
	model TEXT NOT NULL, 
	prompt TEXT NOT NULL, 
	reply TEXT, 
	prompt_tokens INTEGER NOT NULL, 
	completion_tokens INTEGER NOT NULL, 
	cost FLOAT, 
	seconds FLOAT NOT NULL, 
	cached BOOLEAN NOT NULL, 
	error TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(ruling_id) REFERENCES rulings (id)
);
INSERT INTO "model_calls" VALUES(1,'2026-12-25 18:23:27.833344',1,'judge','openai/scripted','Judge.','{}',12,3,0.25,1.5,0,'verdict: Field required');
CREATE TABLE precedent_articles (
	article TEXT NOT NULL, 
	precedent_id INTEGER NOT NULL, 
	PRIMARY KEY (article, precedent_id), 
	FOREIGN KEY(precedent_id) REFERENCES precedents (id)
);
INSERT INTO "precedent_articles" VALUES('10',1);
CREATE TABLE precedents (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	digest TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	pack TEXT NOT NULL, 
	name TEXT, 
	judged DATE, 
	profile TEXT NOT NULL, 
	narrative TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "precedents" VALUES(1,'2026-12-25 18:23:27.812957','41abb4af04b17c5ef4757753a66ddd0a263f647c1f3b67ad9ee56ef8255cace9','bf38422516f586454e20a57ad2b698dc95378795f5f7f77ff8bfc4195e86549a','town','earlier','2019-05-06','{"names":["Bea"],"facts_digest":"e8536f67e7aace54d233a33dd21d3c6350487dd48548b066900e60d5bfe6d720","convicts":[{"articles":["10"],"brackets":["10/1"],"facts":[],"quantities":{"value":6000.0},"name":"Bea","charges":["theft"],"unconfirmed":[],"sentence":{"sanction":"prison","months":9.0,"probation_months":null,"fine":200.0}}]}','Bea emptied the till.');
CREATE TABLE rulings (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	case_id INTEGER NOT NULL, 
	pack TEXT NOT NULL, 
	verdicts TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(case_id) REFERENCES cases (id)
);
INSERT INTO "rulings" VALUES(1,'2026-12-25 18:23:27.829763',1,'town','[{"name":"Ada","verdict":"guilty","charges":["theft"]}]','{"case":"码头-1","cited":["10"],"defendants":[{"name":"Ada","verdict":"guilty","charges":["theft"],"cited":["10"],"range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"articles":[{"id":"10","title":"Theft","norm":"prohibited","status":"established","clauses":{"1":"established","2":"excluded"},"governing":"1","at_worst":"1","depends_on":[],"range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"acts":["steal"],"version":{},"proof":[{"act":"steal","law_of":"2020-06-01","status":"established","steps":[{"depth":0,"kind":"act","text":"steal","status":"established","evidence":[{"name":"steal.occurred","value":"true","basis":"claimed","facts":["f1"]}]},{"depth":0,"kind":"element","text":"age >= 16","status":"established","evidence":[{"name":"age","description":"age in years","value":"18","basis":"presumed"}]},{"depth":0,"kind":"element","text":"total(value) >= 1000 coins","status":"established","value":"5,000 coins >= 1,000 coins","evidence":[{"name":"steal.value","description":"what the goods are worth","value":"5,000 coins","basis":"claimed","facts":["f1"]}]},{"depth":0,"kind":"clause","text":"1","status":"established"},{"depth":0,"kind":"clause","text":"2","status":"excluded","evidence":[{"name":"steal.value","description":"what the goods are worth","value":"5,000 coins","basis":"claimed","facts":["f1"]},{"name":"steal.armed","value":"false","basis":"presumed"},{"name":"steal.place","value":"street","basis":"presumed"},{"name":"steal.seen_on","value":"?","basis":"unknown"}]}]}]}],"sentence":{"sanction":"prison","months":11,"probation_months":null,"fine":100,"supplementary":["fine"]},"governing":{"10":"1"},"lawful_range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"counts":[{"charge":"theft","article":"10","clause":"1","range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"additions":[{"mode":"required","options":[{"sanction":"fine","min":100,"unit":"coins","formula":"fine from 100 coins"}]}],"effects":[],"lawful_range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"steps":[{"kind":"start","range":[{"sanction":"prison","min_months":6,"max_months":36}],"months":11},{"kind":"limit","range":[{"sanction":"custody","min_months":1,"max_months":6},{"sanction":"prison","min_months":6,"max_months":36}],"months":11}],"sentence":{"sanction":"prison","months":11,"probation_months":null,"fine":100,"supplementary":["fine"]}}],"questions":[],"presumptions":[{"name":"age","description":"age in years","value":"18","basis":"presumed"},{"name":"steal.armed","value":"false","basis":"presumed"},{"name":"steal.place","value":"street","basis":"presumed"}],"excluded":[],"views":{}}],"facts":[{"id":"f1","actor":"Ada","action":"steal","conditions":{"value":5000},"side":"record","confidence":1.0}],"date":"2020-06-01","date_source":"case","judged":null,"region":null,"view":null,"pack":{"name":"town","digest":"e115f0ddb44fc687ecd86c8896bf380a7d3a0b691af66269c8529c9bcf9a0734"},"warnings":[]}');
CREATE TABLE shifts (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	ruling_id INTEGER NOT NULL, 
	transcript_id INTEGER, 
	"before" TEXT NOT NULL, 
	"after" TEXT NOT NULL, 
	changed BOOLEAN NOT NULL, 
	calls INTEGER NOT NULL, 
	tokens INTEGER NOT NULL, 
	cost FLOAT, 
	seconds FLOAT NOT NULL, 
	gold_agreed BOOLEAN, 
	details TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(ruling_id) REFERENCES rulings (id), 
	FOREIGN KEY(transcript_id) REFERENCES transcripts (id)
);
INSERT INTO "shifts" VALUES(1,'2026-12-25 18:23:28.329349',1,1,'{"Ada":"undetermined"}','{"Ada":"guilty"}',1,7,900,0.5,0.0,1,'{}');
CREATE TABLE sign_offs (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	ruling_id INTEGER NOT NULL, 
	person TEXT NOT NULL, 
	note TEXT NOT NULL, 
	agrees BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(ruling_id) REFERENCES rulings (id)
);
INSERT INTO "sign_offs" VALUES(1,'2026-12-25 18:23:28.321115',1,'Test Signer','too heavy',0);
CREATE TABLE transcripts (
	id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT, 
	ruling_id INTEGER, 
	content TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(ruling_id) REFERENCES rulings (id)
);
INSERT INTO "transcripts" VALUES(1,'2026-12-25 18:23:28.326778','debate','码头-1',1,'{"version":1,"kind":"debate","title":"","seats":[],"issues":[],"background":[],"turns":[],"strategies":[],"checkpoints":[],"outcome":[],"warnings":[]}');
CREATE UNIQUE INDEX ix_cases_digest ON cases (digest);
CREATE INDEX ix_rulings_case_id ON rulings (case_id);
CREATE INDEX ix_judgments_ruling_id ON judgments (ruling_id);
CREATE INDEX ix_model_calls_ruling_id ON model_calls (ruling_id);
CREATE INDEX ix_sign_offs_ruling_id ON sign_offs (ruling_id);
CREATE UNIQUE INDEX ix_precedents_digest ON precedents (digest);
CREATE INDEX ix_precedent_articles_precedent_id ON precedent_articles (precedent_id);
CREATE INDEX ix_transcripts_ruling_id ON transcripts (ruling_id);
CREATE INDEX ix_shifts_ruling_id ON shifts (ruling_id);
CREATE UNIQUE INDEX ix_memories_digest ON memories (digest);
CREATE INDEX ix_jobs_state ON jobs (state);
COMMIT;
