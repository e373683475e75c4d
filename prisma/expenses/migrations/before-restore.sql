CREATE TEMP TABLE replaced_claims AS
  SELECT c.id, c.status, batch_id, exported_at FROM claims c JOIN batches b ON b.id = batch_id;
