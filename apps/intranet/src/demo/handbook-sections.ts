import type { Localized } from '@atrium/contracts';

/** Each text is a heading, a colon, and the passage. */
export const SECTIONS: Localized[] = [
  {
    en: 'Working hours: Office hours are Monday to Friday, 09:00 to 17:00. Arriving more than five minutes after the start counts as late. Take your lunch break when it suits you; it is not deducted. If you forget to clock in, ask for a correction.',
    zh: '工作时间: 上班时间为周一至周五 09:00 至 17:00。晚到超过五分钟算迟到。午休时间可自行安排，不从工时中扣除。忘记打卡时请申请补卡。',
    pl: 'Godziny pracy: Pracujemy od poniedziałku do piątku, od 9:00 do 17:00. Przyjście ponad pięć minut po czasie to spóźnienie. Przerwę na obiad robisz, kiedy chcesz, i wlicza się ona do czasu pracy. Jeśli zapomnisz odbić kartę, poproś o korektę.',
  },
  {
    en: 'Overtime: Agree overtime with your manager beforehand. Each extra hour gives an hour off in lieu, to be taken within three months. Work on a weekend or a public holiday counts double.',
    zh: '加班: 加班须事先征得经理同意。每加班一小时可调休一小时，须在三个月内用完。周末或法定节假日工作按双倍计算。',
    pl: 'Nadgodziny: Nadgodziny uzgodnij wcześniej z przełożonym. Za każdą dodatkową godzinę odbierasz godzinę wolnego w ciągu trzech miesięcy. Praca w weekend lub święto liczy się podwójnie.',
  },
  {
    en: 'Remote work: You may work from home up to three days a week. Tuesday is the team day in the office. Working from abroad is allowed for up to 20 working days a year, with approval from HR.',
    zh: '远程办公: 每周最多可以居家办公三天，周二是团队到办公室的日子。经人事部批准，每年可在境外工作最多 20 个工作日。',
    pl: 'Praca zdalna: Z domu możesz pracować do trzech dni w tygodniu. Wtorek to dzień zespołu w biurze. Praca z zagranicy jest możliwa przez 20 dni roboczych w roku, za zgodą działu kadr.',
  },
  {
    en: 'Annual leave: Request vacation in Atrium, two weeks ahead if it is longer than three days. Your manager approves it. You can take half days. Unused days carry over to the next year up to the limit that your balance shows.',
    zh: '年假: 请在 Atrium 中申请年假，超过三天的须提前两周提出，由经理审批。可以只休半天。未休完的天数可结转到下一年，上限见你的假期余额。',
    pl: 'Urlop wypoczynkowy: Wniosek o urlop złóż w Atrium, a jeśli jest dłuższy niż trzy dni, z dwutygodniowym wyprzedzeniem. Zatwierdza go przełożony. Można wziąć pół dnia. Niewykorzystane dni przechodzą na następny rok do limitu widocznego w saldzie.',
  },
  {
    en: "Sick leave: If you are ill, tell your manager before 10:00 and stay at home. From the third day you need a doctor's note. The same applies when you care for a sick child.",
    zh: '病假: 生病时请在 10:00 前告知经理并在家休息。从第三天起需要提供医生证明。照顾生病的孩子同样适用。',
    pl: 'Choroba: Gdy zachorujesz, daj znać przełożonemu do 10:00 i zostań w domu. Od trzeciego dnia potrzebne jest zwolnienie lekarskie. To samo dotyczy opieki nad chorym dzieckiem.',
  },
  {
    en: 'Parental leave: On top of statutory maternity and paternity leave, each parent gets four weeks on full pay in the year after the birth or adoption of a child. Tell HR two months before it starts.',
    zh: '产假与育儿假: 除法定产假和陪产假外，孩子出生或收养后一年内，父母各有四周全薪育儿假。请提前两个月告知人事部。',
    pl: 'Urlop rodzicielski: Oprócz ustawowego urlopu macierzyńskiego i ojcowskiego każdy rodzic dostaje cztery w pełni płatne tygodnie w ciągu roku od narodzin lub adopcji dziecka. Powiadom kadry dwa miesiące wcześniej.',
  },
  {
    en: 'Weddings and bereavement: You get three paid days off for your own wedding, five after the death of a close family member, and one for the funeral of another relative.',
    zh: '婚假与丧假: 本人结婚可休三天带薪假；直系亲属去世可休五天；参加其他亲属的葬礼可休一天。',
    pl: 'Urlop okolicznościowy: Przysługują Ci trzy płatne dni wolne na własny ślub, pięć po śmierci bliskiego członka rodziny i jeden na pogrzeb dalszego krewnego.',
  },
  {
    en: 'Business travel: Get approval before you book a trip. Fly economy class; business class is allowed on flights over eight hours. Take the train for journeys under four hours. Choose a hotel of up to four stars.',
    zh: '出差: 预订行程前须获得批准。乘飞机请选经济舱，飞行超过八小时可乘商务舱。四小时以内的行程请乘火车。酒店不超过四星级。',
    pl: 'Podróże służbowe: Przed rezerwacją wyjazdu uzyskaj zgodę. Latamy klasą ekonomiczną; klasa biznes jest dozwolona przy lotach ponad osiem godzin. Na trasach do czterech godzin wybierz pociąg. Hotel może mieć najwyżej cztery gwiazdki.',
  },
  {
    en: "Expenses: Claim an expense within 90 days. A receipt is needed from 200 in your office's currency. Meals and taxis on company business are reimbursed; fines and private purchases are not.",
    zh: '费用报销: 请在 90 天内提交报销。金额达到所在办公室货币 200 的须附发票。因公的餐费和出租车费可以报销，罚款和私人消费不能报销。',
    pl: 'Zwrot wydatków: Wydatek rozlicz w ciągu 90 dni. Paragon lub faktura są potrzebne od kwoty 200 w walucie Twojego biura. Zwracamy za służbowe posiłki i taksówki, ale nie za mandaty ani prywatne zakupy.',
  },
  {
    en: 'Training: Everyone has a learning budget of 1,000 EUR and five working days a year for courses, conferences, books, language lessons and exams. Agree the plan with your manager.',
    zh: '培训: 每人每年有 1,000 欧元的学习预算和五个工作日，可用于课程、行业会议、买书、语言课和考试。请与经理商定计划。',
    pl: 'Szkolenia: Każdy ma rocznie 1000 EUR budżetu i pięć dni roboczych na kursy, konferencje, książki, naukę języków i egzaminy. Plan uzgodnij z przełożonym.',
  },
  {
    en: 'Health benefits: Private medical insurance, with dental care, covers you from your first day. You can add your partner and children. We also pay half of a gym membership, and six confidential counselling sessions a year.',
    zh: '健康福利: 入职当天起即享有商业医疗保险（含牙科），配偶和子女也可以加入。公司还承担一半的健身卡费用，以及每年六次保密的心理咨询。',
    pl: 'Benefity zdrowotne: Prywatne ubezpieczenie medyczne z opieką stomatologiczną działa od pierwszego dnia. Możesz dopisać partnera i dzieci. Płacimy też połowę karnetu na siłownię i za sześć poufnych spotkań z psychologiem w roku.',
  },
  {
    en: 'Performance and pay reviews: Reviews take place in March and September. Raises and promotions are decided after the March review. The annual bonus is paid in April.',
    zh: '绩效与调薪: 绩效评估在每年三月和九月进行。加薪和晋升在三月评估后决定。年度奖金在四月发放。',
    pl: 'Oceny i podwyżki: Oceny okresowe odbywają się w marcu i we wrześniu. O podwyżkach i awansach decydujemy po ocenie marcowej. Premię roczną wypłacamy w kwietniu.',
  },
  {
    en: 'Equipment: Your laptop is replaced every three years. You may borrow a monitor and a chair for your home. Report a lost, stolen or broken device to IT on the same day.',
    zh: '办公设备: 笔记本电脑每三年更换一次。可以借用显示器和椅子在家使用。设备丢失、被盗或损坏，请当天报告 IT 部门。',
    pl: 'Sprzęt: Laptop wymieniamy co trzy lata. Do domu możesz wypożyczyć monitor i krzesło. Zgubienie, kradzież lub awarię urządzenia zgłoś do IT tego samego dnia.',
  },
  {
    en: 'Information security: Keep passwords in the password manager, never share them, and turn on two-factor sign-in. Forward suspicious email to the security team without opening its links. Put no customer data into public AI tools.',
    zh: '信息安全: 请把密码保存在密码管理器中，不要告诉他人，并开启双重验证。收到可疑邮件不要点击链接，请转发给安全团队。不得把客户数据输入公共 AI 工具。',
    pl: 'Bezpieczeństwo informacji: Hasła trzymaj w menedżerze haseł, nikomu ich nie podawaj i włącz logowanie dwuskładnikowe. Podejrzane maile przekaż zespołowi bezpieczeństwa, nie klikając linków. Nie wpisuj danych klientów do publicznych narzędzi AI.',
  },
  {
    en: 'Dress code: Wear what is comfortable and tidy. Business clothes are expected only at meetings with clients.',
    zh: '着装要求: 穿着舒适、整洁即可。只有会见客户时需要穿正装。',
    pl: 'Strój: Ubieraj się wygodnie i schludnie. Strój biznesowy obowiązuje tylko na spotkaniach z klientami.',
  },
  {
    en: 'Guests and pets: Register visitors at reception a day ahead, and stay with them. Well-behaved dogs are welcome in the office on Fridays.',
    zh: '访客与宠物: 访客须提前一天在前台登记，并全程有人陪同。每周五可以带温顺的狗来办公室。',
    pl: 'Goście i zwierzęta: Gości zgłoś w recepcji dzień wcześniej i nie zostawiaj ich samych. W piątki do biura można przyprowadzić spokojnego psa.',
  },
  {
    en: 'Gifts and conflicts of interest: You may accept a gift worth up to 50 EUR from a supplier or a client, but never cash. A side job needs written consent from HR, and may not be for a competitor.',
    zh: '礼品与利益冲突: 可以接受供应商或客户价值不超过 50 欧元的礼物，但不得收取现金。从事兼职须经人事部书面同意，且不得为竞争对手工作。',
    pl: 'Prezenty i konflikt interesów: Od dostawcy lub klienta możesz przyjąć prezent o wartości do 50 EUR, ale nigdy gotówkę. Dodatkowa praca wymaga pisemnej zgody kadr i nie może być wykonywana dla konkurencji.',
  },
  {
    en: 'Speaking up: Report harassment, bullying, discrimination or fraud to HR, or anonymously on the ethics line. Nobody is punished for a complaint made in good faith.',
    zh: '投诉与举报: 遇到骚扰、欺凌、歧视或舞弊，可以向人事部投诉，也可以通过道德热线匿名举报。善意举报不会受到任何报复。',
    pl: 'Zgłaszanie nieprawidłowości: Mobbing, molestowanie, dyskryminację lub nadużycia zgłoś do kadr albo anonimowo na infolinię etyczną. Za skargę złożoną w dobrej wierze nikt nie ponosi konsekwencji.',
  },
  {
    en: 'Probation and notice: Probation lasts three months. To resign, write to your manager and HR. The notice period is two weeks during probation, and one month after it.',
    zh: '试用期与离职: 试用期为三个月。辞职须书面通知经理和人事部：试用期内提前两周，转正后提前一个月。',
    pl: 'Okres próbny i wypowiedzenie: Okres próbny trwa trzy miesiące. Aby odejść z pracy, napisz do przełożonego i kadr. Okres wypowiedzenia wynosi dwa tygodnie w okresie próbnym, a potem miesiąc.',
  },
  {
    en: 'Referrals: Recommend a candidate for an open job, and you get a reward of 1,500 EUR once they have worked here for six months.',
    zh: '内部推荐: 为空缺职位推荐候选人，对方入职满六个月后，你将获得 1,500 欧元奖励。',
    pl: 'Polecenia: Poleć kandydata na wolne stanowisko, a po sześciu miesiącach jego pracy dostaniesz 1500 EUR nagrody.',
  },
];
