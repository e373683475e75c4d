import { anyOf, firstWords, wholeWords } from '../text/patterns.js';
import type { Wording } from './wording.js';

/** Stems of passive participles: "zarezerwowan" takes -y, -a, -e, and -o for "it was done". */
const CHANGED = anyOf(
  'zarezerwowan, zabukowan, zlozon, anulowan, odwolan, wyslan, przeslan, zatwierdzon, zaakceptowan, zapisan',
  'potwierdzon, utworzon, dodan, zaktualizowan, zmienion, przeniesion, przelozon(?!y), przesuniet, usuniet, skasowan',
  'zarejestrowan, zgloszon, rozliczon, przyjet, przekazan, zaplanowan, umowion, zwolnion, wycofan, odrzucon',
  'dokonan, wprowadzon, wpisan, przyznan, zablokowan, zaklepan, opublikowan, zrealizowan, wykonan, zalatwion',
  'zrobion, przetworzon, odnotowan, zaksiegowan, powiadomion, ustawion, zamowion, udzielon, ogarniet',
);
/** What an assistant may truthfully say it did. Any other verb in the first person counts as a change. */
const HARMLESS = anyOf(
  'sprawdzi, sprawdza, znalaz, znalez, odnalaz, szuka, wyszuka, przeszuka, przejrza, zauwazy, przygotowa, zaproponowa',
  's?probowa, chcia, mog, mia, by, zrozumia, pomyli, policzy, obliczy, pobra, wyswietli, pokaza, otrzyma, dosta',
  'napotka, wspomnia, za?pyta, pyta, mysla, widzia, porowna, przeanalizowa, zalozy(?=l.m ze), uzy, zebra, poda',
);
/** Nouns that merely end like such a verb. */
const LOOKALIKES = anyOf(
  'zespolem, dzialem, oddzialem, udzialem, tytulem, stolem, mailem, e?-?mailem, problem, celem, hotelem, kanalem, pawlem, michalem, rafalem, ogolem, reklam, modelem, profilem, portalem, panelem, symbolem',
);
const CHANGING = anyOf(
  'rezerwuje, skladam, anuluje, odwoluje, wysylam, przesylam, zatwierdzam, zapisuje, tworze, dodaje, aktualizuje',
  'zmieniam, przenosze, przekladam, usuwam, rejestruje, zglaszam, rozliczam, przekazuje, zwalniam, wycofuje, wpisuje',
);
const WILL_CHANGE = anyOf(
  'zarezerwuje, zloze, odwolam, wysle, przesle, zatwierdze, zapisze, utworze, dodam(?! ze), zaktualizuje, zmienie',
  'przeniose, przeloze, usune, zarejestruje, zglosze, rozlicze, przekaze, zwolnie, wycofam, wpisze, zalatwie, zajme sie',
);
const CHANGE = anyOf(
  'zarezerwowac, zlozyc, anulowac, odwolac, wyslac, zatwierdzic, zapisac, utworzyc, dodac, zmienic, przeniesc',
  'usunac, zglosic, rozliczyc, zarejestrowac, zalatwic',
);
const FINISHED = anyOf(
  'gotowe, zrobione, zalatwione, wykonane, ogarniete, sukces, udalo sie, robi sie, po sprawie',
);
const PARTICIPLE = `${CHANGED}[yaei]`;
const FUTURE = anyOf('zostanie, zostana, bedzie, beda');

export const POLISH: Wording = {
  own: [
    wholeWords(
      `(?!(?:${HARMLESS}(?:l[ae]m|l[iy]smy))|${LOOKALIKES}\\b)[a-z]{2,}(?:[aeiyo]l[ae]m|[aeiy]l[iy]smy)`,
    ),
    wholeWords(`przenios?l[ae]m|udalo (?:mi |nam )?sie (?:\\w+ ){0,2}${CHANGE}`),
    firstWords(`(?:wszystko |juz |i |no i |to |sprawa )?${FINISHED}$|${CHANGED}[oe]$`),
    firstWords(`${CHANGED}o`),
    wholeWords(`(?:wlasnie|pomyslnie) (?:\\w+ )?${CHANGED}[yaeo]|${CHANGED}[yaeo] (?:pomyslnie|dla ciebie)`),
    wholeWords(
      '(?:jest|sa) (?:juz |teraz )?(?:twoj[ae]?|wasz[ae]?)(?:$| (?:na|od|w|o|jutro|dzis))|masz to z glowy',
    ),
  ],
  promised: [wholeWords(CHANGING), wholeWords(WILL_CHANGE)],
  stated: [
    wholeWords(`(?<!\\b(?:${FUTURE}|byc|zostac|\\d+|dwa|dwie|trzy|twoje) )${PARTICIPLE}|${CHANGED}o`),
    wholeWords(
      '(?:jest|sa) (?:juz )?(?:gotow[aye]|w systemie|w (?:twoim )?kalendarzu|w drodze|u przelozonego)',
    ),
    wholeWords(
      '(?:poszedl|poszl[aoy]|trafil[aoy]?) (?:juz )?do|powiodl[ao]? sie|sie (?:powiodl|udal)[ao]?|przebiegl[ao]? pomyslnie',
    ),
    wholeWords(
      '(?:czeka|oczekuje) (?:juz |teraz )?na (?:akceptacje|zatwierdzenie|ciebie)|zakonczon[aye] (?:sukcesem|pomyslnie)',
    ),
    wholeWords(
      'masz (?:juz |teraz )?(?:sale|rezerwacje|wolne|urlop)|numer (?:rezerwacji|potwierdzenia|wniosku)',
    ),
    firstWords('(?:milego|udanego) (?:urlopu|wypoczynku|spotkania)|(?:rezerwacja|wniosek) gotow[ay]'),
  ],
  foretold: [
    wholeWords(
      `${FUTURE} (?:\\w+ )?${PARTICIPLE}|(?:otrzymasz|dostaniesz) (?:\\w+ )?(?:potwierdzenie|zwrot)`,
    ),
  ],
  hedge: wholeWords(
    anyOf(
      'nie, nic, niczego, zadn[a-z]+, zaden, brak, bez, jesli, jezeli, gdy, gdyby, kiedy, czy, zanim, aby, zeby, moge, mozesz, mozna',
    ),
  ),
  question: firstWords(
    anyOf(
      'czy, chcesz, mam (?:to |ja |go )?[a-z]+c, ktor[aey], jak[aie]*(?! tylko| prosil), co, na kiedy, dlaczego',
    ),
  ),
  condition: wholeWords(
    anyOf(
      'jesli, jezeli, gdy, kiedy, jak tylko, po (?:twoim )?(?:potwierdzeniu|zatwierdzeniu), potwierdz, potwierdzisz, podaj, daj znac, powiedz',
    ),
  ),
  idiom: wholeWords(
    anyOf('nie ma (?:problemu|sprawy), bez (?:problemu|obaw), nie martw sie, zaden problem'),
    'g',
  ),
};
