import { foldText } from '@atrium/messages';
import { cleanText, readAmount, type SampledColumn } from '@atrium/tabular';

/** A `subtotal` is a line only if the sums need it, and `other` never is. */
export type Role = 'gross' | 'net' | 'earning' | 'deduction' | 'subtotal' | 'other';

/** The first that fits counts. Labels are in lower case, without accents. */
const ROLES: [Role, RegExp][] = [
  ['other', /累计|\bytd\b|to.date|cumulative|narastaj|od poczatku/],
  // These name the days or hours that they pay for.
  ['earning', /^(wynagrodzenie|dodatek|zasilek|ekwiwalent) za /],
  [
    'other',
    /天数|工时|时长|次数|\b(days|hours|hrs|dni|godziny?$|liczba|rate|stawka|date|data|period|grade|code|id|no|nr|lp|number|numer|account|konto|pesel)\b|序号|账号|卡号|证号|税率|(?<!\d ?)%/,
  ],
  [
    'other',
    /podstawa|基数|所得额|专项附加|速算|taxable|tax base|koszty? uzysk|kwota wolna|ulga|employer|pracodawc|(单位|公司|企业)(?!.*(补贴|津贴))/,
  ],
  ['net', /^(total )?net\b|take.home|netto|do wyplaty|实发|实付|到手|税后/],
  [
    'gross',
    /^(total )?gross\b|total earnings|^((razem|suma|kwota|placa|przychod) )?brutto( razem)?$|应发|税前(工资|收入|合计)/,
  ],
  ['subtotal', /total|\brazem|\bsuma|ogolem|合计|小计|总额/],
  ['deduction', /扣|deduct|withh|potrac/],
  [
    'earning',
    /allowance|stipend|reimburs|refund|sick pay|wynagrodz|zasilek|dodatek|ekwiwalent|zwrot|补贴|津贴|补助/,
  ],
  [
    'deduction',
    /\btax|\bpit\b|paye|fica|medicare|social|insurance|pension|retirement|401|health|dental|housing fund|dues|garnish|loan|zaliczka|podat|skladk|\bzus\b|\bppk\b|emeryt|rentow|chorobow|zdrowot|mieszkaniow|税|社保|保险|养老|医疗|医保|失业|公积金|年金|工会/,
  ],
  [
    'earning',
    /salary|wage|^bas(e|ic)\b|\bpay$|bonus|overtime|commission|earning|placa|pensja|zasadnicz|premi|nagrod|nadgodzin|prowizj|工资|薪资|底薪|奖|绩效|加班费|提成|.补$/,
  ],
];

export function roleOf(label: string): Role | undefined {
  const plain = foldText(label).replaceAll('_', ' ');
  return ROLES.find(([, pattern]) => pattern.test(plain))?.[0];
}

const MOST_UNKNOWN = 10;
const SAMPLED = 20;
type Side = 'earning' | 'deduction' | undefined;

/** In thousandths, so that sums are exact. Undefined for a column that holds words. */
function amountsIn({ cells }: SampledColumn): number[] | undefined {
  const read = (mark: '.' | ','): number[] =>
    cells
      .slice(0, SAMPLED)
      .map((cell) =>
        /^-?$/.test(cleanText(cell)) ? 0 : Math.round(Number(readAmount(cell, mark)?.value) * 1000),
      );
  const unread = (amounts: number[]): number => amounts.filter(Number.isNaN).length;
  const [best = []] = [read('.'), read(',')].toSorted((a, b) => unread(a) - unread(b));
  return unread(best) * 2 < best.length ? best : undefined;
}

/** Finds the unknown columns that are pay items: the fewest with which most rows add up to their gross and net. */
export function inferItems(columns: SampledColumn[]): Side[] {
  const sumOf = (key: string): number[] | undefined =>
    columns
      .filter(({ column }) => column === key)
      .map((each) => amountsIn(each) ?? [])
      .reduce<number[] | undefined>(
        (sums, amounts) => amounts.map((amount, row) => amount + (sums?.[row] ?? 0)),
        undefined,
      );
  const [gross, net, earned, deducted] = ['gross', 'net', 'earning', 'deduction'].map(sumOf);
  const rows = (gross ?? net ?? []).map((_, row) => row);
  const unknown = columns
    .flatMap((each, index) => {
      const amounts =
        each.column === null && each.text && roleOf(each.text) !== 'other' ? amountsIn(each) : undefined;
      return amounts?.some(Boolean) ? [{ index, amounts, isSubtotal: roleOf(each.text) !== undefined }] : [];
    })
    .toSorted((a, b) => Number(a.isSubtotal) - Number(b.isSubtotal))
    .slice(0, MOST_UNKNOWN);

  let best = { fits: 0, cost: 0, sides: [] as Side[] };
  const search = (sides: Side[], cost: number, earnings: number[], deductions: number[]): void => {
    const next = unknown[sides.length];
    if (next) {
      const plus = (sums: number[]): number[] =>
        rows.map((row) => (sums[row] ?? 0) + (next.amounts[row] ?? 0));
      const dearer = cost + (next.isSubtotal ? MOST_UNKNOWN : 1);
      search([...sides, undefined], cost, earnings, deductions);
      search([...sides, 'earning'], dearer, plus(earnings), deductions);
      search([...sides, 'deduction'], dearer, earnings, plus(deductions));
      return;
    }
    const isItemised = earnings.length > 0;
    const fits = rows.filter((row) => {
      const total = (isItemised ? earnings[row] : gross?.[row]) ?? 0;
      // Some files write deductions as negative amounts.
      return (
        (!gross || gross[row] === total) &&
        (!net || Math.abs(deductions[row] ?? 0) === total - (net[row] ?? 0))
      );
    }).length;
    // Items that explain the gross are worth more than the gross alone.
    const price = cost + (isItemised ? 0 : MOST_UNKNOWN);
    if (fits > best.fits || (fits === best.fits && price < best.cost)) best = { fits, cost: price, sides };
  };
  search([], 0, earned ?? [], deducted ?? []);
  const sides = best.fits * 2 >= rows.length ? best.sides : [];
  return columns.map((_, index) => sides[unknown.findIndex((each) => each.index === index)]);
}
