CREATE INDEX ON kit.audit (at, id);
