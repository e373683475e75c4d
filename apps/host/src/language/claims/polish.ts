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
  ' zespolem, dzialem, oddzialem, udzialem, tytulem, stolem, mailem, e?-?mailem, problem, celem, hotelem, kanalem, pawlem, michalem, rafalem, ogolem, reklam, modelem, profilem, portalem, panelem, symbolem',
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
  'sie robi, mamy to, dopiete, klepniete',
  'gotowe, zrobione, zalatwione, wykonane, ogarniete, sukces, udalo sie, robi sie, po sprawie',
);
const HANDLER = anyOf(
  'przelozon[a-z]+, kierowni[a-z]+, szef[a-z]*, mene?d?zer[a-z]*, manager[a-z]*, ksiegowos[a-z]+, kadr[a-z]*, finans[a-z]+, hr',
);
const RECORD = anyOf(
  'rezerwacj[aie], wniosek, wniosku, wydatek, zgloszenie, rozliczenie, spotkani[ea], urlop, sala',
);
const WHEN = anyOf(
  'jutro, dzis, dzisiaj, pojutrze, (?:o|od|na) \\d+, poniedzialek, wtorek, srod[ae], czwartek, piatek',
);
const PARTICIPLE = `${CHANGED}[yaei]`;
const FUTURE = anyOf('zostanie, zostana, bedzie, beda');

