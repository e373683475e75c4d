CREATE TABLE directory.people (
  id uuid PRIMARY KEY,
  person jsonb NOT NULL,
  search_words text[] NOT NULL
);
CREATE INDEX ON directory.people ((person ->> 'managerId'));
CREATE INDEX ON directory.people (lower(person ->> 'email'));
CREATE INDEX ON directory.people (lower(ltrim(person ->> 'staffNumber', '0')));
CREATE INDEX ON directory.people ((person ->> 'lastDay')) WHERE person ->> 'lastDay' IS NOT NULL;
CREATE INDEX ON directory.people USING gin ((person -> 'delegations') jsonb_path_ops);
CREATE INDEX ON directory.people USING gin (search_words);
CREATE INDEX ON directory.people ((person #>> '{office,code}'));
CREATE INDEX ON directory.people ((person ->> 'department'));
