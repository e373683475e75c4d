/**
 * A thesaurus of working life, in folded English, Polish and Chinese. Words of one sense stand in for each other,
 * across languages too. A `*` allows any ending. It names no tool: a sense counts only where examples use it.
 */
export const OFFICE_WORDS: Record<string, string[]> = {
  leave: [
    'leave(|s), vacation*, vacay, pto, holiday(|s), hols, time off, day(|s) off, day offs, off day(|s), off work, off, paid time off, annual leave, personal day(|s), paid (vacation|leave|day off|days off), time away, ooo, out of (the |)office, break, sabbatical',
    'urlop*, wolne(|go), (dni*|dzien) woln*, wakacj*, wypoczynk*, na zadanie',
    '假, 年假, 年休(|假), 休假, 假期, 休息, 休, 歇, 带薪(|年)假',
  ],
  feast: [
    'holiday(|s), (public|bank|national|federal|company|statutory|official|legal|paid|work) holiday(|s), long weekend(|s), festival*, celebrat*, observ*, non working',
    'swiet(o|a|em|ach), swiat, swiateczn*, ustawowo, majowk*, dlugi* weekend*, woln* od pracy, (dni*|dzien) woln*',
    '(|法定)节假日, (法定|公共|公众)假(日|期), 节日, 假日, 放假, 长假, 小长假, 过节, 春节, 清明(|节), 端午(|节), 中秋(|节)',
  ],
  sick: [
    'sick(|ness), ill(|ness), unwell, flu, fever, migraine, poorly, under the weather, a cold, covid, food poisoning',
    'chor(y|a|e|uje|ob*), zachorow*, przezieb*, gryp*, goraczk*, l4, zwolnieni*, zle sie czuje, rozchorow*',
    '病, 生病, 病假, 感冒, 发烧, 不舒服, 头疼, 肚子疼, 难受',
  ],
  remaining: [
    'left, left over, leftover, remain*, unused, balance(|s), saved, banked, accru*, accumulat*, built up, stored, racked up, stacked up, available, availability, disposal, spare, run out, enough',
    'zostal(|o|y|a), zostaje, pozosta*, sald*, stan, niewykorzyst*, zalegl*, uzbiera*, starcz*',
    '剩(|下|余), 余额, 结余, 可用, 没休完, 够(|用)',
  ],
  allowance: [
    'allowance*, entitle*, quota, allotment, allotted, allowed, limit(|s), cap(|s), maximum',
    'wymiar*, limit*, pul(a|i|e), przyslug*, nalezy, maksymaln*',
    '额度, 限额, 上限, 配额, 最多',
  ],
  used: [
    'use(|d|d up), usage, taken, took, utili(s|z)ed, (run|gone) through, burn(ed|t), consumed',
    'wykorzyst*, zuzyl*',
    '用了, 用完, 休完, 用掉, 已用, 已休',
  ],
  pay: [
    'pay, paid, salar*, wage(|s), income(|s), earn*, pay(| )check(|s), paycheque(|s), payment(|s), compensat*, remuneration, payroll, take home, mak(e|ing) (a|per|each|every) (year|month|week), bring(|ing) (in|home), pull(|ed|ing) in, money, (direct |)deposit*, (my|the|next|last|latest|recent) che(ck|que)(|s)',
    'pensj*, pensyjk*, wypla(t|c)*, pieniadz*, pieniedzy, kas(a|e|y), wynagrodz*, zarob*, zarab*, plac(a|y|e|ow*), dochod*, przychod(|y|ow), pobor(y|ow)',
    '工资, 薪(|水|资|酬|金), 月薪, 年薪, 收入, 挣, 赚, 报酬, 待遇',
  ],
  payslip: [
    'pay(| )slip(|s), pay(| )stub(|s), (salary|wage|pay|earnings) (slip|statement|advice)(|s), stub(|s)',
    'pas(ek|ka|ku|ki|kow), list* plac, odcin(ek|ka|ku|ki), kwit(|ek), rmua',
    '(工资|薪资|薪水|薪酬)(条|单)',
  ],
  payday: [
    'pay(| )day(|s), pay (date|period|schedule|cycle)(|s)',
    'dzien wyplaty, termin wyplaty',
    '发薪(|日), 发工资, 发薪水, 开工资, 发钱',
  ],
  net: [
    'net, gross, take home, (after|before) tax*',
    'netto, brutto, na reke, na czysto',
    '实发, 应发, 到手, 税(前|后)',
  ],
  deduction: [
    'tax(|es|ed), deduct*, withh(e|o)ld*, contribution(|s), social security',
    'podat(ek|k*), potrac*, skladk*, skladek, zus',
    '个税, 税, 扣(|款|除), 社保, 公积金, 五险一金',
  ],
  bonus: ['bonus*, commission*', 'premi(a|e|i)', '奖金, 年终奖, 绩效'],
  total: [
    'totals, altogether, overall, cumulative, sum, yearly, annual(|ly), per annum',
    'lacz(nie|n*), sum(a|e|ie), razem, roczn*',
    '累计, 合计, 总计, 总额, 全年, 总',
  ],
  arrive: [
    'arriv*, (come|comes|coming|came) in, land(|s|ed), hit(|s), due',
    'wplyn*, przyjdzie, przelew*',
    '到账, 入账, 发放, 打款',
  ],
  differ: [
    'differ*, lower, higher, less, smaller, went (up|down), dropped',
    'inn(a|y|e), nizsz*, wyzsz*, mniej(|sz*), rozni*',
    '不一样, 不同, 变少, 变多, 少了, 多了, 差别, 差异',
  ],
  attendance: [
    'attendance, time(| )sheet(|s), time(| )card(|s), presen(t|ce), show(|ed) up',
    'obecnos*, frekwencj*, ewidencj*, (czas*|kart*) pracy, rcp',
    '考勤, 出勤, 全勤, 工时',
  ],
  late: [
    'late(|ness), tard(y|ies|iness), punctual*, on time',
    'spozni*, punktualn*, na czas',
    '迟到, 晚到, 来晚, 准时, 按时',
  ],
  early: [
    '(leave|leaving|left) (work |)early, early (leave|departure|finish)*',
    'wczesniejsz* wyjsc*, wy(jsc|szedl*|szl*|chodz*) (za wczesnie|wczesniej)',
    '早退, 早走',
  ],
  absent: [
    'absen*, no show(|s), miss(|ed|ing), skipped, away',
    'nieobecn*, absencj*, opusci*, opuszcz*, kogo nie (ma|bedzie)',
    '缺勤, 旷工, 缺席, 不在',
  ],
  punch: [
    '(clock|punch|badge|swipe)(|ed|ing) (me |)(in|out|ins|outs), (checked|signed) (in|out), punch(|es), (get|got) in',
    'odbi(c|j|l|t)*, odbic*',
    '打卡, 打的卡, 签到, 签退, 刷卡',
  ],
  work: [
    'work(|ed|ing), job',
    'prac(a|y|e|uj*|owal*|owac), przepracow*, wyrobil*, robot(a|y|cie)',
    '上班, 工作, 班',
  ],
  hours: ['hours', 'godzin(|y)', '小时, 工时, 时长'],
  overtime: ['overtime, extra hours', 'nadgodzin*', '加班'],
  remote: [
    'remote(|ly), wfh, from home, home office, telework*',
    'zdaln*, z domu',
    '远程, 居家(|办公), 在家办公',
  ],
  forgot: ['forg(ot|et|otten)', 'zapomni*', '忘(|记), 漏'],
  room: [
    'room(|s), rm, (meeting|conference|conf|board|huddle) (room|rm|space|hall)(|s), boardroom(|s), conf, hall(|s), space(|s), venue(|s), booth(|s)',
    'sal(a|i|e|ach|ami|), sal(ka|ki|ke|ce|ek), sal* konferencyjn*, pokoj(|u|e), pomieszcz*',
    '会议室, 房间, 会议厅, 洽谈室, 会客室, 场地, 屋子',
  ],
  meeting: [
    'meet(|ing|ings), mtg, appointment(|s), conference(|s), stand(| )up(|s), sync, session(|s), workshop(|s), catch up',
    'spotka*, zebrani*, narad*, warsztat*',
    '会议, 开会, 例会, 会',
  ],
  booking: [
    'book(|ed|ing|ings), reserv(e|ed|ing|ation|ations), scheduled',
    '(za|)rezerw*, zab(u|oo)k*, zaklep*',
    '预(订|定|约), 订',
  ],
  calendar: [
    'calendar(|s), agenda, diary, itinerary, planned, lined up',
    'kalendarz*, grafik*, harmonogram*, zaplanowan*, plan dnia',
    '日程, 日历, 行程, 会议安排, 的安排, 什么安排',
  ],
  vacant: [
    'free, availab*, vacan(t|cy|cies), empty, unoccupied, unbooked, spare, (is|are|any|anything|rooms|room) open',
    'woln(a|e|y|ej|ych|ego), dostepn*, pust*',
    '空(|闲|着|余), 可用, 闲置, 没人(|用)',
  ],
  busy: ['occupied, busy, in use, taken', 'zajet*', '占用, 被占, 有人用'],
  expense: [
    'expens(e|es|ed|ing), expense (report|claim)(|s), claim(|s|ed|ing), reimburs*, refund*, (pay|paid) (me |)back, (money|that|it) back, out of pocket, repa(y|id), owe(|d|s)',
    'wydat(ek|k*), rozlicz*, zwrot*, zwroc*, koszt(|y|ow|u|ach), refundac*, odda(j|jcie|dza|li)',
    '报销(|单|款), 报(账|一下|下来), 费用, 垫付, 开销',
  ],
  spent: [
    'spen(t|d|ding), cost(|s), bought, purchased',
    'wydal*, zaplacil*, kupil*, kosztowal*',
    '花(|了|费), 付了, 支出, 消费',
  ],
  receipt: ['receipt(|s), invoice(|s)', 'paragon*, faktur*, rachun(ek|k*)', '发票, 收据, 小票, 票据'],
  mileage: [
    'mileage, miles, km, kilomet*, dr(ove|iven|iving)',
    'kilometr*, przejecha*',
    '里程, 公里, 自驾, 开车, 私车',
  ],
  perDiem: [
    'per diem(|s), daily allowance, subsistence',
    'diet(a|y|e|)',
    '出差(补贴|补助|津贴), 差补, 差旅(补贴|补助|津贴)',
  ],
  trip: ['(business |work |)trip(|s)', 'delegacj*, podroz* sluzbow*, wyjazd*', '出差'],
  approval: [
    "approv*, okay(ed|d), ok'd, granted, accept(|ed), authori(s|z)*, cleared, sign(|ed) off, green(| )li(t|ght*), (the|an) (ok|okay), (said|say) yes, good to go, a go, processed, official, finali(s|z)ed, reviewed, permission, (go|gone|went) through, confirmed, decision(|s)",
    'zatwierdz*, (za|)akcept*, klepn*, zgod(a|e|y|zil*), przyznan*, rozpatrz*, decyzj*',
    '审批, 批准, 批复, 审核, 通过, 同意, 批(|下来)',
  ],
  rejection: ['reject*, den(y|ied), declin*, refus*, turn(|ed) down', 'odrzuc*, odmow*', '驳回, 拒绝, 被拒'],
  status: [
    'status(|es), progress, (any|an) (word|news|update|updates), (hear|heard) (back|about), stand(|s|ing), state, respon(se|ded), answer(|ed), reply, verdict, outcome, happen(ed|ing) (with|to)',
    'status*, etap*, postep*, co z, co slychac, jak idzie',
    '状态, 进度, 进展, 哪一步, 阶段, 结果',
  ],
  pending: [
    'pending, wait(|s|ing), await*, outstanding, queue, unresolved, in review',
    'czeka*, oczekuj*, w toku',
    '待(|办|处理), 等(|待|着)',
  ],
  request: [
    'request(|s|ed), application(|s), asked for, applied for, form',
    'wnios(ek|k*), podani*, prosb*',
    '申请(|单), 单子',
  ],
  history: [
    'history, records, past, previous, overview',
    'histori*, wykaz*, zestawieni*, raport*',
    '记录, 历史, 明细, 清单, 列表, 情况',
  ],
  upcoming: [
    'next, upcoming, coming(| up), following, soonest, nearest, closest, future',
    'nastepn*, najblizsz*, nadchodzac*, kolejn*',
    '下次, 下一(|个|次), 即将, 接下来',
  ],
  latest: ['last, latest', 'ostatni*', '最近, 上次, 上一次'],
  manager: [
    'manager(|s), boss, supervisor(|s), line manager, superior, report to',
    'szef(|a|em|owa|owej|owi), przelozon(y|a|ego|ej|ym), kierowni*, mened(z|r)*',
    '经理, 主管, 上级, 上司, 领导, 老板',
  ],
  team: ['team(|s), direct reports, subordinates', 'zespol*, podwladn*', '团队, 下属, 组员, 小组'],
  colleague: [
    'colleague(|s), co(| )worker(|s), employee(|s), staff, teammate(|s)',
    'koleg*, kolezan*, pracowni*, wspolpracowni*',
    '同事, 员工',
  ],
  department: ['department(|s), dept, division(|s)', 'dzial(|u|e|y|ow)', '部门'],
  contact: [
    'contact*, phone number, email address, extension',
    'kontakt*, numer telefonu',
    '联系方式, 邮箱, 电话号码, 通讯录',
  ],
  company: ['company, firm, office(|s)', 'firm(a|y|ie|e), biur(o|a|ze)', '公司, 办公室, 单位'],
  closed: ['closed, shut(|down), closure(|s)', 'zamkniet*, nieczynn*', '关门, 关闭, 停用'],
  project: ['project(|s), initiative(|s)', 'projek(t|tu|ty|tow|tem|cie|tach)', '项目'],
  milestone: [
    'milestone(|s), deadline(|s), deliverable(|s)',
    'kamie* milow*, termin(|y|u|ie)',
    '里程碑, 节点, 截止',
  ],
  policy: [
    'polic(y|ies), handbook, rule(|s), guideline(|s), regulation(|s), manual',
    'regulamin*, zasad(|y|a|ach), polityk*, podrecznik*, przepis(y|ow)',
    '手册, 规定, 制度, 政策, 规则, 规章, 标准',
  ],
  announcement: ['announce*, bulletin(|s), memo(|s), broadcast*', 'oglos*, komunikat*', '公告, 通告, 群发'],
  notification: ['notification(|s), alert(|s)', 'powiadomien*', '通知, 消息'],
};

