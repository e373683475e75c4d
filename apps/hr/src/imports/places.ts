import { fold } from '@atrium/tabular';
import { pickByName } from '../organisation/checks.js';
import type { Office } from '../people/history.js';
import { messages as people } from '../people/messages.js';

/** Cities that have no zone of their own name, or other names in the three languages. Each list is one city. */
const CITIES: Record<string, string[]> = {
  'Europe/Warsaw': [
    'Warsaw,Warszawa,华沙',
    'Kraków,Cracow,克拉科夫',
    'Wrocław',
    'Poznań',
    'Gdańsk',
    'Gdynia',
    'Łódź',
    'Katowice',
    'Szczecin',
    'Lublin',
  ],
  'Asia/Shanghai': [
    'Shanghai,上海,Szanghaj',
    'Beijing,北京,Pekin',
    'Shenzhen,深圳',
    'Guangzhou,广州,Kanton',
    'Hangzhou,杭州',
    'Chengdu,成都',
    'Nanjing,南京',
    'Wuhan,武汉',
    'Suzhou,苏州',
  ],
  'America/New_York': ['New York,Nowy Jork,纽约,NYC', 'Boston', 'Atlanta'],
  'America/Los_Angeles': ['San Francisco,旧金山', 'Seattle'],
  'Europe/London': ['London,Londyn,伦敦'],
};

const CURRENCIES: Record<string, string> = {
  ...Object.fromEntries(
    'AT BE DE EE ES FI FR GR HR IE IT LT LU LV NL PT SI SK'.split(' ').map((country) => [country, 'EUR']),
  ),
  ...Object.fromEntries(
    'AUD BRL CAD CHF CNY CZK DKK GBP HKD HUF INR JPY KRW MXN NOK NZD PLN RON SEK SGD UAH USD'
      .split(' ')
      .map((code) => [code.slice(0, 2), code]),
  ),
};

const cities = Object.entries(CITIES).flatMap(([zone, all]) =>
  all.map((names) => ({ zone, names: names.split(',').map(fold) })),
);
const cityCalled = (name: string): (typeof cities)[number] | undefined =>
  cities.find(({ names }) => names.includes(fold(name)));

/** By its code or name, or by its city's name in another language. */
export function knownOffice<Known extends Office>(offices: Known[], given: string): Known | undefined {
  const called = (names: string[]): Known | undefined =>
    offices.find(({ code, name }) => names.includes(fold(name)) || names.includes(fold(code)));
  return called([fold(given)]) ?? called(cityCalled(given)?.names ?? []);
}

/** The same, or with no name the only one. Otherwise it refuses. */
export function officeCalled<Known extends Office>(offices: Known[], given: string | undefined): Known {
  return (
    (given === undefined ? undefined : knownOffice(offices, given)) ??
    pickByName(people.office(), offices, given)
  );
}

export function zoneOfCity(name: string): string | undefined {
  return (
    cityCalled(name)?.zone ??
    Intl.supportedValuesOf('timeZone').find((zone) => fold(zone.split('/').at(-1) ?? '') === fold(name))
  );
}

/** The country and currency of a zone, for the commoner ones. */
export function countryOfZone(zone: string): { country: string; currency: string } | undefined {
  const zonesOf = (country: string): string[] => new Intl.Locale(`und-${country}`).getTimeZones() ?? [];
  const [country, currency] = Object.entries(CURRENCIES).find(([each]) => zonesOf(each).includes(zone)) ?? [];
  return country && currency ? { country, currency } : undefined;
}
