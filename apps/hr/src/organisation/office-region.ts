import type { Message } from '@atrium/messages';
import { fold } from '@atrium/tabular';
import { Temporal } from '@atrium/time';
import type { Office } from '../calendar/history.js';
import { publicHolidays } from '../calendar/holidays.js';
import { countryName, isHolidayRegion, loadLibrary, needsState, statesOf } from '../calendar/regions.js';
import { citiesCalled, largeCityCalled, phrasesIn } from './cities.js';
import { messages } from './messages.js';

type OfficeLocation = Pick<Office, 'name' | 'timeZone'>;
type LocatedOffice = OfficeLocation & Pick<Office, 'holidayRegion'>;

const SAMPLE_YEAR = 2026;

const canonical = (timeZone: string): string =>
  new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

function keepSameTime(zone: string, other: string): boolean {
  const offsets = (each: string): string =>
    [`${SAMPLE_YEAR}-01-15`, `${SAMPLE_YEAR}-07-15`]
      .map((day) => Temporal.PlainDate.from(day).toZonedDateTime(each).offset)
      .join();
  return offsets(zone) === offsets(other);
}

/** The zone's country, unless the office is named after a city abroad that keeps the same time: Vienna in Europe/Berlin. */
async function countryOf({ name, timeZone }: OfficeLocation): Promise<string | undefined> {
  const zone = canonical(timeZone);
  const own = Object.keys(new (await loadLibrary())().getCountries()).find((country) =>
    new Intl.Locale(`und-${country}`).getTimeZones()?.includes(zone),
  );
  const phrases = phrasesIn(name);
  if (own && phrases.flatMap(citiesCalled).some(({ region }) => region.startsWith(own))) return own;
  const abroad = phrases
    .flatMap((phrase) => largeCityCalled(phrase) ?? [])
    .find((city) => keepSameTime(city.zone, zone));
  const country = abroad?.region.slice(0, 2);
  return country && (await isHolidayRegion(country)) ? country : own;
}

/** From a city or a region in the office's name. A zone does not tell it: Munich is in Europe/Berlin. */
async function regionIn(country: string, { name, timeZone }: OfficeLocation): Promise<string> {
  const states = await statesOf(country);
  const stateCalled = (folded: string): string | undefined =>
    states.find(({ names }) => names.includes(folded))?.code;
  for (const phrase of phrasesIn(name)) {
    const cities = citiesCalled(phrase).filter(({ region }) => region.startsWith(country));
    const city = cities.find(({ zone }) => keepSameTime(zone, timeZone));
    const region =
      city && city.region !== country
        ? city.region
        : stateCalled(city?.province ? fold(city.province) : phrase);
    if (region) return region;
  }
  return country;
}

/** Where the office is, as exactly as its region, name and zone tell. */
export async function whereIs(office: LocatedOffice): Promise<string | undefined> {
  const known = office.holidayRegion ?? (await countryOf(office));
  return known?.length === 2 ? regionIn(known, office) : known;
}

/** The region that an office with a bare country should have, if its name tells. */
export async function missingRegion(office: LocatedOffice): Promise<string | undefined> {
  const { holidayRegion: country } = office;
  // The holidays of an American state bind only its own staff.
  if (country?.length !== 2 || country === 'US') return undefined;
  const region = await regionIn(country, office);
  return region !== country && (needsState(country) || (await holidaysDiffer(region, country)))
    ? region
    : undefined;
}

async function holidaysDiffer(region: string, country: string): Promise<boolean> {
  const datesIn = async (place: string): Promise<string> =>
    [...(await publicHolidays(place, SAMPLE_YEAR)).keys()].toSorted().join();
  return (await datesIn(region)) !== (await datesIn(country));
}

/** For a new office. A bare country is made exact, because whoever gives it for Berlin means Berlin's holidays. */
export async function firstRegion(
  place: OfficeLocation,
  given: string | undefined,
): Promise<string | undefined> {
  const holidayRegion = given ?? (await countryOf(place));
  return holidayRegion && ((await missingRegion({ ...place, holidayRegion })) ?? holidayRegion);
}

/** What to tell HR about an office whose holidays are incomplete without a region. */
export async function regionAdvice(office: LocatedOffice): Promise<Message | undefined> {
  const { name, holidayRegion } = office;
  if (!holidayRegion) return undefined;
  const [country, region] = [countryName(holidayRegion), await missingRegion(office)];
  if (region) return messages.regionLikely({ name, country, region });
  if (!needsState(holidayRegion)) return undefined;
  const regions = (await statesOf(holidayRegion)).map((state) => `${state.code} (${state.name})`).join(', ');
  return messages.regionNeeded({ name, country, regions });
}
