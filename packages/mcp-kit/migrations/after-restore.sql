INSERT INTO kit.restores (backup_at) VALUES (current_setting('atrium.backup_at')::timestamptz);
