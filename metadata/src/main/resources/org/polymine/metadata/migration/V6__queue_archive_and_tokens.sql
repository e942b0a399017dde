-- The higher priority goes first. schedule names what queued the run, and up_to the last step that it was asked for.
ALTER TABLE run ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run ADD COLUMN schedule VARCHAR(200);
ALTER TABLE run ADD COLUMN up_to VARCHAR(200);
ALTER TABLE run ADD COLUMN fresh BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE run ADD COLUMN retry_of BIGINT;

-- Copies of the object's owner and time, so that one index answers every filter of the history.
ALTER TABLE run ADD COLUMN queued_by VARCHAR(200) NOT NULL DEFAULT '';
ALTER TABLE run ADD COLUMN queued BIGINT NOT NULL DEFAULT 0;
UPDATE run SET queued_by = (SELECT owner FROM metadata_object o WHERE o.id = run.id),
  queued = (SELECT created FROM metadata_object o WHERE o.id = run.id);
DROP INDEX run_newest_first;
CREATE INDEX run_history ON run (run_number DESC, purpose, state, task_key, queued_by, schedule, queued, id);
CREATE INDEX result_by_task ON step_result (task_name, run_number DESC);

ALTER TABLE task ADD COLUMN archived BOOLEAN NOT NULL DEFAULT FALSE;

-- A personal token. Only the SHA-256 of its secret is kept.
CREATE TABLE access_token (
  secret_sha256 CHAR(64) PRIMARY KEY,
  owner VARCHAR(200) NOT NULL,
  name VARCHAR(200) NOT NULL,
  created BIGINT NOT NULL,
  expires BIGINT,
  last_used BIGINT
);
