-- A key is never deleted, since a confirmed action may be sent again at any time. Only its answer's words go.
ALTER TABLE kit.idempotency_keys ADD COLUMN forgotten boolean NOT NULL DEFAULT false;
CREATE INDEX ON kit.idempotency_keys (created_at) WHERE NOT forgotten;
CREATE INDEX ON kit.files (subject);

-- Restores that the host has not been told of yet.
CREATE TABLE kit.restores (
  backup_at timestamptz NOT NULL,
  restored_at timestamptz NOT NULL DEFAULT now()
);
