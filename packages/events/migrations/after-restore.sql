-- A state that committed late may lie behind a cursor, and have come by a delivery that the backup missed.
DELETE FROM events.snapshot_cursors;
