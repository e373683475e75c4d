import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { TestCompany } from '@atrium/testing';
import { z } from 'zod';
import type { Rig } from '../rig.js';

export const SEARCH = 'intranet_search_handbook';
export const OWN_HANDBOOK = fileURLToPath(new URL('../../handbook', import.meta.url));
export const QUESTIONS_FILE = 'questions.jsonl';

const ENCODER_SETTINGS =
  /^(?:ATRIUM_ENCODER|HF_ENDPOINT$|XDG_CACHE_HOME$|HOME$|NODE_EXTRA_CA_CERTS$)|_proxy$/i;

const reportSchema = z.object({
  data: z.object({
    status: z.string(),
    failure: z.string().optional(),
    waitsFor: z.array(z.object({ step: z.string() })),
  }),
});

/** The demo company with no encoder yet, and with a folder's documents in place of its own handbook. */
export async function companyWith(
  rig: Rig,
  folder: string | undefined,
  env: NodeJS.ProcessEnv = {},
): Promise<TestCompany> {
  const company = await rig.company(['host', 'hr', 'intranet'], env);
  if (!folder) return company;
  await company.sql('intranet', 'DELETE FROM documents');
  const hr = await company.signIn('hr');
  for (const filename of readdirSync(folder).filter((name) => name !== QUESTIONS_FILE)) {
    const { status, body } = await hr.import('handbook', readFileSync(join(folder, filename)), { filename });
    if (status !== 200) throw new Error(`${filename} was refused: ${JSON.stringify(body)}`);
  }
  return company;
}

/** Restarts the host with the encoder that this process's settings name, and waits until none of these steps is left. */
export async function startEncoder(company: TestCompany, steps: string[]): Promise<void> {
  const settings = Object.entries(process.env).filter(([name]) => ENCODER_SETTINGS.test(name));
  await company.kill('host');
  await company.startApp('host', { ATRIUM_ENCODER: undefined, ...Object.fromEntries(settings) });
  const admin = await company.signIn('admin');
  for (;;) {
    const { status, failure, waitsFor } = reportSchema.parse(
      (await admin.call('system_get_encoder')).body,
    ).data;
    if (status === 'off' || status === 'failed')
      throw new Error(`The encoder is needed: ${failure ?? 'it is off'}.`);
    if (!waitsFor.some(({ step }) => ['download', 'start', ...steps].includes(step))) return;
    await sleep(500);
  }
}
