import type { ToolExamples } from '@atrium/mcp-kit';

export const getPayslipExamples: ToolExamples = {
  examples: {
    en: [
      'Show my payslip',
      'Open my latest pay slip',
      'I need my pay stub for May',
      'How much was I paid last month?',
      'What is my salary?',
      'What was my net pay in April?',
      'How much did I earn before tax, gross?',
      'How much tax was deducted from my pay?',
      'What was my take-home on the last paycheck?',
      'Break down my wages and deductions',
      'Did I get a bonus in June?',
      'Can I see my salary statement from payroll?',
      'Download my payslip as a PDF',
      'How much money do I make?',
      'What is my income?',
      'How much am I paid for my work?',
      'What does my job pay me each month?',
      'How much is my next paycheck?',
      'Tell me my earnings',
      'What is my rate of pay?',
    ],
    zh: [
      '查看我的工资条',
      '给我看看五月份的工资单',
      '上个月发了多少钱',
      '我的工资是多少',
      '四月的实发工资',
      '税后到手多少',
      '这次扣了多少个税',
      '社保和公积金扣了多少',
      '最近一期的薪资明细',
      '查一下我的薪水',
      '六月有没有发奖金',
      '我上月的税前收入',
      '下载工资条的PDF',
      '我每个月挣多少钱',
      '这个月的工资条',
    ],
    pl: [
      'Pokaż mój pasek płacowy',
      'Otwórz ostatni pasek wynagrodzenia',
      'Poproszę odcinek wypłaty za maj',
      'Ile zarobiłem w zeszłym miesiącu?',
      'Jaka jest moja pensja?',
      'Ile dostałam na rękę w kwietniu?',
      'Ile wyniosła moja ostatnia wypłata?',
      'Moje wynagrodzenie brutto i netto',
      'Ile podatku potrącono mi z pensji?',
      'Jakie składki i potrącenia mam na pasku?',
      'Czy dostałem premię w czerwcu?',
      'Ile zarabiam?',
      'Pobierz pasek płacowy w PDF',
    ],
  },
  phrases: [
    {
      en: `
        show my payslip
        how much was i paid last month
        pay stub for march
        what's my salary
        how much tax did i pay in june
        download my latest wage slip
        what was my take-home
        net pay for october
        deductions on my last paycheck
        i need my january payslip as a pdf
        what's my gross monthly pay
        how much went to my pension last month
        payslp
        is this month's payslip out yet
        break down my last pay
        what do i earn
        salary slip please
        how much national insurance came off in april
        was my bonus in the december pay
        did i get paid for overtime on my last check
        earnings statement for may
        what did i clear after tax
        how much was withheld from my paycheck
        Could you please send me my most recent pay statement?
        where can i see my paystub
        my wages for february
        401k contribution on my last stub
        what did they take out for health insurance this month
        how much do i make a month
        open my pay advice
        what's my base pay
        amount of my last salary payment
        need to check my paycheque
        gross vs net for september
        what allowances were in my pay
        how much did i get in august
        show me the money, latest slip
        my salery last month
        social security deducted in july
        what's on my payslip
        landlord wants my latest payslip, get it for me
        how big was my last paycheck
        student loan deduction in november's pay
        view my monthly compensation
        itemised pay for last period
        my salary
        check paycheck
        my income
        tell me my salary
        i need to know how much i get paid
        i'd like to know what my wages are
        what is the amount of my paycheck
        what is my monthly income
        how do i check my pay stub
        what are the steps to download my payslip
        can you tell me how much i earn
        please give me my salary information
        help me find out what i was paid in april
        i want to see my most recent paycheck
        do i have a payslip for june
        let me know how much money i make
        what is my rate of pay
        how much does this job pay me
        I wish to enquire about my remuneration for last month.
        how much do i bring home each paycheck
        look up my current wage
        what is the amount of tax taken from my pay
        how much is my salary before taxes
        what am i being paid
        what was my income in february
        the letting agent won't give us the keys until they see my latest wage slip
        bank is asking salary slip of august for home loan
        what did i clear last month
        take home for may
        how much tax came out of my last pay
        applying for a visa for our holiday in japan and the consulate wants my most recent payslip
        pay advice for last fortnight
        in hand salary this month how much
        gross and net on my last check
        payslp march
        how much PF was deducted in july
        was my overtime on the latest slip
        car dealer needs a recent stub for the finance, can you pull mine up
        breakdown of my wages
        what went into my pension from october's pay
        i need the paper of my salary from last month
        show me the money, june edition
        did the bonus show up in my december pay
        i was off sick for a week in february and want to see what i actually got paid for that month
        download salary statement
        what was in my pay packet
        how much super was on my last pay
        my accountant is after the april earnings statement
        deductions this month
        new landlord wants proof of what i earn, latest slip will do
        how much NI did i pay in january
        is my september slip out, let me see it
        what did uncle sam take from my last paycheck
        pdf of my pay
        the nursery needs to see last month's earnings to work out our fees, where do i get that
        kindly provide pay slip for the month of november
        how much dosh did i get on the 25th
        open my newest wage statement
        net amount last salary
        the bank wants my latest payslip as proof of income
        letting agent is asking for a wage slip
        need last month's pay stub for a visa application
        we're remortgaging and the broker says he can't go further until he has seen my march payslip
        car finance people need to see a paystub
        payslip pdf for the nursery subsidy form
        landlord wants evidence of what i earn, get me my slip
        my solicitor asked for a copy of the june salary slip
        have to attach a recent pay statement to my loan form
        benefits office needs my october wage slip to prove earnings
        my payslip
        payslip
        my pay slip
        see my payslip
        my payslip please
        my pay stub
      `,
      zh: `
        工资条
        上个月工资多少
        看下我九月的工资单
        我这个月到手多少
        个税扣了多少
        我的税前月薪是多少
        这个月社保扣了几块
        公积金上月扣了多少
        发我一份薪资单pdf
        最新的薪资明细
        我工资是多少
        实发金额查一下
        三月份给我发了多少钱
        这个月五险一金个人部分多少
        工资条出了没
        看下payslip
        我上个月的salary多少
        我的base是多少
        我的薪資單
        這個月實領多少
        工资跳看一下
        公资单
        下载7月工资条
        我的应发和实发
        这次工资里有多少加班费
        本月扣款项目有哪些
        工资单在哪看
        上月奖金发了我多少
        我一个月挣多少
        麻烦提供一下我2024年12月的薪酬明细
        这个月钞票发了多少
        我的基本工资和补贴各多少
        税后收入 五月
        上一笔薪水的构成
        看看这个月的窝囊费有多少
        我的月度工资详情
        八月医保扣了我多少
        想核对下这个月的工资
        最近一次发薪的数额
        这个月饭补发了多少在工资里
        二月的薪水单打开看看
        我的绩效工资上月拿了多少
        扣完税我还剩多少
        我现在的薪资
        上月工资代扣代缴明细
        查工资
        我的收入
        告诉我我的薪水是多少
        我需要知道我每月拿多少钱
        我想了解我的工资待遇
        我上一笔工资的金额是多少
        我的月收入是多少
        如何查询工资单
        下载薪资单的步骤是什么
        能告诉我四月给我发了多少吗
        请给我我的薪酬信息
        我有没有六月的工资条
        本人欲查询上月劳动报酬
        这份工作每月付我多少
        請告訴我薪水扣了多少稅
        上个月我到手多少
        银行办房贷要看我最近一个月的工资单，帮我调出来
        房东要看收入才肯签合同，把我上月的薪资单给我
        这月给我开了多少钱
        粮单发我睇下
        工姿条看一下
        我这个月个税扣了多少
        八月的工资明细
        社保公积金这次从我工资里扣了几个钱
        payslip 9月
        俺上月挣了多少
        这个月发了好多钱喃
        看看这月窝囊费有几个子儿
        上月加班费给我算了多少钱
        办申根签证，假已经批了，现在材料里就差一张工资条
        应发实发各是多少
        卡里进了八千三，想看看都是哪些项加起来的
        薪資單在哪裡看
        工资单pdf下载
        我七月税前多少
        这次的绩效奖金在工资里是多少
        上个号头工钿多少
        请了两天病假，看看这个月条子上扣了多少
        最新一期薪酬明细出了没
        查 工资 三月份
        老婆要查账，把这个月的工资条弄出来
        夜班补贴发在这月工资里了吗，看下明细
        开支的条子给我瞅一眼
        申请信用卡要传薪资凭条，要最近那张
        五月那期的扣款项目列给我
        我的税后收入
        计件的钱上个月结了多少
        去年12月的工资单还能打开吗，我要那张
        gzt看下 本月
        银行要最近的工资条当收入证明
        中介让我提供工资单
        办签证要上个月的薪资单
        我们在办房贷，客户经理说看不到我三月份的工资条就没法往下批
        车贷那边要看工资明细
        申请公租房要工资条pdf
        房东想确认我收入，把工资单调给我
        律师要一份六月的薪资条
        办信用卡得附一张近期工资单
        申请补贴要拿十月工资条做凭证
      `,
      pl: `
        pasek wypłaty
        pokaz pasek za marzec
        ile dostałem w zeszłym miesiącu
        ile zarabiam
        moje wynagrodzenie netto
        odcinek płacowy za luty w pdf
        ile mi potracili podatku w styczniu
        jaką mam pensję brutto
        payslip pls
        ile wyszło na rękę za październik
        ile poszlo na zus z ostatniej wyplaty
        chciałabym pobrać ostatni pasek wynagrodzeń
        kwitek z wypłaty
        jakie mialam potracenia w maju
        z czego składa się moja ostatnia pensja
        czy na pasku za grudzień jest premia
        ile mi zaplacili za nadgodziny w czerwcu
        rozpiska wynagrodzenia
        ile wyniosła moja składka zdrowotna w tym miesiącu
        pasek wyplty
        czy jest już pasek za ten miesiąc
        ile kasy mi wpadlo za lipiec
        moja podstawa
        ile ściągnęli mi na ppk w kwietniu
        kwota ostatniej wypłaty
        gdzie znajde swoje paski
        zaliczka na pit za wrzesień ile
        jakie mam salary
        poproszę o szczegóły mojego wynagrodzenia za sierpień
        ile mam na czysto
        brutto i netto za poprzedni miesiac
        ile dostałam wynagrodzenia chorobowego na ostatnim pasku
        wyślij mi rmua z wypłaty za listopad
        ile wynosi moja miesieczna stawka
        co mi odliczyli od pensji
        wynagrodznie za maj
        ile hajsu zarobiłem w tamtym miesiącu
        potrzebuje wydruku paska
        czy doliczyli mi dodatek nocny do wypłaty
        na jaką kwotę opiewał ostatni przelew z pensją
        moje pobory
        ile mi zeszlo z pensji za multisporta
        otwórz najnowszy odcinek
        ile firma mi płaci miesięcznie
        moja pozycja z listy plac za luty
        moja pensja
        sprawdz zarobki
        powiedz mi, jakie mam wynagrodzenie
        muszę wiedzieć, ile mi płacą
        chciałabym poznać wysokość swojej płacy
        jaka jest kwota mojej wypłaty
        jaki jest mój miesięczny dochód
        jak moge sprawdzic odcinek wyplaty
        jakie są kroki, żeby pobrać pasek płacowy
        czy mozesz mi powiedziec ile zarobilam w kwietniu
        proszę podać informacje o moim uposażeniu
        czy mam pasek za czerwiec
        Zwracam się z pytaniem o wysokość wynagrodzenia za ubiegły miesiąc.
        pomoz mi ustalic ile podatku zeszlo z pensji
        ile pieniędzy dostaję za swoją pracę
        pasek za maj
        ile dostalem na reke w zeszlym miesiacu
        Bank do hipoteki chce ode mnie ostatni odcinek wypłaty, doradca czeka do jutra, skąd go wezmę
        pokaz kwitek z wyplaty
        ile mi potrącili na ZUS i podatek ostatnio
        moje brutto i netto za luty
        wynajmuje mieszkanie i wlasciciel chce zobaczyc pasek z pensja
        z czego składa się moja ostatnia wypłata
        czy premia weszla na ostatni pasek
        ile wyszło na czysto za wrzesień
        rozpiska wynagrodzenia za sierpien
        Byłem pół miesiąca na L4 i chcę zobaczyć na odcinku, ile mi policzyli chorobowego
        pasek placowy pdf
        ile ja właściwie zarabiam
        ile mi zaplacili za nocki w ostatniej wyplacie
        daj mój ostatni slip
        ile poszlo na ppk z mojej pensji w marcu
        Poproszę o odcinek płacowy za miesiąc listopad
        biore pralke na raty i w sklepie pytaja o ostatnie netto, pokaz mi je
        co to za potrącenie 89 zł na moim pasku
        lista plac moja pozycja za kwiecien
        psaek wynagrodzeń
        ile kasy mi przelali za lipiec
        do wizy potrzebuję wydruku ostatniej pensji, lecę na urlop do Stanów
        chce zobaczyc swoje pobory
        jaka była moja zaliczka na PIT w styczniu
        gdzie pobrac kwit za poprzedni miesiac
        ile mi skasowali za multisporta z ostatniej pensji
        przyszedl przelew z firmy na jakas dziwna kwote, otworz mi szczegoly tej wyplaty
        mój paycheck za czerwiec
        ile wpadlo za nadgodziny na ostatnim kwitku
        Składam wniosek o żłobek i w formularzu każą dołączyć pasek z października
        wyplata w rozbiciu na skladniki
        ile było do łapy ostatnio
        bank chce ostatni pasek jako dowód dochodów
        agencja najmu prosi o odcinek wypłaty
        potrzebuję paska z zeszłego miesiąca do wizy
        bierzemy hipotekę i doradca mówi że nie ruszy dalej dopóki nie zobaczy mojego paska za marzec
        do leasingu muszę pokazać kwitek z wypłaty
        pasek w pdf do wniosku o żłobek
        właściciel mieszkania chce potwierdzenia ile zarabiam, daj mój pasek
        adwokat prosił o kopię odcinka za czerwiec
        do rat muszę dołączyć świeży pasek płacowy
        mops chce pasek z pazdziernika na dowod zarobkow
      `,
    },
  ],
};
