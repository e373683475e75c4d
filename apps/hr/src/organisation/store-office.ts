import { nameWords } from '@atrium/directory';
import { isCurrency } from '@atrium/money';
import { isTimeZone, Temporal, toDateColumn } from '@atrium/time';
import type { Office } from '../calendar/history.js';
import { isHolidayRegion } from '../calendar/regions.js';
import { messages as common } from '../common/messages.js';
import { requireFreeName } from '../common/records.js';
import type { Context } from '../db.js';
import { messages } from './messages.js';
import { firstRegion, regionAdvice } from './office-region.js';
import { loadOffices, type StoredOffice } from './offices.js';
import { refuse } from './refusals.js';

const NO_REGION = 'NONE';

interface OfficeDetails {
  name: string;
  timeZone: string;
  currency: string;
  holidayRegion?: string;
  recordsFrom?: string;
}

/** The code is made from the first name and never changes, because other apps hold it. */
export async function storeOffice(
  context: Context,
  details: OfficeDetails,
  old?: { id: string; recordsFrom: string },
): Promise<StoredOffice> {
  const { db, now } = context;
  const { name, currency } = details;
  const given = details.holidayRegion?.toUpperCase();
  if (!/^[a-z]/i.test(details.timeZone) || !isTimeZone(details.timeZone))
    throw refuse.unknownZone({ kind: common.timeZone(), name: details.timeZone });
  if (!isCurrency(currency)) throw refuse.unknownCurrency({ kind: common.currency(), name: currency });
  if (given && given !== NO_REGION && !(await isHolidayRegion(given)))
    throw refuse.unknownRegion({ kind: messages.regionColumn(), name: given });

  const offices = await loadOffices(db);
  requireFreeName(offices, name, old?.id);

  const there = now.withTimeZone(details.timeZone);
  const place = { name, timeZone: there.timeZoneId };
  const holidayRegion =
    given === NO_REGION ? null : ((old ? given : await firstRegion(place, given)) ?? null);
  const advice = await regionAdvice({ ...place, holidayRegion });
  if (advice) context.warn(advice);
  if (!old && !given && !holidayRegion) context.warn(messages.noRegionFound({ name }));
  const recordsFrom = Temporal.PlainDate.from(details.recordsFrom ?? old?.recordsFrom ?? there.toPlainDate());
  const data = {
    name,
    currency,
    holidayRegion,
    timeZone: there.timeZoneId,
    recordsFrom: toDateColumn(recordsFrom),
  };
  const saved = old
    ? await db.office.update({ where: { id: old.id }, data: { ...data, version: { increment: 1 } } })
    : await db.office.create({ data: { ...data, code: freeCode(name, offices), leaveFromYear: there.year } });
  return { ...saved, recordsFrom };
}

function freeCode(name: string, offices: Office[]): string {
  const stem = nameWords(name).join('-') || 'office';
  let code = stem;
  const taken = new Set(offices.map((office) => office.code));
  for (let number = 2; taken.has(code); number++) code = `${stem}-${number}`;
  return code;
}
