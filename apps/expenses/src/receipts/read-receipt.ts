import type { Temporal } from '@atrium/time';
import { categories } from '../claims/categories.js';
import { findDate } from './find-date.js';
import { findTotal } from './find-total.js';

export interface ReceiptFacts {
  amount?: string;
  currency?: string;
  date?: string;
  merchant?: string;
  category?: string;
}

const LONGEST_LINE = 300;
const LONGEST_NAME = 100;
const HEAD_LINES = 8;

const SELLER =
  /^(?:(?:merchant|seller|vendor|supplier|sold by|issued by|sprzedawca|wystawca)\b|销售方|商[户家]|收款方)(?:信息)?\s*:?\s*(?:名称\s*:?\s*)?/i;
const FROM_SELLER = /^(?:your )?(?:receipt|invoice) from /i;
const NOT_A_NAME =
  /^(?:(?:tax|sales|payment|your|vat) )?(?:receipt|invoice)\b|^(?:bill(?:ed)? to|buyer|customer|order|date|page|thanks?|total|original|copy|faktura|paragon|rachunek|data|nip|nabywca)\b|发票|收据|小票|日期|购买方|:|^\d+\W*\d/i;

function findMerchant(lines: string[]): string | undefined {
  const rows = lines.map((line) => line.split('\t').map((cell) => cell.trim()));
  const labelled = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const label = SELLER.exec(cell) ?? FROM_SELLER.exec(cell);
      if (!label) return [];
      const beside = cells[column + 1];
      // Beside "Seller" there may be "Buyer", with both names on the next line.
      return (
        cell.slice(label[0].length) ||
        (!beside || NOT_A_NAME.test(beside) ? (rows[row + 1]?.[column] ?? []) : beside)
      );
    }),
  );
  // A Chinese invoice names the buyer first and the seller second, under the same label.
  const named = [...lines.join('\n').matchAll(/名称 ?: ?([^\t\n]+)/g)]
    .slice(1)
    .flatMap(([, name]) => name ?? []);
  const heads = rows.slice(0, HEAD_LINES).flat();
  return [...labelled, ...named, ...heads]
    .find((name) => /\p{L}{2}/u.test(name) && !NOT_A_NAME.test(name))
    ?.slice(0, LONGEST_NAME)
    .toWellFormed();
}

/** Contact details and small print have words such as "phone" and "app" on any kind of receipt. */
const SMALL_PRINT = /\b(?:phone|mobile|telefon)\b\W*[\d+(].*|\bapp\b|打印/giu;

function findCategory(text: string): string | undefined {
  const words = ` ${text
    .replaceAll(SMALL_PRINT, '')
    .toLowerCase()
    .replaceAll(/\P{L}+/gu, ' ')} `;
  const mentions = categories.choices
    .filter(({ value }) => value !== 'other')
    .flatMap(({ value, words: signs }) =>
      signs.map((sign) => ({
        value,
        at: words.indexOf(/\p{Script=Han}/u.test(sign) ? sign : ` ${sign.toLowerCase()} `),
      })),
    );
  // A hotel's bill goes on to list breakfast and parking, so the first mention counts.
  return mentions.filter(({ at }) => at >= 0).toSorted((a, b) => a.at - b.at)[0]?.value;
}

/** What a receipt's text says, as a proposal for its owner to check. What it does not say is left out. */
export function readReceipt(text: string, today: Temporal.PlainDate, homeCurrency?: string): ReceiptFacts {
  const lines = text
    .normalize('NFKC')
    .replaceAll(/[^\P{Cc}\t\n]/gu, '')
    // Chinese forms space out their labels.
    .replaceAll(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
    .split('\n')
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter(Boolean);
  return {
    ...findTotal(lines, homeCurrency),
    date: findDate(lines, today),
    merchant: findMerchant(lines),
    category: findCategory(lines.join('\n')),
  };
}
