-- Any of them may have been paid since the backup. The host's notes will tell which cannot have been.
UPDATE claims SET held = 'unanswered' WHERE held IS NULL AND status NOT IN ('paid', 'rejected', 'withdrawn');

DO $$ BEGIN
  -- A second witness, which relies neither on the host nor on clocks that agree.
  IF to_regclass('pg_temp.replaced_claims') IS NOT NULL THEN
    UPDATE claims c SET held = 'batched' FROM replaced_claims r
    WHERE c.id = r.id AND c.held IS NOT NULL AND (r.status, r.batch_id, r.exported_at)
      IS DISTINCT FROM (c.status, c.batch_id, (SELECT exported_at FROM batches WHERE id = c.batch_id));
  END IF;
  RAISE INFO 'Claims that may have been paid since then are held, until finance clears them under "Held claims".';
END $$;
