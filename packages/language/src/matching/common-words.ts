import { spellOut } from '../text/patterns.js';

/** What a word does in any request, whichever department it is for. */
export type Role = 'filler' | 'grammar' | 'verb';

export interface CommonWord {
  role: Role;
  /** Words with one concept stand in for each other. */
  concept?: Concept;
}

const FILLERS = [
  'a, an, the, some, please, pls, plz, kindly, thanks, thank you, thx, hi, hello, hey, ok, okay, so, just, quickly, quick',
  'one(|s), good (morning|afternoon|evening), (good|nice|great) day, (can|could|would|will) you, help me, let (us|me), lets, go ahead and, also, then, too, again',
  'to, of, for, in, on, at, from, with, by, about, around, as, into, until, till, between, since, during, and, or, but, me, us',
  'it, that, this, these, those, there, here, up, really, exactly, currently, current, (is it|would it be) possible, if possible',
  "(don't|dont|do not) forget, you, atrium, sorry, well, um, oh, through, (thus|so) far, right, very, real, per, assistance",
  'look(|s|ing) like, looking, (call|name|title) it, will you, are you able to, take place, on file, is it (ok|okay|alright) (if|to), would i be able to, do you mind',
  '(provide|give me|i need|need) (help|assistance) (on|with|in), be so kind, go about, out',
  'prosze, poprosze, prosz(e|ilbym|ilabym) o, dzieki, dziekuje, czesc, hej, dzien dobry, w ogole, wlasciwie, (czy |)(mozesz|moglbys|moglabys), pomoz',
  'w, we, z, ze, na, za, do, od, o, po, dla, u, i, oraz, lub, albo, mi, mnie, nam, nas, sie, to, ten, ta, te, tego, tym, tej',
  'wyglada(|l|la|lo|ly|ja), wynosi, wyni(osl|osla|oslo), wyszl(o|a), stoje, zdarzylo, tam, u mnie',
  'sobie, tez, takze, potem, jak(as|is|ies), moze, no, szybko, aktualn(ie|y|a|e), obecnie, przez, miedzy, zeby, nie zapomnij',
  '请问, (请|麻烦|麻烦你|能|可以|能不能|能否|)(帮|给|替|为)(我|我们), 帮忙, 麻烦, 你好, 您好, 谢谢, 一下(|子), 的, 吧, 啊, 呀, 哦, 呢',
  '(一|这|那|)(个|笔|份|次), 一间, (一|这|那)张, 在, 从, 到, 和, 跟, 与, 把, 也, 都, 就, 再, 这, 那, 你, 您, 一共, 总共, 目前, 当前, 左右, 然后, 顺便, 别忘了',
];

/** Words that only colour a request. They are never a name, and never turn it into another. */
const ASIDES = [
  'big(|ger), large(|r), small(|er), little, quiet, nice, good, newest, recent(|ly), lately, most, full, whole, entire, short, usual',
  'feel(|ing), think, trying, wonder(|ing), hoping, guess, urgent(|ly), possibly, perhaps, somewhere, something, required, info(|rmation), details, summary, overview, copy, provide',
  'a lot, way, kind, sort, type, bit, ever, even, exact, specific, actual, usually, normally, soon, once, own, able, sure, curious, interested, suppose(d|dly), expect(|ed|ing), receiv(e|ed|ing), (said|say|says|mentioned|told), thing(|s), stuff, figure, done, made, go(|es|ing), went, near, nearby, double, mind, over, like, place, date(|s), to date, at all, at (the|this) moment',
  'duz(a|y|e|ej), wieksz(a|y|ej), mal(a|y|e|ej), cich(a|y|ej),  najnowsz(a|y|e), cal(a|y|e), piln(ie|a|y), chyba, dostan(e|iemy), dosta(lem|lam|c), znajde, dam rady, ktos, gdzies, troche, kiedys, do tej pory, podsumowanie',
  '最新, 大(点|一点), 小(点|一点), 安静, 赶紧, 尽快, 有点, 好像, 具体, 出来, 下来, 到底, 大概, 实际, 一般, 详细, 信息, 汇总',
];

