-- Of a plugin's versions that are not removed, the default has the highest promotion. A candidate has 0,
-- or -1 if it was rolled back. The version that was last installed has the highest arrival.
ALTER TABLE plugin_version ADD COLUMN arrival BIGINT NOT NULL DEFAULT 0;
ALTER TABLE plugin_version ADD COLUMN promotion BIGINT NOT NULL DEFAULT 0;
ALTER TABLE plugin_version ADD COLUMN disabled BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE plugin_version ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE plugin_version ADD COLUMN author VARCHAR(1000);
ALTER TABLE plugin_version ADD COLUMN licence VARCHAR(1000);

UPDATE plugin_version SET promotion = id, arrival = id;
UPDATE plugin_version SET promotion = (SELECT MAX(id) + 1 FROM metadata_object)
  WHERE sha256 IN (SELECT current_sha256 FROM algorithm);
UPDATE plugin_version SET removed = TRUE, promotion = 0
  WHERE algorithm_id IN (SELECT id FROM algorithm WHERE current_sha256 IS NULL);
ALTER TABLE algorithm DROP COLUMN current_sha256;

ALTER TABLE run ADD COLUMN purpose VARCHAR(31) NOT NULL DEFAULT 'REAL';
ALTER TABLE run ADD COLUMN replay_of BIGINT;

CREATE TABLE rehearsal (
  id BIGINT PRIMARY KEY REFERENCES metadata_object (id),
  rehearsal_number BIGINT NOT NULL UNIQUE,
  sha256 CHAR(64) NOT NULL REFERENCES plugin_version (sha256),
  trials CLOB NOT NULL
);
