import { placesIn } from './places.js';

/** With neither, the receipt says nothing about its currency, and is taken to be from the office's country. */
export interface FoundCurrency {
  currency?: string;
  /** It could be in one of several, or in one that is not the office's. */
  isDoubtful?: boolean;
}

/** Taxes that no American seller charges, though one may charge VAT to a buyer abroad. */
const NOT_AMERICAN = /\b(?:GST|IVA)\b/;

const BY_NAME = new Map([
  ['USD', 'U\\.?S\\.? [Dd]ollars?'],
  ['CAD', 'Canadian [Dd]ollars?'],
  ['AUD', 'Australian [Dd]ollars?'],
]);

function likeliest(places: { currency: string; clues: number }[]): FoundCurrency {
  const [first, second] = places;
  return first && first.clues > (second?.clues ?? 0) ? { currency: first.currency } : { isDoubtful: true };
}

/** `signs` holds what each sign on the receipt can mean, with the total's own first. */
export function findCurrency(text: string, signs: string[][], home: string | undefined): FoundCurrency {
  const places = placesIn(text);
  const [meanings] = signs;
  if (!meanings) return places.length > 0 ? likeliest(places) : {};
  if (meanings.length === 1) return { currency: meanings[0] };

  const named = meanings.filter(
    (code) =>
      signs.some((sign) => sign.join() === code) ||
      new RegExp(`\\b(?:${code}|${BY_NAME.get(code) ?? code})\\b`).test(text),
  );
  if (named.length === 1) return { currency: named[0] };
  const fitting = places.filter(({ currency }) => meanings.includes(currency));
  // The address of a buyer in another dollar country says nothing about the seller's dollars.
  if (fitting.length > 0) return fitting.length > 1 ? { isDoubtful: true } : likeliest(fitting);

  const [usual = ''] = meanings;
  const possible = NOT_AMERICAN.test(text) ? meanings.filter((code) => code !== 'USD') : meanings;
  if (home && possible.includes(home)) return { currency: home };
  if (usual === 'CNY' && /\d\.\d\d(?![\d.])/.test(text)) return { currency: usual };
  // Tills in Malaysia print a dollar sign for the ringgit.
  if (usual === 'USD' && !possible.includes(usual) && places[0]?.currency === 'MYR') return likeliest(places);
  return ['USD', 'GBP', 'INR'].includes(usual) && possible.includes(usual)
    ? { currency: usual }
    : { isDoubtful: true };
}
