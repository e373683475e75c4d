-- Each part is saved if it can be: an earlier release has fewer tables, and a damaged table cannot be read.
DO $$ BEGIN
  CREATE TEMP TABLE replaced_accounts AS
    SELECT id, email, granted_roles, blocked, id IN (SELECT account_id FROM erasures) AS erased FROM accounts;
EXCEPTION WHEN OTHERS THEN NULL; END $$;

DO $$ BEGIN
  CREATE TEMP TABLE replaced_roles AS SELECT role FROM held_roles;
EXCEPTION WHEN OTHERS THEN NULL; END $$;

DO $$ BEGIN
  CREATE TEMP TABLE replaced_secrets AS
    SELECT s.name, sealed, address FROM secrets s JOIN mounted_servers m ON s.name = 'mounted-server/' || m.id;
EXCEPTION WHEN OTHERS THEN NULL; END $$;

DO $$ BEGIN
  CREATE TEMP TABLE replaced_writes AS
    SELECT id, server, operation, title, account_id, channel, key, record_id, concerns, sent_at, done_at FROM writes;
  CREATE TEMP TABLE replaced_gaps AS SELECT id, starts_at, ends_at FROM write_gaps;
  CREATE TEMP TABLE replaced_restores AS SELECT server, roles, backup_at, restored_at FROM department_restores;
EXCEPTION WHEN OTHERS THEN NULL; END $$;
