ALTER TABLE metadata_object ADD COLUMN about VARCHAR(4000) NOT NULL DEFAULT '';

-- keep_versions is null where the home's setting holds. A removed version has no fields or files, but keeps its
-- number and its lineage. A table whose latest version is removed, or is 0, is not listed.
ALTER TABLE data_table ADD COLUMN keep_versions INTEGER;
ALTER TABLE table_version ADD COLUMN pinned BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE table_version ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE task ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE run ADD COLUMN results_deleted BOOLEAN NOT NULL DEFAULT FALSE;

-- What users have said about a column, which holds for every version that has one of its name.
CREATE TABLE table_column (
  id BIGINT PRIMARY KEY REFERENCES metadata_object (id),
  table_id BIGINT NOT NULL REFERENCES data_table (id),
  default_role VARCHAR(31)
);

CREATE TABLE db_connection (
  id BIGINT PRIMARY KEY REFERENCES metadata_object (id),
  name_key VARCHAR(400) NOT NULL UNIQUE,
  url VARCHAR(2000) NOT NULL,
  user_name VARCHAR(400) NOT NULL,
  sealed_password VARCHAR(32000),
  writable BOOLEAN NOT NULL
);

CREATE TABLE jdbc_driver (
  id BIGINT PRIMARY KEY REFERENCES metadata_object (id),
  sha256 CHAR(64) NOT NULL UNIQUE,
  version VARCHAR(200) NOT NULL
);

CREATE TABLE subject (
  id BIGINT PRIMARY KEY REFERENCES metadata_object (id),
  name_key VARCHAR(400) NOT NULL UNIQUE,
  document CLOB NOT NULL
);

-- Cubes and dimensions are derived from their subject's document.
CREATE TABLE subject_cube (
  id BIGINT PRIMARY KEY REFERENCES metadata_object (id),
  subject_id BIGINT NOT NULL REFERENCES subject (id)
);

CREATE TABLE subject_dimension (
  id BIGINT PRIMARY KEY REFERENCES metadata_object (id),
  subject_id BIGINT NOT NULL REFERENCES subject (id)
);
