/** What a calendar's own words say about an entry. */
export type Mark =
  | 'cancelled'
  | 'partOfDay'
  | 'observance'
  /** A day off in some places only. */
  | 'regional'
  | 'off'
  /** A feast or a closure of some kind, which is a day off only if the law says so. */
  | 'feast'
  | 'unconfirmed';

const anyOf = (...lines: string[]): RegExp => new RegExp(lines.join('|'), 'iu');

const DENIED = anyOf(
  String.raw`not (an? )?(\p{L}+ )?(holiday|day off)|no day off|non-public|(offices?|businesses) (stays?|remains?|are|is) open(?! again)|office open\b`,
  String.raw`kein (\p{L}+ )?feiertag|nicht arbeitsfrei|non f[ée]ri[ée]|no (es )?festivo|geen (\p{L}+ )?(feestdag|vrije dag)`,
  'nie jest (dniem |ustawowo )*woln|不放假|不休息|非法定|照常上班',
);

/** The first that fits counts. */
const MARKS: [Mark, RegExp][] = [
  ['cancelled', anyOf('^(cancell?ed|abgesagt|annul[ée]|odwołan[eoya]|anulowan[eoya]|已取消)')],
  [
    'partOfDay',
    anyOf(
      String.raw`(half|part)[- ]?day|half[- ]holiday|½|\b(1/2|0[.,]5) day|early clos|clos\p{L}+ (early|at \d|at noon)|(from|after) (noon|\d\d?(:\d\d| ?pm))|(morning|afternoon) (only|off)`,
      'halber (feier|arbeits)?tag|halbtag|demi-journ|medio día|mezza giornata|pół dnia|skrócony|半天|半日',
    ),
  ],
  ['observance', DENIED],
  [
    'observance',
    anyOf(
      String.raw`observance(?! of)|awareness (day|week|month)|clock change|daylight saving|sporting event`,
      '(optional|restricted|floating|school|government|employees|de facto) holiday',
      // Whole labels only: "Obchody 10-lecia firmy" describes a company's own day.
      '^(season|commemoration|optional|restricted|school|authorities|gedenktag|aktionstag|brauchtum|schulferien|gedenkdag|viering)$',
      '^(journée d.observation|célébration|celebración|observancia|data comemorativa|ponto facultativo|ricorrenza|osservanza)$',
      '^(obchody|święto (nietypowe|okolicznościowe)|dzień pamięci|纪念日|紀念日|节气|節氣|行事|祭日|기념일)$',
    ),
  ],
  [
    'regional',
    anyOf(
      String.raw`(regional|local|state|provincial|cantonal|territory|municipal|community) (\p{L}+ )?holiday|^(regional|local|state|provincial)$`,
      String.raw`(regionaler|kantonaler|lokaler) feiertag|férié (régional|local)|(festivo|feriado|fiesta) (regional|local|autonómic|estadual|municipal)|święto (regionalne|lokalne)|地区性?(节?假日|节日)`,
    ),
  ],
  [
    'off',
    anyOf(
      String.raw`(public|federal|national|bank|statutory|legal|gazetted|company|paid|official|regular) holiday|days? off|non-?working|closed|closure|shutdown|^(public|federal|national|bank|statutory)$`,
      'gesetzlicher feiertag|nationalfeiertag|arbeitsfrei|betriebsferien|jour férié|día festivo|feriado|festa nazionale|giorno festivo|nationale feestdag',
      'woln[ye]|święto (państwowe|ustawowe|narodowe)|法定|公众假期|公共假[日期]|公眾假期|國定假日|放假|祝日|공휴일',
    ),
  ],
  [
    'feast',
    anyOf(
      String.raw`^(christian|orthodox|jewish|hebrew|muslim|islamic|hindu(ism)?|buddhis[tm]|religious|cultural)\b|closing day|christlicher feiertag|święto (kościelne|religijne)`,
    ),
  ],
  ['unconfirmed', anyOf('^(unconfirmed|tentative|proposed|floating)$')],
];

/** For a label such as a type or a category, and not for running text. */
export const markOf = (label: string): Mark | undefined =>
  MARKS.find(([, words]) => words.test(label.trim()))?.[0];

const LONGEST_LABEL = 60;
const IN_PLACES =
  /^(.*?(?:holiday|feiertag|férié|festivo|feriado|feestdag|wolny|święto)\S*)(?: (?:in|im|en|em|w|dans|à)\s|\s?:)(.+)/isu;
const HALF_DAY = /is a half[- ]day|halbtägig/iu;
const ONLY_IN = /(?:only in|nur i[nm]|tylko w|seulement (?:en|au)|solo en)\s([^.]+)/iu;

/**
 * Publishers begin a description with the kind of day: "Public holiday in Bavaria", "State holiday - …".
 * The prose after that may mention any kind.
 */
export function readDescription(
  text: string,
  namesPlace: (text: string) => boolean,
): { mark?: Mark; places?: string } {
  const [first = ''] = text.trim().split(/\n| [-–—] |(?<!\b(?:St|N))\. |。/u);
  if (HALF_DAY.test(text)) return { mark: 'partOfDay' };
  const [, kind, where] = IN_PLACES.exec(first) ?? [];
  const label = (kind ?? first).replace(/\.$/, '');
  const isLabel = label.length <= LONGEST_LABEL && !/ (is|are|was) an? /i.test(label);
  const own = isLabel ? markOf(label) : undefined;
  const mark = own !== 'off' && own !== 'regional' && DENIED.test(text) ? 'observance' : own;
  return { mark, places: (own && where && namesPlace(where) ? where : undefined) ?? ONLY_IN.exec(text)?.[1] };
}

const WELL_KNOWN = anyOf(
  String.raw`valentin|hallowe.?en|groundhog|(mother|father|grandparent|parent|boss)\S* day|mothering sunday|april fool|tax day|earth day|flag day|cinco de mayo|kwanzaa|cyber monday|guy fawkes|bonfire night|burns night`,
  String.raw`daylight.saving|summer ?time|clocks (go|change)|solstice|first day of (spring|summer|autumn|fall|winter)|ash wednesday|palm sunday|shrove|remembrance sunday|\badvent\b|to work day`,
  'muttertag|sommerzeit|winterzeit|aschermittwoch|palmsonntag|nikolaus|totensonntag|volkstrauertag|fête des (mères|pères)|heure d.(été|hiver)|día de la madre|festa della mamma|moederdag|vaderdag',
  'walentynki|dzień (matki|ojca|babci|dziadka|dziecka|chłopaka)|tłusty czwartek|andrzejki|mikołajki|prima aprilis|popielec|zmiana czasu',
  '情人节|母亲节|父亲节|万圣|愚人节|植树节|教师节|七夕|立春|立夏|立秋|立冬|夏至|惊蛰',
);

/** A day that general calendars list, and that hardly any employer gives off. */
export const isWellKnownObservance = (name: string): boolean => WELL_KNOWN.test(name);
