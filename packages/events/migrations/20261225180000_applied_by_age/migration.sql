CREATE INDEX ON events.applied (type, seq);
