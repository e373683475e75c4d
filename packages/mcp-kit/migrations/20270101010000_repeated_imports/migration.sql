-- What lets a file be recognised when it comes again. None of it can be read back into the file's content.
ALTER TABLE kit.imports
  ADD COLUMN digest text,
  -- From the digest of each question to that of its answer.
  ADD COLUMN answers jsonb,
  -- The rows that it stored, by their places in the order of the rows' digests.
  ADD COLUMN taken int[];
CREATE INDEX ON kit.imports (digest);
