-- Sign-ins, tokens and grants have gone by now: see left-out.json.

-- The host has nobody to announce its restore to but itself.
DELETE FROM kit.restores;
DELETE FROM undone_erasures;
-- They may have been turned down since.
DELETE FROM role_requests;
-- Slack is asked again whose email each member has.
UPDATE slack_links SET checked_at = 'epoch';

DO $$
DECLARE
  backup_at timestamptz := current_setting('atrium.backup_at');
  sealing_keys text := nullif(current_setting('atrium.sealing_keys', true), '');
  is_same_company boolean := false;
  is_unbroken boolean := false;
  undone jsonb;
  servers text;
BEGIN
  IF to_regclass('pg_temp.replaced_accounts') IS NOT NULL THEN
    is_same_company := EXISTS (SELECT FROM replaced_accounts JOIN accounts USING (id));
  END IF;

  IF is_same_company THEN
    SELECT coalesce(jsonb_agg(change ORDER BY email), '[]') INTO undone FROM (
      SELECT r.id, coalesce(a.email, r.email) AS email, r.erased, r.blocked AND NOT coalesce(a.blocked, false) AS blocked,
        NOT r.blocked AND coalesce(a.blocked, false) AS unblocked,
        ARRAY(SELECT unnest(r.granted_roles) EXCEPT SELECT unnest(a.granted_roles)) AS granted,
        ARRAY(SELECT unnest(a.granted_roles) EXCEPT SELECT unnest(r.granted_roles)) AS withdrawn
      FROM replaced_accounts r LEFT JOIN accounts a USING (id)
      WHERE r.id NOT IN (SELECT account_id FROM erasures) AND NOT (r.erased AND a.id IS NULL)
    ) AS change WHERE erased OR blocked OR unblocked OR granted <> '{}' OR withdrawn <> '{}';
  END IF;

  -- A role that was first granted after the backup must not become an admin's alone to grant.
  IF is_same_company AND to_regclass('pg_temp.replaced_roles') IS NOT NULL THEN
    INSERT INTO held_roles (role) SELECT role FROM replaced_roles ON CONFLICT DO NOTHING;
  ELSE
    INSERT INTO held_roles (role) VALUES ('hr'), ('finance') ON CONFLICT DO NOTHING;
  END IF;

  -- They are newer, and under the key that this host has now.
  IF is_same_company AND to_regclass('pg_temp.replaced_secrets') IS NOT NULL THEN
    UPDATE secrets s SET sealed = r.sealed FROM replaced_secrets r, mounted_servers m
    WHERE s.name = r.name AND s.name = 'mounted-server/' || m.id AND m.address = r.address AND sealing_keys IS NULL;
  END IF;

  IF is_same_company AND to_regclass('pg_temp.replaced_writes') IS NOT NULL THEN
    -- Its notes reach to today only if it is the database that the backup was taken from, and not some earlier copy.
    is_unbroken := ARRAY(SELECT id FROM write_gaps ORDER BY id) = ARRAY(SELECT id FROM replaced_gaps ORDER BY id)
      AND coalesce((SELECT max(done_at) FROM writes), '-infinity') <= coalesce((SELECT max(done_at) FROM replaced_writes), '-infinity');
    DELETE FROM writes WHERE id IN (SELECT id FROM replaced_writes);
    INSERT INTO writes (id, server, operation, title, account_id, channel, key, record_id, concerns, sent_at, done_at)
      SELECT * FROM replaced_writes;
    INSERT INTO write_gaps (id, starts_at, ends_at) SELECT * FROM replaced_gaps
      ON CONFLICT (id) DO UPDATE SET ends_at = greatest(write_gaps.ends_at, excluded.ends_at);
    INSERT INTO department_restores (server, roles, backup_at, restored_at) SELECT * FROM replaced_restores
      ON CONFLICT DO NOTHING;
  END IF;
  IF NOT is_unbroken THEN
    INSERT INTO write_gaps (starts_at, ends_at) VALUES (backup_at, clock_timestamp());
  END IF;

  INSERT INTO host_restores (restored_at, backup_at, undone, sealing_keys) VALUES (now(), backup_at, undone, sealing_keys);

  RAISE INFO 'Every sign-in, link, token and connected app has ended. Get in with "atrium invite <email>", or with the identity provider.';
  RAISE INFO 'Roles, blocks and erasures are as they were then. The admins'' notifications will say what to repeat.';
  SELECT string_agg(name, ', ' ORDER BY name) INTO servers FROM mounted_servers;
  IF servers IS NOT NULL AND sealing_keys IS NULL THEN
    RAISE INFO 'Unless the host still has its own signing key, an admin must enter the address and token of these outside servers again: %.', servers;
  END IF;
END $$;
