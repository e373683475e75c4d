-- Run in the reporting database as an administrator, then give the login a password: \password atrium_reader
-- These grants are the real limit, whatever SQL a model writes.
CREATE ROLE atrium_reader LOGIN;
GRANT USAGE ON SCHEMA reporting TO atrium_reader;
GRANT SELECT ON ALL TABLES IN SCHEMA reporting TO atrium_reader;
ALTER ROLE atrium_reader SET search_path = reporting;
ALTER ROLE atrium_reader SET default_transaction_read_only = on;
ALTER ROLE atrium_reader SET statement_timeout = '10s';
