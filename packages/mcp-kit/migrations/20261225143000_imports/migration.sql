CREATE TABLE kit.imports (
  id uuid PRIMARY KEY,
  kind text NOT NULL,
  subject text NOT NULL,
  filename text NOT NULL,
  dry_run boolean NOT NULL,
  -- running, previewed, done or withdrawn. It becomes done in the transaction that stores the rows.
  status text NOT NULL DEFAULT 'running',
  progress real NOT NULL DEFAULT 0,
  started_at timestamptz NOT NULL,
  -- Real time. A running import that stays silent has died with its process.
  heard_at timestamptz NOT NULL DEFAULT now(),
  added int NOT NULL DEFAULT 0,
  updated int NOT NULL DEFAULT 0,
  unchanged int NOT NULL DEFAULT 0,
  rejected int NOT NULL DEFAULT 0,
  removed int NOT NULL DEFAULT 0,
  headers jsonb NOT NULL DEFAULT '[]'
);
CREATE INDEX ON kit.imports (kind, started_at);

-- Kept for a while, so that they can be downloaded, corrected and sent again.
CREATE TABLE kit.rejected_rows (
  import_id uuid NOT NULL REFERENCES kit.imports ON DELETE CASCADE,
  position int NOT NULL,
  line int NOT NULL,
  reason text NOT NULL,
  cells jsonb NOT NULL,
  PRIMARY KEY (import_id, position)
);

CREATE TABLE kit.import_mappings (
  kind text NOT NULL,
  folded_header text NOT NULL,
  header text NOT NULL,
  -- Null for a column that is not read.
  column_key text,
  PRIMARY KEY (kind, folded_header)
);
