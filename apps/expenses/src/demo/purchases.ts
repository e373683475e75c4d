import type { Localized } from '@atrium/contracts';

export type Purchase = [category: string, fewestEuros: number, mostEuros: number, description: Localized];

export const TAXI: Purchase = [
  'travel',
  8,
  40,
  { en: 'Taxi to a customer', zh: '打车拜访客户', pl: 'Taksówka do klienta' },
];
export const PURCHASES: Purchase[] = [
  TAXI,
  ['travel', 20, 45, { en: 'Taxi to the airport', zh: '打车去机场', pl: 'Taksówka na lotnisko' }],
  ['travel', 25, 90, { en: 'Train ticket', zh: '高铁票', pl: 'Bilet kolejowy' }],
  ['travel', 120, 480, { en: 'Flight to a trade fair', zh: '参展机票', pl: 'Lot na targi' }],
  ['meals', 18, 60, { en: 'Lunch with a customer', zh: '客户午餐', pl: 'Obiad z klientem' }],
  ['meals', 60, 220, { en: 'Team dinner', zh: '团队聚餐', pl: 'Kolacja zespołowa' }],
  ['meals', 6, 20, { en: 'Coffee with a candidate', zh: '与候选人喝咖啡', pl: 'Kawa z kandydatem' }],
  ['lodging', 130, 340, { en: 'Hotel, two nights', zh: '酒店两晚', pl: 'Hotel, dwie noce' }],
  ['supplies', 15, 70, { en: 'Headset', zh: '耳机', pl: 'Słuchawki' }],
  [
    'software',
    9,
    45,
    { en: 'Diagram tool subscription', zh: '绘图软件订阅', pl: 'Subskrypcja programu do diagramów' },
  ],
  ['training', 40, 300, { en: 'Online course', zh: '在线课程', pl: 'Kurs online' }],
  ['communications', 8, 30, { en: 'Roaming', zh: '漫游费', pl: 'Roaming' }],
];

export const FLIGHT: Purchase = [
  'travel',
  1000,
  1400,
  { en: 'Flight to a customer overseas', zh: '海外客户拜访机票', pl: 'Lot do klienta za granicą' },
];
export const HOTEL: Purchase = [
  'lodging',
  140,
  220,
  { en: 'Hotel for a workshop', zh: '研讨会住宿', pl: 'Hotel na czas warsztatów' },
];
export const DINNER: Purchase = [
  'meals',
  70,
  120,
  { en: 'Dinner with a partner', zh: '合作伙伴晚餐', pl: 'Kolacja z partnerem' },
];

export const MERCHANTS: Record<string, string> = {
  travel: 'Example Travel',
  meals: 'Example Bistro',
  lodging: 'Example Hotel',
  supplies: 'Example Office Supplies',
  software: 'Example Software',
  training: 'Example Academy',
  communications: 'Example Mobile',
};
