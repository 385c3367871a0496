"""The hub's tables and functions, version 1. Running this again changes nothing.

A sender has no right to any table. It may only call the functions, which run with the owner's rights and go by
`session_user`. None of them changes or deletes a record.
"""

from tablekeeper.journal.format import TABLE, TRAINING

VERSION = 1
_TRUSTED = "LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, tablekeeper, pg_temp"

_TABLES = f"""
CREATE SCHEMA IF NOT EXISTS tablekeeper;
CREATE TABLE IF NOT EXISTS tablekeeper.about (version integer PRIMARY KEY);
INSERT INTO tablekeeper.about VALUES ({VERSION}) ON CONFLICT DO NOTHING;

-- A login's name outlives its role, which is null once the login is removed.
CREATE TABLE IF NOT EXISTS tablekeeper.logins (
    name text PRIMARY KEY, role name UNIQUE, podium boolean NOT NULL, heard timestamptz
);
CREATE TABLE IF NOT EXISTS tablekeeper.files (
    name text PRIMARY KEY,
    number integer GENERATED ALWAYS AS IDENTITY UNIQUE,
    owner text NOT NULL REFERENCES tablekeeper.logins,
    kind integer NOT NULL CHECK (kind IN ({TABLE.application_id}, {TRAINING.application_id})),
    origin text NOT NULL,
    carried text,
    inherited bigint NOT NULL,
    last_id bigint NOT NULL DEFAULT 0,
    last_hash bytea NOT NULL DEFAULT decode(repeat('00', 32), 'hex'),
    grew timestamptz NOT NULL DEFAULT now()
);
CREATE TABLE IF NOT EXISTS tablekeeper.records (
    file integer NOT NULL,
    id bigint NOT NULL,
    at text NOT NULL,
    landmark bigint NOT NULL,
    body bytea NOT NULL,
    hash bytea NOT NULL,
    PRIMARY KEY (file, id)
);
-- A parting has ended once its file agrees with the hub again, or is carried on. Its row stays.
CREATE TABLE IF NOT EXISTS tablekeeper.partings (
    file integer NOT NULL REFERENCES tablekeeper.files (number),
    record bigint NOT NULL,
    file_last bigint NOT NULL,
    hub_last bigint NOT NULL,
    noticed timestamptz NOT NULL DEFAULT now(),
    ended timestamptz
);
CREATE UNIQUE INDEX IF NOT EXISTS open_partings ON tablekeeper.partings (file, record) WHERE ended IS NULL;
"""

