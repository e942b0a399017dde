-- An association rule that the project knows already. sides is JSON of its sorted items, and rule_key is that text's SHA-256.
CREATE TABLE known_rule (
  rule_key CHAR(64) PRIMARY KEY,
  sides CLOB NOT NULL,
  note VARCHAR(4000) NOT NULL,
  owner VARCHAR(200) NOT NULL,
  created BIGINT NOT NULL
);
