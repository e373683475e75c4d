const PLAIN = /^(\d+)(?:[.,](\d+))?$/;
const GROUPED_BY_COMMAS = /^(\d{1,3}(?:,\d{3})+)\.(\d+)$/;
const GROUPED_BY_DOTS = /^(\d{1,3}(?:\.\d{3})+),(\d+)$/;
/** A thousand and more in English, little more than one in Polish. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;

/** Reads an amount as people type it into a decimal string. Null where that would take a guess. */
export function parseAmount(typed: string): string | null {
  // A Chinese keyboard may give full-width digits and punctuation.
  const compact = typed.normalize('NFKC').replaceAll('。', '.').replaceAll(/\s/g, '');
  const sign = compact.startsWith('-') ? '-' : '';
  const digits = compact.slice(sign.length);
  if (AMBIGUOUS.test(digits)) return null;
  const [, whole, fraction] =
    PLAIN.exec(digits) ?? GROUPED_BY_COMMAS.exec(digits) ?? GROUPED_BY_DOTS.exec(digits) ?? [];
  if (!whole) return null;
  return sign + whole.replaceAll(/\D/g, '') + (fraction ? `.${fraction}` : '');
}
