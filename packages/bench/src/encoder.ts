import { setTimeout as sleep } from 'node:timers/promises';
import type { TestCompany } from '@atrium/testing';
import { z } from 'zod';

const ENCODER_SETTINGS =
  /^(?:ATRIUM_ENCODER|HF_ENDPOINT$|XDG_CACHE_HOME$|HOME$|NODE_EXTRA_CA_CERTS$)|_proxy$/i;

const reportSchema = z.object({
  data: z.object({
    status: z.string(),
    failure: z.string().optional(),
    waitsFor: z.array(z.object({ step: z.string() })),
  }),
});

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
