const LONGEST_NAME = 100;
const HEAD_LINES = 8;
const TOP_LINES = 2;

const SELLER =
  /^(?:(?:merchant|seller|vendor|supplier|sold by|issued by|verkäufer|lieferant|rechnungsersteller|sprzedawca|wystawca)(?= ?:|$)|销售方|商[户家]|收款方)(?:信息)?\s*:?\s*(?:名称\s*:?\s*)?/i;
const FROM_SELLER = /^(?:your )?(?:receipt|invoice) from /i;
const BUYER = /^(?:bill(?:ed)? to|sold to|ship to|buyer|customer|nabywca)\b|购买方/i;
const NOT_A_NAME =
  /^(?:(?:tax|sales|payment|your|vat|official|cash|simplified tax) )?(?:receipt|invoice|bill)\b|^(?:bill(?:ed)? to|buyer|customer|order|date|page|thanks?|total|original|copy|welcome|käufer|adresse|address|guest|rechnung|quittung|kassenbon|facture|factuur|factura|fattura|faktura|paragon|rachunek|data|nip|nabywca)\b| details$|发票|收据|小票|日期|购买方|:|^\d+\W*\d/i;

/** A company's legal form tells its name from a slogan or a logo that OCR took for letters. */
const LEGAL_FORM =
  /\p{L}.* (?:sdn\.? bhd|bhd|s\/b|gmbh|ag|kg|ltd|limited|llc|inc|plc|b\.v|s\.a|s\.r\.l|sarl|sas|sp\. ?z ?o\. ?o)\.?(?: |$)|有限公司/iu;
const ADDRESS = /^\d|\d{4}|@|www\.|^(?:ul|al|no|lot)\b\.? |\b(?:street|road|jalan)\b|stra(?:ss|ß)e\b/i;
/** An address on the same line, the document's title, or a registration number. */
const AFTER_THE_NAME = / [-–|•·] .*| (?:[Ii]nvoice|[Rr]eceipt)$|\s*\(?\b[A-Z]{0,2}\d{5,}[- ]?[A-Z]?\)?$/;

/** `isSure` is false of a name that OCR may have misread. */
export function findMerchant(lines: string[], isSure: (name: string) => boolean): string | undefined {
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
  const isName = (name: string): boolean =>
    /\p{L}{3}|\p{Script=Han}{2}/u.test(name) && !NOT_A_NAME.test(name);
  const head = rows.slice(0, HEAD_LINES);
  const buyerAt = head.findIndex((cells) => cells.some((cell) => BUYER.test(cell)));
  const heads = head
    .slice(0, buyerAt < 0 ? undefined : buyerAt)
    .flat()
    .map((cell) => cell.replace(AFTER_THE_NAME, ''))
    .filter(isName);
  // Further down, a line with no legal form is as likely a heading as a name.
  const first = heads.find((name) => lines.slice(0, TOP_LINES).some((line) => line.includes(name)));
  const atTop =
    first && isSure(first) && !ADDRESS.test(first) ? first : heads.find((each) => LEGAL_FORM.test(each));
  const name = [...labelled, ...named].find(isName) ?? atTop;
  return name && isSure(name) ? shortened(name) : undefined;
}

export function shortened(name: string): string {
  return name.slice(0, LONGEST_NAME).toWellFormed();
}
