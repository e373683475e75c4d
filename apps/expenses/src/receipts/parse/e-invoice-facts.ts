import { Decimal, isCurrency, toAmount } from '@atrium/money';
import { z } from 'zod';
import type { EInvoice } from '../extract/job.js';
import { findCategory } from './find-category.js';
import { shortened } from './find-merchant.js';
import type { Facts } from './read-receipt.js';

const DECIMAL = /^[+-]?\d{1,12}(?:\.\d+)?$/;

/** An e-invoice's data is binding, so its printed page is read only for the category. */
export function eInvoiceFacts(
  { amount = '', rounding = '0', currency = '', date, merchant }: EInvoice,
  text: string,
): Facts {
  const total =
    DECIMAL.test(amount) && DECIMAL.test(rounding) ? new Decimal(amount).plus(rounding) : undefined;
  return {
    ...(isCurrency(currency) && { currency, amount: total?.gt(0) ? toAmount(total, currency) : undefined }),
    date: z.iso.date().safeParse(date).data,
    merchant: merchant && shortened(merchant.replaceAll(/\s+/g, ' ')),
    category: findCategory(`${merchant ?? ''}\n${text}`),
  };
}
