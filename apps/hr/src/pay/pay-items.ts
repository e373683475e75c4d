import { LOCALES } from '@atrium/contracts';
import { defineMessages, type Message } from '@atrium/messages';

/** The lines that Atrium can name in each language, by code. Any other keeps the label that payroll gave it. */
export const payItems = defineMessages({
  base: { en: 'Base salary', zh: '基本工资', pl: 'Wynagrodzenie zasadnicze' },
  bonus: { en: 'Bonus', zh: '奖金', pl: 'Premia' },
  meals: { en: 'Meal allowance', zh: '餐补', pl: 'Dodatek na posiłki' },
  social: { en: 'Social insurance', zh: '社会保险', pl: 'Składki społeczne' },
  health: { en: 'Health insurance', zh: '医疗保险', pl: 'Składka zdrowotna' },
  housing: { en: 'Housing fund', zh: '住房公积金', pl: 'Fundusz mieszkaniowy' },
  pension: { en: 'Pension plan', zh: '养老金计划', pl: 'Program emerytalny' },
  tax: { en: 'Income tax', zh: '个人所得税', pl: 'Zaliczka na podatek' },
});
export type PayItem = keyof typeof payItems;

/** The item that a label names, in any language. */
export function payItemOf(label: string): PayItem | undefined {
  const given = label.trim().toLowerCase();
  return (Object.keys(payItems) as PayItem[]).find((code) =>
    LOCALES.some((locale) => payItems[code]()(locale).toLowerCase() === given),
  );
}

export function payItemName(code: string | null): Message | undefined {
  return code && Object.hasOwn(payItems, code) ? payItems[code as PayItem]() : undefined;
}
