import type { Message } from '@atrium/messages';
import type { Area } from './area.js';
import type { Entry } from './entries.js';
import type { HolidayRun } from './holiday-file.js';
import { isWellKnownObservance } from './marks.js';
import { messages } from './messages.js';

const REASONS = ['observance', 'elsewhere', 'partOfDay', 'cancelled', 'notPublic'] as const;
type Verdict = (typeof REASONS)[number] | 'taken' | 'doubtful';

/** With this many well-known observances, a calendar is a publisher's list of notable days. */
const OBSERVANCES_OF_A_PUBLISHER = 3;
/** No company has more occasions of its own in a year. */
const MOST_OWN_OCCASIONS = 20;
const LISTED_NAMES = 150;

const nameOf = ({ row, dates }: Entry): string => row.values.name ?? dates[0] ?? '';
const namesOf = (entries: Entry[]): string[] => [...new Set(entries.map(nameOf))];

function listed(entries: Entry[]): Message | string {
  const all = namesOf(entries);
  const names = all.slice(0, LISTED_NAMES).join('; ');
  return all.length > LISTED_NAMES ? messages.andMore({ names, count: all.length - LISTED_NAMES }) : names;
}

/** What becomes of the entries that have no mark and are no public holidays. A company's own calendar is taken whole. */
function verdictOnUnmarked(entries: Entry[], area: Area): Verdict {
  const observances = namesOf(entries).filter(isWellKnownObservance).length;
  if (observances >= OBSERVANCES_OF_A_PUBLISHER && area.region) return 'notPublic';
  const named = entries.filter(({ row }) => row.values.name !== undefined);
  const years = [...Map.groupBy(named, ({ dates }) => dates[0]?.slice(0, 4)).values()];
  return observances > 0 || years.some((year) => namesOf(year).length > MOST_OWN_OCCASIONS)
    ? 'doubtful'
    : 'taken';
}

async function verdictOn(entry: Entry, area: Area): Promise<Verdict | undefined> {
  const { standing, dates } = entry;
  if (standing === 'off') return 'taken';
  if (
    standing === 'cancelled' ||
    standing === 'partOfDay' ||
    standing === 'observance' ||
    standing === 'elsewhere'
  )
    return standing;
  // Father's Day may fall on a holiday, but must not give it its name.
  const isPublic = !isWellKnownObservance(nameOf(entry)) && (await area.isPublicHoliday(dates[0] ?? ''));
  if (isPublic) return 'taken';
  return (
    standing && ({ regional: 'elsewhere', feast: 'notPublic', unconfirmed: 'doubtful' } as const)[standing]
  );
}

/** The entries that are meant for the office. The others are named in the notes, and doubtful ones are asked about. */
export async function realDays(run: HolidayRun, area: Area, entries: Entry[]): Promise<Entry[]> {
  const own = new Map<Entry, Verdict | undefined>();
  for (const entry of entries) own.set(entry, await verdictOn(entry, area));
  const unmarked = verdictOnUnmarked(
    entries.filter((entry) => !own.get(entry)),
    area,
  );
  const groups = Map.groupBy(entries, (entry) => own.get(entry) ?? unmarked);

  const { code, name: office } = area.office;
  const doubtful = groups.get('doubtful') ?? [];
  const answer =
    doubtful.length > 0 &&
    run.ask({
      parameter: `daysOff:${code}`,
      question: messages.areTheyOff({ office, names: listed(doubtful) }),
      options: [
        { value: 'no', label: messages.leaveThemOut() },
        { value: 'yes', label: messages.takeThem() },
      ],
    });
  const fate = answer === 'yes' ? 'taken' : 'notPublic';
  groups.set(fate, [...(groups.get(fate) ?? []), ...doubtful]);

  for (const reason of REASONS) {
    const left = groups.get(reason) ?? [];
    if (left.length > 0)
      run.note(messages[reason]({ office, region: area.region ?? '–', names: listed(left) }));
  }
  return groups.get('taken') ?? [];
}
