import pg from 'pg';

const INSTALL = `
  CREATE SCHEMA eval;
  CREATE TABLE eval.journal (step bigserial, relation regclass, old jsonb, new jsonb);
  CREATE VIEW eval.touched AS SELECT new ->> 'id' AS id FROM eval.journal;

  CREATE FUNCTION eval.note() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
  BEGIN
    INSERT INTO eval.journal (relation, old, new) VALUES (TG_RELID, to_jsonb(OLD), to_jsonb(NEW));
    RETURN NULL;
  END $$;

  CREATE PROCEDURE eval.undo() LANGUAGE plpgsql AS $$
  DECLARE change record;
  BEGIN
    SET LOCAL session_replication_role = replica;
    FOR change IN SELECT * FROM eval.journal ORDER BY step DESC LOOP
      IF change.new IS NOT NULL THEN
        EXECUTE format('DELETE FROM %s t WHERE to_jsonb(t) = $1', change.relation) USING change.new;
      END IF;
      IF change.old IS NOT NULL THEN
        EXECUTE format(
          'INSERT INTO %1$s (%2$s) OVERRIDING SYSTEM VALUE SELECT %2$s FROM jsonb_populate_record(NULL::%1$s, $1)',
          change.relation,
          (SELECT string_agg(quote_ident(attname), ', ') FROM pg_attribute
            WHERE attrelid = change.relation AND attnum > 0 AND NOT attisdropped AND attgenerated = '')
        ) USING change.old;
      END IF;
    END LOOP;
    DELETE FROM eval.journal;
  END $$;

  DO $$
  DECLARE name text;
  BEGIN
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
      EXECUTE format(
        'CREATE TRIGGER eval_note AFTER INSERT OR UPDATE OR DELETE ON %I FOR EACH ROW EXECUTE FUNCTION eval.note()',
        name);
    END LOOP;
  END $$;`;

/** Notes every change to a scratch database's tables, so that a task can be judged and then undone. */
export class Journal {
  private constructor(private readonly client: pg.Client) {}

  /** `url` is a superuser's, since an undo sets constraints aside. */
  static async open(url: string): Promise<Journal> {
    const client = new pg.Client(url);
    await client.connect();
    await client.query(INSTALL);
    return new Journal(client);
  }

  async read(query: string): Promise<Record<string, unknown>[]> {
    return (await this.client.query<Record<string, unknown>>(query)).rows;
  }

  async undo(): Promise<void> {
    await this.client.query('CALL eval.undo()');
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