_FUNCTIONS = f"""
CREATE OR REPLACE FUNCTION tablekeeper.caller() RETURNS tablekeeper.logins {_TRUSTED} AS $$
DECLARE login logins;
BEGIN
    SELECT * INTO login FROM logins WHERE role = session_user;
    IF NOT FOUND THEN RAISE 'no such login' USING ERRCODE = 'TK001'; END IF;
    RETURN login;
END $$;

-- The caller's file, locked until the call ends.
CREATE OR REPLACE FUNCTION tablekeeper.own_file(wanted text) RETURNS tablekeeper.files {_TRUSTED} AS $$
DECLARE own files; sender text := (caller()).name;
BEGIN
    SELECT * INTO own FROM files WHERE name = wanted AND owner = sender FOR NO KEY UPDATE;
    IF NOT FOUND THEN RAISE 'not a file of this login' USING ERRCODE = 'TK002'; END IF;
    RETURN own;
END $$;

CREATE OR REPLACE FUNCTION tablekeeper.hello() RETURNS TABLE (login text, is_podium boolean) {_TRUSTED} AS $$
DECLARE me logins := caller();
BEGIN
    IF NOT me.podium THEN
        -- This is not worth waiting for the disk.
        PERFORM set_config('synchronous_commit', 'off', true);
        UPDATE logins SET heard = now() WHERE name = me.name;
    END IF;
    RETURN QUERY SELECT me.name, me.podium;
END $$;

CREATE OR REPLACE FUNCTION tablekeeper.own_files_from(first text)
RETURNS TABLE (file_name text, head bigint, head_hash bytea) {_TRUSTED} AS $$
DECLARE sender text := (caller()).name;
BEGIN
    RETURN QUERY SELECT name, last_id, last_hash FROM files WHERE owner = sender AND origin = first AND carried IS NULL;
END $$;

CREATE OR REPLACE FUNCTION tablekeeper.open_file(
    wanted text, its_kind integer, first text, carried_on text, parent text, inherits bigint
) RETURNS TABLE (head bigint, head_hash bytea, parted boolean) {_TRUSTED} AS $$
DECLARE own files; sender text := (caller()).name;
BEGIN
    IF NOT EXISTS (SELECT FROM files WHERE name = wanted) THEN
        INSERT INTO files (name, owner, kind, origin, carried, inherited)
            VALUES (wanted, sender, its_kind, first, carried_on, CASE WHEN carried_on IS NULL THEN 0 ELSE inherits END)
            ON CONFLICT DO NOTHING;
        UPDATE partings SET ended = now()
            WHERE ended IS NULL AND file IN (SELECT number FROM files WHERE name = parent AND owner = sender);
    END IF;
    SELECT * INTO own FROM files WHERE name = wanted AND owner = sender;
    IF NOT FOUND THEN RAISE 'not a file of this login' USING ERRCODE = 'TK002'; END IF;
    RETURN QUERY SELECT own.last_id, own.last_hash,
        EXISTS (SELECT FROM partings WHERE file = own.number AND ended IS NULL);
END $$;

-- The hash of the last record up to an id.
CREATE OR REPLACE FUNCTION tablekeeper.hash_at(wanted text, until bigint) RETURNS bytea {_TRUSTED} AS $$
DECLARE own files := own_file(wanted);
BEGIN
    RETURN (SELECT hash FROM records WHERE file = own.number AND id <= until ORDER BY id DESC LIMIT 1);
END $$;

-- Takes all of the records, if each follows the one before. It takes none if the file no longer ends at `after`, so
-- that sending twice does no harm. What a file inherited is taken as it is, and an audit shows its gaps.
CREATE OR REPLACE FUNCTION tablekeeper.append(
    wanted text, after bigint, ids bigint[], ats text[], landmarks bigint[], bodies bytea[], hashes bytea[]
) RETURNS boolean {_TRUSTED} AS $$
DECLARE own files := own_file(wanted); given record; heading bytea; follows boolean;
BEGIN
    IF own.last_id <> after THEN RETURN false; END IF;
    FOR given IN SELECT * FROM unnest(ids, ats, landmarks, bodies, hashes) AS row (id, at, landmark, body, hash) LOOP
        heading := convert_to(given.id || '|' || given.at || '|' || given.landmark || '|', 'UTF8');
        follows := given.id = own.last_id + 1 AND given.hash = sha256(own.last_hash || heading || given.body);
        IF (follows OR given.id > own.last_id AND given.id <= own.inherited) IS NOT TRUE THEN
            RAISE 'record % does not follow the last one', given.id USING ERRCODE = 'TK003';
        END IF;
        INSERT INTO records VALUES (own.number, given.id, given.at, given.landmark, given.body, given.hash);
        own.last_id := given.id;
        own.last_hash := given.hash;
    END LOOP;
    UPDATE files SET last_id = own.last_id, last_hash = own.last_hash, grew = now() WHERE name = wanted;
    UPDATE logins SET heard = now() WHERE name = own.owner;
    RETURN true;
END $$;

CREATE OR REPLACE FUNCTION tablekeeper.note_parting(wanted text, first_apart bigint, ends_at bigint)
RETURNS void {_TRUSTED} AS $$
DECLARE own files := own_file(wanted);
BEGIN
    INSERT INTO partings (file, record, file_last, hub_last) VALUES (own.number, first_apart, ends_at, own.last_id)
        ON CONFLICT DO NOTHING;
END $$;

CREATE OR REPLACE FUNCTION tablekeeper.end_partings(wanted text) RETURNS void {_TRUSTED} AS $$
DECLARE own files := own_file(wanted);
BEGIN
    UPDATE partings SET ended = now() WHERE file = own.number AND ended IS NULL;
END $$;

REVOKE ALL ON ALL FUNCTIONS IN SCHEMA tablekeeper FROM PUBLIC;
REVOKE ALL ON ALL TABLES IN SCHEMA tablekeeper FROM PUBLIC;
"""

SCHEMA = _TABLES + _FUNCTIONS
SENDERS_FUNCTIONS = ("hello", "own_files_from", "open_file", "hash_at", "append", "note_parting", "end_partings")
