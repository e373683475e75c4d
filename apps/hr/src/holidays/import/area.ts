import { fold } from '@atrium/tabular';
import type { Office } from '../../calendar/history.js';
import { publicHolidays } from '../../calendar/holidays.js';
import { loadLibrary, statesOf } from '../../calendar/regions.js';
import { citiesCalled, phrasesIn, wordsIn } from '../../organisation/cities.js';
import { whereIs } from '../../organisation/office-region.js';

/** What a list of places says about one office. */
export interface Reach {
  /** Undefined if it names no place that is known. */
  includes: boolean | undefined;
  /** It names parts of a country. */
  namesRegion: boolean;
  /** It is nothing but places. */
  isWhole: boolean;
}

const LANGUAGES = ['en', 'zh', 'pl', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
const OTHER_COUNTRY_NAMES = { USA: 'US', UK: 'GB', 'United States of America': 'US', 'Great Britain': 'GB' };
const EVERYWHERE =
  'All,All states,All regions,All offices,All locations,National,Nationwide,Everywhere,Global,Alle,Bundesweit,全国,全部,所有,Wszystkie,Cały kraj';
const EXCEPT = /except|excluding|außer|ausser|sauf|excepto|oprócz|z wyjątkiem/i;
const FILLER = /^(and|und|et|y|e|i|oraz|only|nur|in|im|the|state|of|和|及|州)$/i;
const MOST_WORDS = 6;

let countries: [string, string][] | undefined;

async function countryNames(): Promise<[string, string][]> {
  if (countries) return countries;
  const codes = Object.keys(new (await loadLibrary())().getCountries());
  return (countries = [
    ...LANGUAGES.flatMap((language) => {
      const names = new Intl.DisplayNames(language, { type: 'region' });
      return codes.map((code): [string, string] => [fold(names.of(code) ?? code), code]);
    }),
    ...Object.entries(OTHER_COUNTRY_NAMES).map(([name, code]): [string, string] => [fold(name), code]),
  ]);
}

/** Where an office is, for telling which of a calendar's entries are meant for it. */
export class Area {
  private constructor(
    readonly office: Office,
    readonly region: string | undefined,
    /** By folded name, the region that it means. The empty region is everywhere. */
    private readonly names: Map<string, string>,
    /** The same for codes, which count only in capitals: "ON" is Ontario, and "on" is a word. */
    private readonly codes: Map<string, string>,
  ) {}

  static async of(office: Office): Promise<Area> {
    const region = await whereIs(office);
    const country = region?.slice(0, 2);
    const states = country ? await statesOf(country) : [];
    const names = new Map([
      ...EVERYWHERE.split(',').map((name) => [fold(name), ''] as const),
      [fold(office.name), region ?? ''],
      ...(await countryNames()),
      ...states.flatMap(({ code, names: all }) => all.map((name) => [name, code] as const)),
    ]);
    const codes = new Map(
      states.flatMap(
        ({ code }) =>
          [
            [code.slice(3), code],
            [code.replace('-', ''), code],
          ] as const,
      ),
    );
    if (country && !codes.has(country)) codes.set(country, country);
    return new Area(office, region, names, codes);
  }

  /** The longest name wins, so that West Virginia is not Virginia. */
  read(text: string): Reach {
    const [named = '', excepted] = text.split(EXCEPT);
    if (excepted !== undefined) {
      const { includes, ...rest } = this.read(excepted);
      return {
        ...rest,
        includes: includes === undefined ? undefined : !includes && this.read(named).includes !== false,
      };
    }
    const words = wordsIn(named);
    const places: string[] = [];
    let isWhole = true;
    for (let at = 0; at < words.length;) {
      const found = this.placeAt(words.slice(at, at + MOST_WORDS));
      if (found) places.push(found.place);
      else isWhole &&= FILLER.test(words[at] ?? '');
      at += found?.length ?? 1;
    }
    if (places.length === 0) return { isWhole: false, namesRegion: false, includes: undefined };
    // In "Bavaria, Germany" the country only says where Bavaria is.
    const exact = places.filter((place) => !places.some((other) => other.startsWith(`${place}-`)));
    return {
      isWhole,
      namesRegion: exact.some((place) => place.includes('-')),
      includes: exact.some((place) => `${this.region}-`.startsWith(place && `${place}-`)),
    };
  }

  /** Whether a text is about where: "parts of Bavaria" is, and "lieu of Canada Day" or "all offices closed" is not. */
  namesPlace(text: string): boolean {
    if (this.read(text).isWhole) return true;
    return text.split(/[,;(（]/).some((part) => {
      const words = wordsIn(part)
        .filter((word) => !/^(only|nur)$/i.test(word))
        .slice(-MOST_WORDS);
      return words.some((_, at) => {
        const ending = words.slice(at);
        const found = this.placeAt(ending);
        return (found?.length === ending.length && found.place !== '') || this.isOtherCity(ending.join(''));
      });
    });
  }

  /** Undefined where the office's country is unknown. */
  isCountry(text: string): boolean | undefined {
    const country =
      /^[a-z]{2}$/i.test(text) && fold(text) !== 'uk' ? text.toUpperCase() : this.names.get(fold(text));
    return this.region === undefined || country === undefined
      ? undefined
      : this.region.startsWith(country.slice(0, 2));
  }

  /** Whether the public calendar makes this date a day off. */
  async isPublicHoliday(date: string): Promise<boolean> {
    const { holidayRegion } = this.office;
    const region = holidayRegion === 'US' ? holidayRegion : this.region;
    if (!region) return false;
    return (await publicHolidays(region, Number(date.slice(0, 4)))).get(date)?.working === false;
  }

  private isOtherCity(name: string): boolean {
    return (
      citiesCalled(name).some(({ region }) => region.slice(0, 2) === this.region?.slice(0, 2)) &&
      !phrasesIn(this.office.name).includes(fold(name))
    );
  }

  private placeAt(words: string[]): { place: string; length: number } | undefined {
    for (let length = words.length; length > 0; length--) {
      const phrase = words.slice(0, length).join('');
      const place = this.codes.get(phrase) ?? this.names.get(fold(phrase));
      if (place !== undefined) return { place, length };
    }
    return undefined;
  }
}
