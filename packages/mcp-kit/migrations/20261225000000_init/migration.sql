CREATE TABLE kit.idempotency_keys (
  subject text NOT NULL,
  tool text NOT NULL,
  key text NOT NULL,
  arguments_hash text NOT NULL,
  -- Null only inside the transaction that claims the key. Not jsonb, so that a replay keeps the order of fields.
  answer json,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (subject, tool, key)
);

-- Ids only: no arguments and no results.
CREATE TABLE kit.audit (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  at timestamptz NOT NULL DEFAULT now(),
  subject text NOT NULL,
  channel text NOT NULL,
  tool text NOT NULL,
  -- `ok`, or a refusal's code.
  outcome text NOT NULL,
  record_id text,
  idempotency_key text
);
CREATE INDEX ON kit.audit (subject, at);

-- Uploads. One that no record keeps is deleted after a day.
CREATE TABLE kit.files (
  id uuid PRIMARY KEY,
  subject text NOT NULL,
  filename text NOT NULL,
  media_type text NOT NULL,
  bytes bytea NOT NULL,
  sha256 text NOT NULL,
  kept boolean NOT NULL DEFAULT false,
  uploaded_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON kit.files (uploaded_at) WHERE NOT kept;
