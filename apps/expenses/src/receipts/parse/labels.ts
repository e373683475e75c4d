/** What an amount is on its receipt. `payable` is a total that says it is the last one. */
export type Role =
  | 'rounded'
  | 'payable'
  | 'total'
  | 'due'
  | 'amount'
  | 'subtotal'
  | 'tax'
  | 'tip'
  | 'fee'
  | 'discount'
  | 'rounding'
  | 'cash'
  | 'paid'
  | 'change'
  | 'other';

const TAX = '(?:tax(?:es)?|vat|[ghpqsc]st|[csi]gst|mwst|ust|btw|tva|iva|ptu|moms|mva|dph|afa|kdv|ppn|pb1)';
const TOTAL = '(?:t[o0][t7]a[l1i](?:e|en)?|totaal|totalt|ttl)';

const rule = (role: Role, ...patterns: string[]): [Role, RegExp] => [
  role,
  new RegExp(
    patterns
      .map((pattern) => (/^\p{ASCII}+$/u.test(pattern) ? `(?<![a-z])(?:${pattern})(?![a-z])` : pattern))
      .join('|'),
    'u',
  ),
];

/** The first that fits counts. They are matched in lower case, without accents, and with spaces for punctuation. */
const RULES = [
  rule(
    'other',
    'savings?|saved|points?|punkte|pkt|previous|last (?:bill|payment)|brought forward|ubertrag|credit limit|suggested|capital|kapital\\w*|distance|weight|gewicht|hours|skonto|exchange rate|kurs|(?:card|remaining|available|account) balance|refund\\w*',
    '积分|余额|数量|件数|原价',
  ),
  rule(
    'other',
    `(?:${TOTAL}|no of|number of) (?:items?|qty|quantity|units?|pcs)(?: s)?(?: sold)?$|(?:items?|qty) (?:count|${TOTAL})$`,
  ),
  rule(
    'change',
    'change|chg|cg|ruckgeld|zuruck|wechselgeld|reszta|rendu|monnaie|cambio|resto|troco|wisselgeld|terug|kembali(?:an)?|baki|vraceno',
    '找零|找回|找赎|釣|сдача',
  ),
  rule(
    'rounded',
    `${TOTAL} (?:\\w+ )?(?:rounded|after (?:round|adj|rnd)\\w*)|(?:rounded|round d|rnd) ${TOTAL}|after round\\w*|amount rounded`,
  ),
  rule(
    'rounding',
    'round\\w*|rnd|rndg|adj\\w*|rundung|zaokraglenie|arrondi|afronding|arrotondamento|pembulatan|avrundning',
    '抹零',
  ),
  rule(
    'subtotal',
    `su[bh] ?${TOTAL}|sous total|(?:before|pre|without|ex|excl\\w*|ohne|hors|bez|sin) (?:of )?(?:${TAX}|discount|tip)|excl\\w*|zwischensumme|positionssumme|netto(?:betrag|summe|wert)|netto|ht|podsuma|imponibile|base imponible|untaxed|taxable|sprzeda\\w* opod\\w*|sp op|rechnungssumme ohne \\w+`,
    '小计|小計|不含税',
  ),
  rule('total', `${TOTAL} ${TAX} (?:incl\\w*|compris\\w*)`),
  rule(
    'tax',
    `(?:${TOTAL} )?includes|included in|(?:${TAX}) (?:\\w+ )?(?:included|incl|payable)$|davon|enthalten\\w*|enth|darin|w tym|dont|di cui|waarvan|of which`,
  ),
  rule(
    'payable',
    `[a-z]{3}.* (?:[il]ncl?\\w*|inkl\\w*|with|after|con|mit) (?:of )?(?:${TAX}|tip|discount)|${TOTAL} (?:\\w+ )?(?:incl\\w*)`,
    '价税合计|小写|税込',
  ),
  rule(
    'discount',
    'disc(?:ounts?)?|diskon|rabat\\w*|remise|descuento|sconto|korting|coupon|voucher|promo\\w*|abschlage?|nachlass|opust\\w*|upust',
    '优惠|折扣|立减|値引',
  ),
  rule('tip', 'tips?|gratuity|trinkgeld|napiwek|pourboire|propina|fooi|mancia', '小费'),
  rule(
    'fee',
    'service (?:charge|chg|fee)|svc|s charge|service$|shipping|delivery|postage|surcharges?|fees?|zuschlage?|versand\\w*|verzend\\w*|dostawa|livraison|frais',
    '服务费|配送费|运费|包装费',
  ),
  rule(
    'tax',
    `${TAX}(?! (?:invoice|id|reg|no))|steuer\\w*|\\w+steuer|podatek|pajak|impuestos?`,
    '税额|消費税|税金',
  ),
  rule(
    'cash',
    'cash|tender\\w*|bar|bargeld|barzahlung|gegeben|geg|gotowka|especes|efectivo|contant[ie]?|dinheiro|tunai|kontant|hotovost',
    '现金|現金|預|наличн',
  ),
  rule(
    'due',
    '(?:balance|amount|amt) (?:due|owing|outstanding)|bal due|pozostalo\\w*|reste a payer|solde|restbetrag|zahlbetrag|residual|falliger? \\w+',
  ),
  rule(
    'payable',
    `grand ${TOTAL}|g ${TOTAL}|(?:nett?|final|invoice|order|bill) (?:${TOTAL})|${TOTAL} (?:due|payable|charged|to pay|a pagar|general|complessivo|bayar|for this invoice)|(?:amount|amt) (?:payable|charged|to (?:be paid|pay))|to pay|payable|you paid|(?:invoice|gross) amount`,
    'do zaplaty|suma pln|zu zahlen\\w*|(?:gesamt|end|rechnungs|brutto)(?:betrag|summe|preis)|ttc|a payer|te betalen|factuurbedrag|totaalbedrag|da pagare|a pagar|att betala|a betale|k uhrade|fizetendo|jumlah besar|genel toplam',
    '实付|实际支付|к оплате|결제금액',
  ),
  rule(
    'paid',
    `paid|payments?|received|visa|master ?(?:card)?|amex|maestro|debit|credit|card|eftpos|paypal|ideal|pin|karta|karte\\w*|girocard|ec|blik|platnosc|zaplacono|wplata|bezahlt|anzahlung\\w*|betaald|carte|cb|paye|tarjeta|pagamento|pagato|bayar`,
    '实收|微信|支付宝|银行卡|付款|支付',
  ),
  rule(
    'total',
    `${TOTAL}|\\w?otal|summe|gesamt|suma|razem|lacznie|brutto|jumlah|celkem|osszesen|toplam|summa|i alt|yhteensa|tong cong`,
    '合计|合計|总计|總計|总额|总金额|总价|应付|应收|итого?|합계',
  ),
  rule(
    'amount',
    'amount|amt|fare|price|balance|due|nett?|kwota|cena|betrag|bedrag|montant|importe|importo',
    '金额|票价|金額',
  ),
];

export function roleOf(label: string): Role | undefined {
  // Not `foldText`, which would take Korean syllables and voiced kana apart.
  const plain = label
    .toLowerCase()
    .normalize('NFD')
    .replaceAll(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('ł', 'l')
    // Spaced out for emphasis, or with dots: "T O T A L", "T.V.A."
    .replaceAll(/(?<=(?<![a-z])[a-z])[ .](?=[a-z](?![a-z]))/g, '')
    .replaceAll(/[^\p{L}\d]+/gu, ' ')
    .trim();
  return RULES.find(([, pattern]) => pattern.test(plain))?.[0];
}
