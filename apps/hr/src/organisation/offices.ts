import { LOCALES } from '@atrium/contracts';
import { nameWords } from '@atrium/directory';
import { type ChoiceDraft, field, Refusal, requireVersion } from '@atrium/mcp-kit';
import type { Message } from '@atrium/messages';
import { isCurrency } from '@atrium/money';
import { fromDateColumn, isTimeZone, Temporal, toDateColumn } from '@atrium/time';
import { isHolidayRegion } from '../calendar/regions.js';
import type { Context, Db } from '../db.js';
import type { Office } from '../people/history.js';
import { messages as people } from '../people/messages.js';
import { lockOrganisation, pickByName, required, requireFreeName } from './checks.js';
import { messages } from './messages.js';
import { firstRegion, regionAdvice } from './office-region.js';

export interface StoredOffice extends Office {
  version: number;
}

export async function loadOffices(db: Db, ids?: string[]): Promise<StoredOffice[]> {
  const rows = await db.office.findMany({
    where: ids && { id: { in: ids } },
    include: { companyDays: true },
    orderBy: { name: 'asc' },
  });
  return rows.map((row) => ({
    ...row,
    recordsFrom: fromDateColumn(row.recordsFrom),
    companyDays: new Map(row.companyDays.map((day) => [day.date.toISOString().slice(0, 10), day])),
  }));
}

export async function findOffice(db: Db, codeOrName: string | undefined): Promise<StoredOffice> {
  return pickByName(people.office(), await loadOffices(db), codeOrName);
}

const COUNTRY_NAMES = LOCALES.map((locale) => new Intl.DisplayNames(locale, { type: 'region' }));

async function officeChoices(db: Db): Promise<ChoiceDraft[]> {
  const offices = await db.office.findMany({ orderBy: { name: 'asc' } });
  const byCountry = Map.groupBy(offices, ({ holidayRegion }) => holidayRegion?.slice(0, 2));
  return offices.map(({ code, name, holidayRegion }) => {
    const country = holidayRegion?.slice(0, 2);
    const isOnlyOne = country && byCountry.get(country)?.length === 1;
    const words = isOnlyOne ? COUNTRY_NAMES.flatMap((names) => names.of(country) ?? []) : [];
    return { value: code, label: name, words };
  });
}

export function officeField(description: string): ReturnType<ReturnType<typeof field.choice>['optional']> {
  return field.choice(people.office(), description, { choices: officeChoices }).optional();
}

const NO_REGION = 'NONE';

export interface OfficeDetails {
  id?: string;
  version?: string;
  name: string;
  timeZone: string;
  currency: string;
  holidayRegion?: string;
  recordsFrom?: string;
}

/** The code is made from the first name and never changes, because other apps hold it. */
export async function saveOffice(context: Context, details: OfficeDetails): Promise<StoredOffice> {
  const { db, now } = context;
  const { id, name, currency } = details;
  const given = details.holidayRegion?.toUpperCase();
  if (!/^[a-z]/i.test(details.timeZone) || !isTimeZone(details.timeZone)) {
    throw unknown(messages.timeZone(), details.timeZone, messages.zoneHint());
  }
  if (!isCurrency(currency)) {
    throw unknown(messages.currency(), currency, messages.currencyHint());
  }
  if (given && given !== NO_REGION && !(await isHolidayRegion(given))) {
    throw unknown(messages.regionColumn(), given, messages.regionHint());
  }

  await lockOrganisation(db);
  const offices = await loadOffices(db);
  const old = id === undefined ? undefined : required(offices.find((office) => office.id === id));
  if (old) requireVersion(details.version, old.version);
  requireFreeName(offices, name, id);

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
    ? await db.office.update({ where: { id }, data: { ...data, version: { increment: 1 } } })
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

function unknown(kind: Message, name: string, nextStep: Message): Refusal {
  return new Refusal({ code: 'unknown_choice', reason: messages.unknown({ kind, name }), nextStep });
}
