import { fold } from '@atrium/tabular';
import type { Office } from '../calendar/history.js';
import { messages as common } from '../common/messages.js';
import { pickByName } from '../common/records.js';
import { largeCityCalled, otherNamesOf } from './cities.js';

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

/** By its code or name, or by its city's name in another language. */
export function knownOffice<Known extends Office>(offices: Known[], given: string): Known | undefined {
  const called = (names: string[]): Known | undefined =>
    offices.find(({ code, name }) => names.includes(fold(name)) || names.includes(fold(code)));
  return called([fold(given)]) ?? called(otherNamesOf(given));
}

/** The same, or with no name the only one. Otherwise it refuses. */
export function officeCalled<Known extends Office>(offices: Known[], given: string | undefined): Known {
  return (
    (given === undefined ? undefined : knownOffice(offices, given)) ??
    pickByName(common.office(), offices, given)
  );
}

export function zoneOfCity(name: string): string | undefined {
  return (
    largeCityCalled(name)?.zone ??
    Intl.supportedValuesOf('timeZone').find((zone) => fold(zone.split('/').at(-1) ?? '') === fold(name))
  );
}

/** For the commoner countries. */
export function currencyOfZone(zone: string): string | undefined {
  const zonesOf = (country: string): string[] => new Intl.Locale(`und-${country}`).getTimeZones() ?? [];
  return Object.entries(CURRENCIES).find(([country]) => zonesOf(country).includes(zone))?.[1];
}
