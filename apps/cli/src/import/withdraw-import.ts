import { withdrawalSchema } from '@atrium/contracts';
import { HostConnection } from '../host-connection.js';
import { terminalLocale } from '../messages.js';
import { oneLine, safeJson } from '../terminal.js';
import type { ImportOptions } from './import-file.js';
import { messages } from './messages.js';

export type WithdrawOptions = Pick<ImportOptions, 'dryRun' | 'as' | 'json'>;

export async function withdrawImport(
  kind: string,
  id: string,
  { dryRun = false, as, json }: WithdrawOptions,
): Promise<void> {
  const locale = terminalLocale();
  const host = await HostConnection.open(as, locale);
  const path = [kind, id].map(encodeURIComponent).join('/');
  const result = await host.post(`/api/imports/${path}/withdraw?dryRun=${dryRun}`, withdrawalSchema);
  const outcome = (dryRun ? messages.wouldWithdraw : messages.withdrawn)({ count: result.removed })(locale);
  console.log(json ? safeJson(result) : [outcome, ...result.notes.map(oneLine)].join('\n'));
}
