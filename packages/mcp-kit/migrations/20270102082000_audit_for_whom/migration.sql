-- For whom it was done, if not for the caller, and which of a tool's deeds it was, such as `reject`.
ALTER TABLE kit.audit ADD COLUMN employee_id text, ADD COLUMN deed text;
CREATE INDEX ON kit.audit (employee_id, at) WHERE employee_id IS NOT NULL;
