import { SaxesParser } from 'saxes';
import type { EInvoice } from './job.js';

/** The ends of paths in ZUGFeRD 1, in ZUGFeRD 2 and Factur-X (CII), and in UBL. XRechnung is one of the last two. */
const PATHS = {
  amount: /MonetarySummation\/GrandTotalAmount$|LegalMonetaryTotal\/TaxInclusiveAmount$/,
  rounding: /MonetarySummation\/RoundingAmount$|LegalMonetaryTotal\/PayableRoundingAmount$/,
  currency: /TradeSettlement\/InvoiceCurrencyCode$|^\w+\/DocumentCurrencyCode$/,
  date: /ExchangedDocument\/IssueDateTime\/DateTimeString$|^\w+\/IssueDate$/,
  merchant:
    /SellerTradeParty\/Name$|AccountingSupplierParty\/Party\/(?:PartyName\/Name|PartyLegalEntity\/RegistrationName)$/,
  type: /ExchangedDocument\/TypeCode$|^\w+\/(?:Invoice|CreditNote)TypeCode$/,
};
/** In UNTDID 1001. Their amounts are positive, though the money goes to the buyer. */
const CREDIT_NOTES = new Set(['81', '83', '261', '262', '296', '308', '381', '396', '420', '458', '532']);

/** Undefined if the text is not an invoice's XML. */
export function readEInvoice(xml: string): EInvoice | undefined {
  const found = new Map<string, string>();
  const path: string[] = [];
  const take = (text: string): void => {
    const [field] = Object.entries(PATHS).find(([, end]) => end.test(path.join('/'))) ?? [];
    if (field && text.trim() && !found.has(field)) found.set(field, text.trim());
  };
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => path.push(name.replace(/.*:/, '')));
  parser.on('closetag', () => path.pop());
  parser.on('text', take);
  parser.on('cdata', take);
  try {
    parser.write(xml.trim()).close();
  } catch {
    return undefined;
  }
  if (!found.has('amount')) return undefined;
  return {
    amount: CREDIT_NOTES.has(found.get('type') ?? '') ? undefined : found.get('amount'),
    rounding: found.get('rounding'),
    currency: found.get('currency'),
    date: found.get('date')?.replace(/^(\d{4})-?(\d\d)-?(\d\d).*/, '$1-$2-$3'),
    merchant: found.get('merchant'),
  };
}
