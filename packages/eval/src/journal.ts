import pg from 'pg';

const INSTALL = `
  CREATE SCHEMA eval;
  CREATE TABLE eval.journal (step bigserial, relation regclass, old jsonb, new jsonb);
  CREATE VIEW eval.touched AS SELECT new ->> 'id' AS id FROM eval.journal;
  CREATE VIEW eval.changes AS
    SELECT relation, content, sum(sign) < 0 AS removed
    FROM eval.journal, LATERAL (VALUES (new, 1), (old, -1)) AS versions (content, sign)
    WHERE content IS NOT NULL GROUP BY relation, content HAVING sum(sign) <> 0;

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
        -- The key spares turning every row of the table into JSON.
        EXECUTE format(
          'DELETE FROM %1$s t USING jsonb_populate_record(NULL::%1$s, $1) r WHERE %2$s to_jsonb(t) = $1',
          change.relation,
          (SELECT string_agg(format('t.%1$I = r.%1$I AND', attname), ' ')
            FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY(indkey)
            WHERE indrelid = change.relation AND indisprimary)
        ) USING change.new;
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
  END $$;`;

/** Notes every change to a scratch database's tables, so that a task can be judged and then undone. */
export class Journal {
  private constructor(private readonly client: pg.Client) {}

  /** `url` is a superuser's, since an undo sets constraints aside. `tables` is a pattern for `schema.name`. */
  static async open(url: string, tables: string): Promise<Journal> {
    const client = new pg.Client(url);
    await client.connect();
    await client.query(INSTALL);
    const { rows } = await client.query<{ name: string }>(
      `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
       WHERE schemaname || '.' || tablename ~ $1`,
      [tables],
    );
    // One at a time, since holding several tables' locks could deadlock with the app.
    for (const { name } of rows)
      await client.query(
        `CREATE TRIGGER eval_note AFTER INSERT OR UPDATE OR DELETE ON ${name} FOR EACH ROW EXECUTE FUNCTION eval.note()`,
      );
    return new Journal(client);
  }

  async read<Row = Record<string, unknown>>(query: string, values?: unknown[]): Promise<Row[]> {
    return (await this.client.query(query, values)).rows as Row[];
  }

  async undo(): Promise<void> {
    await this.client.query('CALL eval.undo()');
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
