import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { TestCompany } from '@atrium/testing';

const FOLDER = new URL('../../../prisma/host/migrations/', import.meta.url);
const NAMES = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .toSorted();
const TRIED = NAMES.findIndex((name) => name.endsWith('_sign_ins_and_role_requests'));

test("the upgrade keeps every session open, and locks the admins' links that are still unopened", async () => {
  const company = await TestCompany.create({ apps: ['host'], migrated: false, demo: false });
  const sql = (text: string, values?: unknown[]) => company.sql('host', text, values);
  const apply = async (names: string[]) => {
    for (const name of names) await sql(readFileSync(new URL(`${name}/migration.sql`, FOLDER), 'utf8'));
  };
  const admin = randomUUID();
  try {
    await apply(NAMES.slice(0, TRIED));
    for (const [name, kind, lasts, issuer, subject] of [
      ['a-provider', 'session', '12 hours', null, 'subject'],
      ['b-opened', 'session', '30 days', admin, null],
      ['c-admins', 'invitation', '7 days', admin, null],
      ['d-operators', 'invitation', '7 days', null, null],
      ['e-token', 'token', '365 days', null, null],
    ]) {
      await sql(
        `WITH account AS (INSERT INTO accounts (id, email, oidc_subject) VALUES (gen_random_uuid(), $1, $5) RETURNING id),
              audit AS (INSERT INTO account_audit (account_id, source, actor_id, change) SELECT id, 'web', $4::uuid, 'invited' FROM account)
         INSERT INTO credentials (hash, kind, account_id, expires_at) SELECT $1, $2::credential_kind, id, now() + $3::interval FROM account`,
        [name, kind, lasts, issuer, subject],
      );
    }
    await sql(
      `INSERT INTO account_audit (account_id, source, change, detail) VALUES ($1, 'web', 'role_withdrawn', 'hr')`,
      [admin],
    );
    await apply([NAMES[TRIED]]);

    const all = ['pay', 'hr', 'finance'];
    const none = { kind: null, opens: null };
    expect(
      await sql(
        `SELECT s.kind, opens, sees_all, addresses, issued_by FROM credentials LEFT JOIN sign_ins s ON s.id = sign_in_id ORDER BY hash`,
      ),
    ).toMatchObject([
      { kind: 'provider', opens: all, addresses: ['a-provider'] },
      { kind: 'link', opens: all, sees_all: true, issued_by: admin },
      { kind: 'link', opens: [], sees_all: false, issued_by: admin },
      none,
      none,
    ]);
    expect(await sql('SELECT role FROM held_roles')).toEqual([{ role: 'hr' }]);
  } finally {
    await company.stop();
  }
});