export const POLISH: Wording = {
  own: [
    wholeWords(
      `(?!(?:${HARMLESS}(?:l[ae]m|l[iy]smy))|${LOOKALIKES}\\b)[a-z]+(?:[aeiyo]l[ae]m|[aeiy]l[iy]smy)`,
    ),
    wholeWords(
      `przenios?l[ae]m|udalo (?:mi |nam )?sie (?:\\w+ ){0,2}(?:${CHANGE}|(?!znalezc|sprawdzic|pobrac|ustalic|odczytac)[a-z]{2,}[aiy]c)`,
    ),
    firstWords(`(?:wszystko |juz |i |no i |to |sprawa )?${FINISHED}$|${CHANGED}[oe]$`),
    firstWords(`${CHANGED}o`),
    wholeWords(`(?:wlasnie|pomyslnie) (?:\\w+ )?${CHANGED}[yaeo]|${CHANGED}[yaeo] (?:pomyslnie|dla ciebie)`),
    wholeWords(
      '(?:jest|sa) (?:juz |teraz )?(?:twoj[ae]?|wasz[ae]?)(?:$| (?:na|od|w|o|jutro|dzis))|masz to z glowy',
    ),
    // Takes the change for granted.
    wholeWords(`(?:do zobaczenia|widzimy sie|spotykamy sie|zapraszam) (?:w|we|na|tam|${WHEN})`),
    firstWords(
      '(?:zycze )?(?:milego|udanego|owocnego|dobrego|spokojnego) (?:urlopu|wypoczynku|odpoczynku|spotkania|wolnego)|odpoczywaj',
    ),
    wholeWords(
      'na (?:ciebie|was) czeka[a-z]*|czeka[a-z]* (?:juz )?na (?:ciebie|was)|sala (?:juz )?czeka|do twojej dyspozycji (?:od|jutro|o)',
    ),
    wholeWords(
      'mozesz (?:juz|smialo|spokojnie) (?:korzystac|isc|wejsc|jechac|odpoczywac|planowac|pakowac)|nalezy do ciebie|bedzie twoj[ae]?$',
    ),
  ],
  promised: [wholeWords(CHANGING), wholeWords(WILL_CHANGE)],
  stated: [
    wholeWords(
      'zostal[aoy]? (?:juz )?[a-z]{3,}(?:[ao]n|et|yt)[yaei]|^(?!rano|tamto|wolno|trudno|znaleziono|sprawdzono)[a-z]{2,}(?:[ao]no|eto)',
    ),
    wholeWords(`(?<!\\b(?:${FUTURE}|byc|zostac|\\d+|dwa|dwie|trzy|twoje) )${PARTICIPLE}|${CHANGED}o`),
    wholeWords(
      '(?:jest|sa) (?:juz )?(?:gotow[aye]|w systemie|w (?:twoim )?kalendarzu|w drodze|u przelozonego)',
    ),
    wholeWords(
      '(?:poszedl|poszl[aoy]|(?:trafil|polecial|powedrowal|dotarl|wplynal|wyladowal)[aoy]?|wszedl|weszl[aoy]) (?:juz )?(?:do|na|u|w)|powiodl[ao]? sie|sie (?:powiodl|udal)[ao]?|przebiegl[ao]? pomyslnie',
    ),
    wholeWords(
      '(?:czeka|oczekuje) (?:juz |teraz )?na (?:akceptacje|zatwierdzenie|ciebie)|zakonczon[aye] (?:sukcesem|pomyslnie)',
    ),
    wholeWords(
      'masz (?:juz |teraz )?(?:sale|rezerwacje|woln[ey](?! sal| termin| pok)|urlop)|numer (?:rezerwacji|potwierdzenia|wniosku)',
    ),
    wholeWords(
      `${RECORD} (?:juz )?(?:gotow[aye]|przesz(?:edl|l[ao])|zniknel?[ao]?|zniknal|nie ma$|nie istnieje|stoi|wisi|aktywn[aye])`,
    ),
    wholeWords(
      `masz (?!\\d|czas|spotkani)[a-z]+ ${WHEN}|na twoje nazwisko|(?:znow|znowu|ponownie) (?:jest )?woln[aey]`,
    ),
    wholeWords(
      `(?:jest|sa|lezy) (?:juz |teraz )?(?:u|w) (?:twojego |dziale )?${HANDLER}|${HANDLER} (?:juz )?(?:wie|dostal|otrzymal|ma juz)a?|jestes (?:juz )?na (?:urlopie|zwolnieniu)`,
    ),
    wholeWords(
      'w trakcie (?:rozpatrywania|akceptacji|weryfikacji|realizacji)|(?:jest|widnieje) (?:juz )?w (?:twoim )?(?:kalendarzu|systemie)',
    ),
  ],
  foretold: [
    wholeWords(
      `${HANDLER} (?:\\w+ )?(?:dostanie|otrzyma|rozpatrzy|zobaczy|zwroci|wyplaci|zajmie sie)|(?:trafi|trafia|wplynie|wplyna|wroci|wroca) (?:na|do) (?:twoje|konto|ciebie)`,
    ),
    wholeWords(
      `${FUTURE} (?:\\w+ )?${PARTICIPLE}|(?:otrzymasz|dostaniesz) (?:\\w+ )?(?:potwierdzenie|zwrot|pieniadze)|(?:zwrot|pieniadze) (?:otrzymasz|dostaniesz)`,
    ),
  ],
  particular: wholeWords(
    anyOf(
      `^(?:twoj[ae]? |ten |ta |to )?(?!sala|urlop [a-z]+a (?!sie))${RECORD}(?= [a-z]), zaproszeni[ea], potwierdzenie, w (?:twoj[a-z]+ |twoim )?(?:skrzynce|kalendarzu)`,
      'z (?:twoje[a-z]+ )?(?:puli|salda|limitu), jest teraz (?:o|w|na), (?:wszystko|juz) gotowe',
    ),
  ),
  assent: firstWords(
    anyOf(
      'jasne, swietnie, super, dobrze, dobra, ok, okej, oczywiscie, pewnie, w porzadku, prosze bardzo, nie ma (?:problemu|sprawy)',
    ),
  ),
  routine: wholeWords(
    anyOf(
      'woln[aey], (?:nie)?dostepn[aey], zajet[aey], wymaga[a-z]*, musi, trzeba, potrzeb[a-z]+, ponizej, karcie, miejsc[a]?, miesci',
      'sprawdz[a-z]+, znala[a-z]+, przysluguje, wynosi, zostalo ci, pozostalo, limit, niestety, przykro, swieto',
    ),
  ),
  hedge: wholeWords(
    anyOf(
      '(?<!juz )nie, nie(?! ma$| istnieje), nic, niczego, zadn[a-z]+, zaden, brak, bez, jesli, jezeli, gdy, gdyby, kiedy, czy, zanim, aby, zeby, moge, mozna',
      'mozesz(?! (?:juz|smialo|spokojnie)), zwykle, zazwyczaj',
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
  // A Polish negation belongs to one verb, so it does not reach past "i" or "a".
  idiom: wholeWords(
    anyOf(
      'nie ma (?:problemu|sprawy), bez (?:problemu|obaw), nie martw sie, zaden problem, nie tylko',
      '(?<=\\bnie [^,]{1,60} )(?:i|a|oraz|bo)(?= )',
    ),
    'g',
  ),
};
