CREATE TABLE directory.people (
  id uuid PRIMARY KEY,
  person jsonb NOT NULL
);
