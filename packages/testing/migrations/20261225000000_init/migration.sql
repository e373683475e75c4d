CREATE TABLE lockers (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  number integer NOT NULL UNIQUE,
  owner text NOT NULL,
  label text NOT NULL
);

CREATE TABLE heard (
  position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  type text NOT NULL,
  data jsonb NOT NULL
);

CREATE TABLE sweeps (day date NOT NULL);
