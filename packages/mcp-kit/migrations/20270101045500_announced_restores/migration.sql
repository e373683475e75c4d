-- A restore now stays until the app has also learnt from the host what it lost.
ALTER TABLE kit.restores ADD COLUMN announced boolean NOT NULL DEFAULT false;
