import { createRequire } from 'node:module';
import { fold } from '@atrium/tabular';
import type * as CityLibrary from 'city-timezones';
import { CITY_NAMES } from './city-names.js';

export interface City {
  /** Folded. */
  names: string[];
  zone: string;
  /** Its holiday region, or only its country if it has a `province`. */
  region: string;
  province?: string;
  /** Enough for its bare name to mean it. */
  isLarge: boolean;
}

const LARGE = 250_000;

const NAMED: City[] = Object.entries(CITY_NAMES).flatMap(([zone, regions]) =>
  Object.entries(regions).flatMap(([region, cities]) =>
    cities.map((names) => ({ zone, region, names: names.split(',').map(fold), isLarge: false })),
  ),
);

let byName: Map<string, City[]> | undefined;

/** The library's list takes some megabytes, and is seldom needed. */
function loadCities(): Map<string, City[]> {
  const { cityMapping } = createRequire(import.meta.url)('city-timezones') as typeof CityLibrary;
  const listed = cityMapping
    .filter(({ timezone, iso2 }) => timezone && /^[A-Z]{2}$/.test(iso2))
    .toSorted((one, other) => other.pop - one.pop)
    .map(({ city, timezone: zone, iso2, province, pop }) => ({
      names: [fold(city)],
      zone,
      region: iso2 === 'GB' ? 'GB-ENG' : iso2,
      province,
      isLarge: pop >= LARGE,
    }));
  const cities = new Map<string, City[]>();
  for (const city of [...NAMED, ...listed])
    for (const name of city.names) cities.set(name, [...(cities.get(name) ?? []), city]);
  return cities;
}

/** The surest first. */
export const citiesCalled = (name: string): City[] => (byName ??= loadCities()).get(fold(name)) ?? [];

/** The city that a name means when nothing tells the country: Perth is in Australia. */
export function largeCityCalled(name: string): City | undefined {
  const cities = citiesCalled(name);
  return cities.find(({ isLarge }) => isLarge) ?? cities.find((city) => NAMED.includes(city));
}

/** Folded. */
export const otherNamesOf = (name: string): string[] =>
  NAMED.find(({ names }) => names.includes(fold(name)))?.names ?? [];

const MOST_WORDS = 5;

/** Each Chinese character counts as a word, and so does a number. */
export const wordsIn = (text: string): string[] =>
  text.match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}])+|\d+/gu) ?? [];

/** Every run of a text's words, the longest first. */
export function phrasesIn(text: string): string[] {
  const words = wordsIn(text);
  return Array.from({ length: MOST_WORDS }, (_, shorter) => MOST_WORDS - shorter).flatMap((length) =>
    words.slice(length - 1).map((_, at) => fold(words.slice(at, at + length).join(''))),
  );
}