/** Everyday subjects. Unless a tool's examples speak of one, it says more against a match than a strange word does. */
export const OTHER_SUBJECTS: Record<string, string[]> = {
  dining: [
    'restaurant*, (dinner|lunch|brunch|breakfast) reservation*, steak(| )house*, tavern*, bistro*, diner, grill*, pub, bar, pizzeria, table (for|at), a table, party of, under (the |my |)name, cuisine, menu, recipe*, cafe, eat(|ing), dine, dining, seating, calories',
    'restauracj*, stolik*, knajp*, przepis na',
    '餐厅, 饭店, 餐馆, 包间, 包厢, 桌, 菜',
  ],
  lodging: [
    'hotel*, motel*, hostel*, suite(|s), resort*, airbnb, inn, to stay, lodging, accommodation*, hilton, marriott, hyatt, sheraton, bed(|s), (good|great|positive|best) reviews, nights',
    'nocleg*',
    '酒店, 宾馆, 民宿',
  ],
  transport: [
    'flight*, plane, airline*, airport*, luggage, traffic',
    'lot(|u|y|em), lotnisk*, samolot*',
    '机票, 航班, 机场, 飞机',
  ],
  vehicles: [
    'oil, tire(|s), tyre(|s), tank, mechanic*, engine, mpg, car (rental|service|wash), rental car',
    'opon(|y), mechanik*, silnik*, myjni*',
    '轮胎, 机油, 洗车, 修车, 租车',
  ],
  parcels: [
    'parcel(|s), package(|s), shipment(|s), deliver(y|ies), my order, groceries',
    'pacz(ka|ki|ke), przesylk*, kurier*, zamowieni*',
    '快递, 包裹, 外卖, 订单',
  ],
  gadgets: [
    'alarm(|s), timer(|s), playlist(|s), reminder(|s), to( |)do list, volume, bluetooth',
    'budzik*, minutnik*, playlist*',
    '闹钟, 计时器, 歌单, 音量',
  ],
  banking: [
    'bank(|s|ing), routing number, apr, overdraft, (reward|rewards|loyalty) (points|balance), (credit|debit) card*, credit, mortgage*, loan(|s), (checking|savings) account, bill(|s), rent, insurance, interest rate*, 401k, tax return*, subscription*',
    'bank(u|owe*), kredyt*, czynsz*, abonament*',
    '银行, 信用卡, 贷款, 房贷, 房租, 话费',
  ],
  markets: [
    'stock(|s), market(|s), shares, crypto*, bitcoin*, nasdaq',
    'gield*, akcj(e|i), kryptowalut*',
    '股(票|市|价), 基金, 比特币, 大盘',
  ],
  weather: [
    'weather, forecast*, rain(|ing|y), snow*, temperature*',
    'pogod*, deszcz*, padac, temperatur*',
    '天气, 下雨, 气温, 温度',
  ],
  leisure: [
    'movie(|s), film(|s), music, song(|s), concert*, game(|s), football, sport(|s), joke(|s), poem*, tv show*, netflix, gym',
    'kin(o|a|ie), mecz*, piosenk*, koncert*, dowcip*, zart*',
    '电影, 音乐, 比赛, 笑话, 游戏, 旅游, 玩',
  ],
  shops: [
    'store(|s), shop(|s|ping), pharmacy, supermarket*, mall, amazon, dentist*, salon, haircut',
    'sklep*, aptek*, fryzjer*, dentyst*',
    '超市, 商场, 药店, 淘宝',
  ],
  prices: [
    'price(|s), how much (is|does|would) (a|an), cheap*, expensive',
    'kosztuje, cen(a|y|e), kurs(|u)',
    '价格, 要多少钱, 汇率',
  ],
  politics: [
    'president*, government*, election*, senat*, congress*',
    'prezydent*, rzad(|u), wybor(y|ow)',
    '总统, 政府, 选举',
  ],
};
