import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestCompany } from '@atrium/testing';
import type { Rig } from '../rig.js';

export const SEARCH = 'intranet_search_handbook';
export const OWN_HANDBOOK = fileURLToPath(new URL('../../handbook', import.meta.url));
export const QUESTIONS_FILE = 'questions.jsonl';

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
