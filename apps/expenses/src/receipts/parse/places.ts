/** What gives away a receipt's country: its address, telephone code, taxes and kinds of company. */
const PLACES: Record<string, RegExp[]> = {
  USD: [
    /\bUSA\b|United States/,
    /\b(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ALN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]),? \d{5}(?:-\d{4})?\b(?! ?\p{L}{4})/u,
  ],
  CAD: [
    /\b(?:canada|ontario|qu[ée]bec|alberta|british columbia|toronto|montr[ée]al|ottawa|calgary)\b/i,
    /\b(?:HST|[PQ]ST|TVQ|TPS|TVH)\b/,
    /\b[A-Z]\d[A-Z] \d[A-Z]\d\b/,
  ],
  AUD: [
    /\b(?:australia|sydney|melbourne|brisbane)\b|\.com\.au\b/i,
    /\bA\.?B\.?N\b|\b(?:NSW|VIC|QLD|ACT|TAS|WA|SA),? \d{4}\b|\+61\b/,
  ],
  NZD: [/\b(?:new zealand|auckland|christchurch)\b|\.co\.nz\b|\+64\b/i],
  SGD: [/\bsingapore\b|\.sg\b|\+65\b/i, /\bpte\.? ltd\b|\bUEN\b/i],
  HKD: [/\bhong kong\b|\bkowloon\b|香港|\+852\b/i],
  TWD: [/\btaiwan\b|\btaipei\b|[台臺][北灣]|統一編號/i],
  MXN: [/\bm[ée]xico\b(?<!new mexico)|\bCDMX\b/i, /\bR\.?F\.?C\b/],
  ARS: [/\bargentina\b|\bbuenos aires\b|\bCUIT\b/i],
  CLP: [/\bsantiago de chile\b|, chile\b|\bboleta electr/i],
  COP: [/\bcolombia\b|\bbogot[áa]/i],
  BRL: [/\bbrasil\b|\bCNPJ\b/i],
  GBP: [
    /\bunited kingdom\b|\.co\.uk\b|\+44\b|\bGB ?\d{3} ?\d{4} ?\d\d\b/i,
    /\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b/,
  ],
  CHF: [/\b(?:schweiz|suisse|switzerland|z[üu]rich|gen[èe]ve|basel|bern)\b|\+41\b/i, /\bCHE-?\d{3}/],
  EUR: [
    /\b(?:deutschland|germany|österreich|austria|france|nederland|netherlands|belgi(?:um|que|ë)|españa|spain|italia|italy|portugal|ireland|finland)\b/i,
    /\b(?:DE ?\d{9}|ATU ?\d{8}|NL ?\d{9}B\d\d|FR ?\w\w ?\d{9})\b|\b(?:SIRET|KvK|P\. ?IVA|partita iva|[CN]\.?I\.?F|USt-?Id\w*)\b/i,
  ],
  PLN: [/\bparagon\b|\bPTU\b|\bNIP\b|\bsp\. ?z ?o\. ?o|\bpolska\b|\+48\b/i],
  CZK: [/\bDIČ|\bpraha\b|\+420\b/i],
  HUF: [/\bbudapest\b|\bad[óo]sz[áa]m|\bnyugta\b/i],
  SEK: [/\b(?:sverige|sweden|stockholm|göteborg|kvitto)\b|\+46\b/i],
  NOK: [/\b(?:norge|norway|oslo|MVA)\b|\+47\b/i],
  DKK: [/\b(?:danmark|denmark|københavn|CVR)\b|\+45\b/i],
  ISK: [/\b(?:iceland|reykjav[íi]k|VSK)\b/i],
  TRY: [/\b(?:KDV|türkiye|istanbul)\b/i],
  CNY: [/发票|有限公司|微信|支付宝|[实应][付收]|找零|收银|单号|谢谢|欢迎/],
  JPY: [/[\p{Script=Hiragana}\p{Script=Katakana}]{2}|領収|\b(?:japan|tokyo|osaka)\b/iu],
  KRW: [/\p{Script=Hangul}{2}|\bseoul\b/iu],
  INR: [/\b(?:india|mumbai|delhi|bengaluru|bangalore|[CS]GST|GSTIN)\b|\+91\b/i],
  PKR: [/\b(?:pakistan|karachi|lahore)\b/i],
  LKR: [/\bsri lanka\b/i],
  NPR: [/\b(?:nepal|kathmandu)\b/i],
  MYR: [
    /\bsdn\b|\bS\/B\b|\bberhad\b/i,
    /\b(?:malaysia|kuala lumpur|selangor|johor|penang|petaling|shah alam|perak|melaka|taman|seri kembangan)\b/i,
  ],
  IDR: [/\b(?:indonesia|jakarta|NPWP|PPN|PB ?1|kembalian|kembali|pajak)\b/i],
  THB: [/\b(?:thailand|bangkok)\b|\p{Script=Thai}{3}/iu],
  VND: [/\b(?:vi[eệ]t ?nam|hanoi|ho chi minh)\b/i],
  PHP: [/\b(?:philippines|manila|makati)\b/i],
  AED: [/\b(?:dubai|abu dhabi|UAE)\b/i],
  SAR: [/\b(?:saudi|riyadh|jeddah)\b/i],
  QAR: [/\b(?:qatar|doha)\b/i],
  KWD: [/\bkuwait\b/i],
  BHD: [/\b(?:bahrain|manama)\b/i],
  OMR: [/\b(?:oman|muscat)\b/i],
  JOD: [/\bamman\b/i],
  TND: [/\btunis(?:i[ae])?\b/i],
  EGP: [/\b(?:egypt|cairo)\b/i],
  MAD: [/\b(?:morocco|maroc|casablanca)\b/i],
  ZAR: [/\b(?:south africa|johannesburg|cape town)\b|\.co\.za\b/i],
};

/** Their languages are mostly written where the euro is paid. They count only if nothing names a place. */
const EURO_LANGUAGES = /\b(?:GmbH|MwSt|Summe|Rechnung\w*|BTW|Totaal|TVA|TTC|Totale|Scontrino)\b/i;

/** The currencies of the places that a text points to, each with how many things point there, the most first. */
export function placesIn(text: string): { currency: string; clues: number }[] {
  const places = Object.entries(PLACES)
    .map(([currency, signs]) => ({ currency, clues: signs.filter((sign) => sign.test(text)).length }))
    .filter(({ clues }) => clues > 0)
    .toSorted((a, b) => b.clues - a.clues);
  return places.length === 0 && EURO_LANGUAGES.test(text) ? [{ currency: 'EUR', clues: 1 }] : places;
}
