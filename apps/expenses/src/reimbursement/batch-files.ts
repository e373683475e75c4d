import { Directory } from '@atrium/directory';
import { Download, type FileContent } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { ProblemError } from '@atrium/service';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { stringify } from 'csv-stringify/sync';
import { toResult } from '../claims/claim.js';
import { HELD, heldRefusal } from '../claims/hold.js';
import { messages as claimMessages } from '../claims/messages.js';
import { Recalculation } from '../corrections/recalculation.js';
import type { Context } from '../db.js';
import { CLAIMS_DOWNLOAD, findBatch, PAYMENTS_DOWNLOAD } from './batch.js';
import { messages } from './messages.js';
import { payeesOf } from './payees.js';

const LEADING = [messages.reference(), messages.staffNumber(), claimMessages.person(), messages.email()];

const DETAILS = [
  ['homeAmount', claimMessages.amount()],
  ['homeCurrency', claimMessages.currency()],
  ['date', claimMessages.date()],
  ['category', claimMessages.category()],
  ['project', claimMessages.project()],
  ['merchant', claimMessages.merchant()],
  ['description', claimMessages.description()],
  ['amount', messages.spent()],
  ['currency', messages.spentIn()],
  ['rate', claimMessages.rate()],
  ['rateDate', messages.rateDate()],
  ['id', claimMessages.claim()],
] as const;

function csv({ caller }: Context, name: string, header: Message[], rows: (string | null)[][]): FileContent {
  const records = [[...LEADING, ...header].map((label) => label(caller.locale)), ...rows];
  return {
    filename: `${name}.csv`,
    mediaType: 'text/csv; charset=utf-8',
    // The byte-order mark is how Excel knows that it is UTF-8.
    bytes: stringify(records, {
      bom: true,
      escape_formulas: true,
      record_delimiter: 'windows',
      quoted_match: /[\r\n;\t]/,
    }),
  };
}

@Injectable()
export class BatchFiles {
  constructor(
    private readonly directory: Directory,
    private readonly recalculation: Recalculation,
  ) {}

  /** Only while the batch is to be paid, so that a paid or cancelled one is not sent to the bank again. */
  @Download({ name: PAYMENTS_DOWNLOAD, permission: ['finance'], changes: true })
  async payments({ id }: { id: string }, context: Context): Promise<FileContent | undefined> {
    const batch = await findBatch(context.db, id);
    const { reference, currency, status } = batch;
    if (status !== 'open') return undefined;
    const held = await context.db.claim.count({ where: { ...HELD, batchId: id } });
    if (held > 0) {
      const { code, reason } = heldRefusal(held).detail(context.caller.locale);
      throw new ProblemError(409, code, reason);
    }
    const count = await this.recalculation.holdingUp(context.db, batch);
    if (count > 0)
      throw new ProblemError(409, 'stale_claims', messages.withheld({ count })(context.caller.locale));
    // From here on its amounts may be with the bank, and no correction rewrites them.
    await context.db.batch.updateMany({
      where: { id, exportedAt: null },
      data: { exportedAt: toTimeColumn(context.now) },
    });
    const rows = (await payeesOf(context.db, this.directory, batch)).map(
      ({ staffNumber, name, email, total, claimCount }) => [
        reference,
        staffNumber,
        name,
        email,
        total,
        currency,
        String(claimCount),
      ],
    );
    return csv(
      context,
      `${reference}-payments`,
      [claimMessages.amount(), claimMessages.currency(), messages.claims()],
      rows,
    );
  }

  @Download({ name: CLAIMS_DOWNLOAD, permission: ['finance'] })
  async details({ id }: { id: string }, context: Context): Promise<FileContent | undefined> {
    const { db } = context;
    const batch = await findBatch(db, id);
    const { reference, status } = batch;
    if (status === 'cancelled') return undefined;
    const claims = await db.claim.findMany({
      where: { batchId: id },
      orderBy: [{ spentOn: 'asc' }, { id: 'asc' }],
    });
    const byPerson = Map.groupBy(claims, ({ employeeId }) => employeeId);
    const rows = (await payeesOf(db, this.directory, batch)).flatMap(
      ({ employeeId, staffNumber, name, email }) =>
        (byPerson.get(employeeId) ?? [])
          .map(toResult)
          .map((claim) => [reference, staffNumber, name, email, ...DETAILS.map(([key]) => claim[key])]),
    );
    return csv(
      context,
      `${reference}-claims`,
      DETAILS.map(([, label]) => label),
      rows,
    );
  }
}