/** Like asides, these do not tell which tool is meant. But they narrow a question, so a default answer may miss it. */
const QUALIFIERS = [
  'before, after, first, second, third, each, only, more, they, them, somebody, anybody',
  'building, bldg, floor, level, tower, wing, campus, pietr(o|ze), budyn(ek|ku), 楼, 层',
];

const GRAMMAR = {
  aside: ASIDES.join(', '),
  qualifier: QUALIFIERS.join(', '),
  self: "i, i'm, im, i've, ive, i'll, i'd, we, we're, we've, myself, ja, 我, 我们, 本人, 自己",
  own: 'my, mine, our, do (i|we) have, have (i|we) got, czy mam, jakie mam, 我(|们)有没有, moj(|a|e|ego|ej|ich|im|emu), moi(|ch|m), swoj(|a|e|ego|ej), swoich, nasz(|a|e|ych), 我的, 我们的',
  want: "need(|s|ing|ed), want(|s), wanna, (would|i'd|we'd|id) like, (have|going) to, gonna, looking for, chce, chcial(|a)(bym|m|em), potrzeb(uje|ujemy|na|ny), musze, (我|)想(|要), (我|)要, 需要, 打算",
  may: 'can, could, may, able, moge, mozna, mozemy, 可以, 能, 能不能, 可不可以, 能否',
  be: "is, are, am, was, were, be, been, being, will, it's, jest, sa, jestem, byl(|a|o|y|em|am), bed(e|zie|a), 是, 了, 过",
  have: 'have, has, had, got, mam, mamy, ma, mial(|a|em|am), 有',
  ask: 'do, does, did, any(|thing|one), whether, if, czy, cos, 吗, 么, 有没有, 是否, 是不是, 了没(|有)',
  what: 'what(|s), which, jak(i|a|ie|ich|iej|im), co, ktor(a|e|y|ej), 什么, 哪(|些|个|间|几|里), 啥',
  how: 'how(|s), jak, 怎么(|样), 如何, 怎样',
  howTo:
    "how (do|can|would|should|could|might|does) (i|one|you|we), how (i|one) (can|could|should|would), how to, (what is|what are|what's|whats|what) the (process|steps|procedure|way), (the |)(steps|instructions|directions|procedure|process) (for|to|on|of), the way to, (walk|guide|talk) me through, what to do, what (it takes|does it take) to, (the |)method (for|to|of), teach me how to, what (would|will) i (need|have) to, what (do |)i (need|have) to, what (must|should) i do, what is (needed|required) to, where (do|can) i go to, jak moge",
  howMany:
    'how (many|much), how many times, how often, ile razy, (what |)(number|amount) of, (the |)amount, count(| of), tally, total, il(e|u), liczb(a|e), 多少, 几, 次数, 天数',
  when: 'when(|s), (what|which) (time|day|date|days), how (long|soon|much longer) (until|till|before), how many (more |)days (until|till|before), how soon, how far (away|off), how long (do|will) i (have to |)wait, the (day|date) (of|that|i), ile dni do, 还有几天(才|就), 几号, 啥时候, kiedy, o ktorej, 什么时候, 何时, 几点, 哪天',
  where: 'where(|s), gdzie, 在哪(|里|儿)',
  who: 'who(|s|se|m), kto, kogo, czyj(|a|e), 谁',
  why: 'why, how come, explain, dlaczego, czemu, wyjasnij, 为什么, 为啥, 解释, 怎么回事',
  typical: 'average, typical, sredni(|a|o|e), 平均',
  compare:
    'compare(|d), comparison, versus, vs, than, difference, trend, porownaj, porownanie, niz, roznica, 比(|较), 对比, 相比',
  yet: 'yet, any( |)more, already, still, juz, jeszcze, 已(|经), 还',
  all: 'all, every, wszystki(e|ch), 所有, 全部',
  not: "not, no longer, never, cannot, (do|does|did|is|was|are|were|have|has|wo|ca|could|would|should)n(|')t, nie, 不, 没(|有), 未, 别",
  suppose:
    'what if, should i, suppose, maybe, might, thinking (of|about), gdyby(|m), co jesli, 如果, 假如, 要是, 要不要',
  instead:
    'instead, actually, rather, make (it|that), (what|how) about, better, jednak, raczej, lepiej, niech bedzie, 还是, (改|换)(成|为), 那就',
};

