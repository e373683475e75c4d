-- Events that a consumer has not acknowledged yet.
CREATE TABLE events.outbox (
  position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  consumer text NOT NULL,
  envelope jsonb NOT NULL,
  attempts integer NOT NULL DEFAULT 0,
  send_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON events.outbox (consumer, send_at, position);

-- The last whole state of each entity. Together they make up the snapshot.
CREATE TABLE events.latest (
  type text NOT NULL,
  entity text NOT NULL,
  seq bigint NOT NULL,
  envelope jsonb NOT NULL,
  PRIMARY KEY (type, entity)
);
CREATE INDEX ON events.latest (type, seq, entity);

-- What this app has applied: by entity for whole states, and by event id for the rest.
CREATE TABLE events.applied (
  type text NOT NULL,
  key text NOT NULL,
  seq bigint NOT NULL,
  PRIMARY KEY (type, key)
);

-- How far this app has read each snapshot. It is restored with the data, so a restored app catches up.
CREATE TABLE events.snapshot_cursors (
  type text PRIMARY KEY,
  seq bigint NOT NULL,
  entity text NOT NULL
);
