-- What an import counts against its sender's quota.
ALTER TABLE kit.imports ADD COLUMN stored_bytes bigint NOT NULL DEFAULT 0;

-- Has its one row while the admins know that the disk is nearly full.
CREATE TABLE kit.disk_warning (
  told boolean PRIMARY KEY DEFAULT true CHECK (told)
);