const VERBS = {
  show: "show, (i |)(want|need|wanna|have) (to |)(know|see|find out|check), (would|i'd|id) like to (know|see), read, remind me (what|which|when|where|of), display, view, see, check, list, look (up|at), pull up, bring up, download, print, open, tell, (let me |)know, find out, pokaz(|ac|esz), wyswietl(|ic), pobierz, otworz, sprawdz(|ic), zobacz(|yc), podaj, powiedz, wiedziec, list(a|e), 统计, 查(|看|询|查|下), 看(|看|下), 显示, 打开, 下载, 列出, 告诉, 知道",
  get: 'get, give, go on, going on, isc na, ide na, send me, wyslij mi, przeslij mi, 发给我, 发我, grab, take, taking, daj, wez, wziac, biore, wezme, wzi(al|alem|ela|elam)',
  find: 'find, search, look for, znajdz, znalezc, (po|wy|)szukaj, szukam, (查|寻|)找, 找间, 搜(|索)',
  reserve:
    'book, reserve, schedule, arrange, secure, block, hold, set up, set a, set me, scheduling, arranging, plan, hook up, sort out, ogarnij, zalatw, line up, fix up, organi(s|z)e, (za|)rezerw(uj|owac|uje|ujesz), zab(u|oo)k(uj|owac), zaklep(|ac), zajmij, umow(|ic), zorganizuj, 预(订|定|约|留), (订|定|约|留)(|间|下), 安排',
  submit:
    'submit, file, put in, request, requesting, ask(|ing) for, submitting, fill (out|in), applying, apply, log, record, register, report, enter, add, create, make, making, mark( me|), put me down, new, nowy, 新建, zloz(|yc), skladam, zglos(|ic), zglaszam, dodaj, dodac, wpisz, zapisz, utworz, zrob, wnioskuje, 提交, 申请, 登记, 添加, 创建, 录入',
  undo: 'cancel(|ling|ing), delete, remove, drop, withdraw, release, call off, scrap, free (up|my|our), undo, unbook, revoke, anul(uj|owac|uje), odwol(aj|ac|uje), usun(|ac), wycof(aj|ac), skas(uj|owac), (z|)rezygn(uj|uje|owac), zwolni(j|c), 取消, 撤(销|回), 删(除|掉), 退(订|掉), 释放',
  alter:
    'move, change, reschedule, edit, update, extend, shorten, shift, postpone, push, amend, switch, modify, correct, fix, rename, raise, increase, przenies(|c), zmien(|ic), przeloz(|yc), przesun(|ac), przedluz(|yc), popraw(|ic), (修|更|)改, 改到, 推迟, 延长, 调整, 挪, 换',
  decide:
    'approve, reject, decline, deny, accept, sign off, zatwierdz(|ic), odrzuc(|ic), zaakcept(uj|owac), 批准, 驳回, 拒绝',
  send: 'tell (my|the|him|her|them|everyone|hr), let (my|the|him|her|them|everyone|hr), inform, daj znac, poinformuj, 告诉(经理|老板|领导|主管|大家|他|她), send, email, forward, notify, announce, publish, invite, remind, order, buy, wysl(ij|ac), przesl(ij|ac), powiadom, opublikuj, zapros, przypomnij, zamow(|ic), kup, 发(送|给|布), 通知, 邀请, 提醒, 买',
};

export type Concept = keyof typeof GRAMMAR | keyof typeof VERBS;

function entries(role: Role, concepts: Partial<Record<Concept, string>>): [string, CommonWord][] {
  return (Object.entries(concepts) as [Concept, string][]).flatMap(([concept, words]) =>
    spellOut(words).map((word): [string, CommonWord] => [word, { role, concept }]),
  );
}

/** Folded words and set phrases. Every word that is not here is a content word, which only tools can teach. */
export const COMMON_WORDS = new Map<string, CommonWord>([
  ...spellOut(...FILLERS).map((word): [string, CommonWord] => [word, { role: 'filler' }]),
  ...entries('grammar', GRAMMAR),
  ...entries('verb', VERBS),
]);

export function isMinor({ role, concept }: { role: string; concept?: Concept }): boolean {
  return role === 'filler' || concept === 'aside' || concept === 'qualifier';
}
