#!/usr/bin/env bash
# For each <APP>_DATABASE_PASSWORD, makes sure of a database that only the app's login can open, with that password.
# psql 15 or later finds the server through PGHOST, PGUSER and PGPASSWORD. That login needs CREATEDB and CREATEROLE.
set -euo pipefail

variables=$(compgen -e | grep '_DATABASE_PASSWORD$') || { echo 'No <APP>_DATABASE_PASSWORD is set.' >&2; exit 1; }
for variable in $variables; do
  app=$(tr 'A-Z_' 'a-z-' <<<"${variable%_DATABASE_PASSWORD}")
  psql --no-psqlrc --quiet --dbname=postgres -v ON_ERROR_STOP=1 -v app="$app" -v variable="$variable" <<'SQL'
\getenv password :variable
SELECT format('CREATE ROLE %I', :'app') WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = :'app') \gexec
ALTER ROLE :"app" LOGIN PASSWORD :'password';
-- Whoever is no superuser must be a member of a role to give it a database, and to close that to others.
SELECT format('GRANT %I TO CURRENT_USER', :'app')
  WHERE NOT (pg_has_role(:'app', 'USAGE') AND pg_has_role(:'app', 'SET')) \gexec
SELECT format('CREATE DATABASE %1$I OWNER %1$I', :'app')
  WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = :'app') \gexec
REVOKE ALL ON DATABASE :"app" FROM PUBLIC;
SQL
  echo "The database $app is ready."
done
