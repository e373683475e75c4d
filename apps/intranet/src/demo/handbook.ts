import { LOCALES, type Localized } from '@atrium/contracts';
import type { Passage } from '../handbook/passages.js';
import type { DocumentDetails } from '../handbook/store.js';
import { SECTIONS } from './handbook-sections.js';

type DemoDocument = Omit<DocumentDetails, 'updatedAt'> & { passages: Passage[] };

const TITLES: Localized = { en: 'Employee handbook', zh: '员工手册', pl: 'Podręcznik pracownika' };

function document(
  name: string,
  title: string,
  sections: string[],
  { office = null, role = null }: Partial<DocumentDetails> = {},
): DemoDocument {
  const passages = sections.map((section) => {
    const end = section.indexOf(': ');
    return { title: section.slice(0, end), text: section.slice(end + 2), page: null };
  });
  return { filename: `${name}.md`, title, office, role, passages };
}

export const DEMO_HANDBOOK: DemoDocument[] = [
  ...LOCALES.map((locale) =>
    document(
      `handbook-${locale}`,
      TITLES[locale],
      SECTIONS.map((section) => section[locale]),
    ),
  ),
  document(
    'warsaw',
    'Warsaw office',
    [
      'Parking in Warsaw: The garage has twelve spaces, which reception hands out each Monday. Bicycle racks and showers are on level -1.',
      'Parking w Warszawie: W garażu jest dwanaście miejsc, które recepcja przydziela w każdy poniedziałek. Stojaki na rowery i prysznice są na poziomie -1.',
    ],
    { office: 'warsaw' },
  ),
  document(
    'shanghai',
    '上海办公室',
    [
      '上海通勤: 班车每天 08:20 从地铁站出发，17:20 返回。大楼不提供员工停车位。',
      'Commuting in Shanghai: The shuttle bus leaves the metro station at 08:20 and returns at 17:20. The building has no staff parking.',
    ],
    { office: 'shanghai' },
  ),
  document(
    'new-york',
    'New York office',
    ['Commuting in New York: We pay for a monthly subway pass. The building has no parking.'],
    { office: 'new-york' },
  ),
  document(
    'managers',
    'Guide for managers',
    [
      'Hiring: A new position needs approval from the director. Every candidate has two interviews, one of them with another team.',
      'Spot awards: A manager may grant a spot award of up to 300 EUR, twice a year for each person.',
    ],
    { role: 'manager' },
  ),
];
