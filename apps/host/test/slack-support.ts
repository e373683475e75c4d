import { buttonsIn, eventually, type SlackMessage, type TestCompany } from '@atrium/testing';

export const labels = (message: Pick<SlackMessage, 'blocks'>) => buttonsIn(message).map(({ label }) => label);

/** Waits until the host has done all that it has stored. */
export function idle(company: TestCompany) {
  return eventually(async () => {
    const left = await company.sql(
      'host',
      `SELECT work::text FROM slack_jobs WHERE done_at IS NULL UNION ALL SELECT kind FROM notifications WHERE NOT relayed`,
    );
    expect(left).toEqual([]);
  });
}

export function becomes(message: SlackMessage, pattern: RegExp) {
  return eventually(() => expect(JSON.stringify(message)).toMatch(pattern));
}

export function notify(company: TestCompany, emails: string[], kind: string, text: string) {
  const content = { text, followUps: [] };
  return company.sql(
    'host',
    `INSERT INTO notifications (account_id, kind, content, at)
     SELECT a.id, $2, $3, '2026-03-10T08:00Z' FROM unnest($1::text[]) AS email JOIN accounts a USING (email)`,
    [emails, kind, { en: content, zh: content, pl: content }],
  );
}

/** The person's net pay as a card shows it, and as data holds it. */
export async function netPay(company: TestCompany, account: string) {
  const { data } = (await (await company.signIn(account)).call('hr_get_payslip')).body;
  const [whole, fraction] = data.net.split('.');
  return new RegExp(`(?<!\\d)${whole.replace(/\B(?=(\d{3})+$)/g, '[, \u00a0]?')}[.,]${fraction}`);
}
