-- A version of a named model is the result of one step of a run. Of a name's versions that are not removed,
-- the champion has the highest promotion; one that never was champion, or was rolled back, has 0.
CREATE TABLE model_version (
  id BIGINT PRIMARY KEY REFERENCES metadata_object (id),
  name_key VARCHAR(400) NOT NULL,
  version INTEGER NOT NULL,
  run_number BIGINT NOT NULL REFERENCES run (run_number),
  step_name VARCHAR(200) NOT NULL,
  promotion INTEGER NOT NULL,
  removed BOOLEAN NOT NULL,
  outline CLOB NOT NULL,
  UNIQUE (name_key, version)
);
