import type { ToolExamples } from '@atrium/mcp-kit';

export const getPaydayExamples: ToolExamples = {
  examples: {
    en: [
      'When is the next payday?',
      'When do I get paid?',
      'What day does my salary arrive?',
      'When was I last paid?',
      'How many days until my next paycheck?',
      'On which date are wages paid this month?',
      'Is it payday today?',
      'When did my last pay come in?',
      'How soon will I be paid again?',
      'When is my money coming?',
      'What is the date of my next check?',
      'How often am I paid?',
      'How long until my payment arrives?',
      'When will I receive my pay?',
      'What is the pay schedule?',
      'Do I get paid this week?',
      'When was my latest payment made?',
      'How many times am I paid in a month?',
      'How long do I wait for my next pay?',
    ],
    zh: [
      '下次什么时候发工资？',
      '几号发薪',
      '这个月工资哪天到账',
      '上次是哪天发的工资',
      '离发工资还有几天',
      '今天发工资吗',
      '发薪日是哪天',
      '工资什么时候发',
    ],
    pl: [
      'Kiedy następna wypłata?',
      'Kiedy dostanę pensję?',
      'Którego dnia jest wypłata?',
      'Kiedy była ostatnia wypłata?',
      'Ile dni zostało do wypłaty?',
      'Czy dziś jest dzień wypłaty?',
      'Kiedy przyjdzie przelew z wynagrodzeniem?',
      'Jaki jest termin wypłaty w tym miesiącu?',
    ],
  },
  phrases: [
    {
      en: `
        when's payday
        when do we get paid
        next pay date
        how many days until i get paid
        is it payday today
        when was i last paid
        what day of the month is salary paid
        when does my paycheck land
        are we paid early in december
        payday falls on a sunday, when does the money come
        do we get paid this week
        when will wages hit my account
        pay day?
        i'm skint, how long till pay
        when's the next direct deposit
        has salary gone out yet
        date of the last pay run
        wen do i get payed
        when should i expect my first salary
        Could you tell me the date on which this month's salary is due?
        will i be paid before the 28th
        rent's due, when's the money coming in
        is pay on friday
        what date is october's payday
        salary date
        when does payroll go through
        countdown to payday
        do we get paid before the bank holiday
        when's my next check
        what was the previous payday
        are wages due tomorrow
        how soon is the next salary transfer
        when do paychecks go out
        salary not in yet, what day is it meant to arrive
        is it the 25th or month end that we're paid
        next paycheck
        check pay date
        next payday
        tell me when i get paid
        i need to know when my next paycheck comes
        i'd like to know the date my salary arrives
        what is the date of my next payment from work
        what day do my wages come in
        how do i check when payday is
        what are the steps to see my next pay date
        can you tell me when i was paid last
        please give me the date of my last paycheck
        help me find out when my income is deposited
        i want to see the upcoming payday
        do i have a paycheck coming this friday
        let me know when my pay is due
        how long until my next paycheck
        how often do i get paid
        I wish to enquire when my remuneration will be transferred.
        when can i expect to be paid again
        is there a payday next week
        look up the day my check gets deposited
        on which day did i receive my salary
        how long ago was my last payday
        how much longer do i have to wait for my wages
        when's the dough landing
        mortgage goes out on the 28th and i need to know if my wages will be in before then
        salary credit date this month
        is it pay week
        how many sleeps till payday
        skint. when do we next get paid
        the 25th is a sunday so does the money come friday or monday
        when does direct deposit hit
        by when salary will be credited
        next pay run date
        do we get paid early in december
        which day comes the salary
        i fly out on holiday on the 30th and would love some spending money, will i have been paid by then
        wen is payday
        just started here, when's my first paycheck
        pay going in tonight?
        how long do i have to stretch this last twenty quid before wages
        days until next pay
        when do i get my bread
        is it this thursday or next that we're paid
        setting up a standing order for my landlord and want it the day after i'm paid, which date is that
        does the bank holiday shift our pay date
        salary not come yet, when is it due
        what day does the pay drop
        upcoming paydays
        when's the eagle flying, i need my check
        On what date may I expect this month's remuneration
        wages due when
        are we paid end of month or mid month
        car insurance, daycare and the credit card all hit next week, please tell me pay arrives first
        when does my pay clear in november
        is tomorrow payday
        eta on salary
        when will the company transfer my wage
        last pay date before christmas
      `,
      zh: `
        几号发工资
        什么时候发薪
        工资啥时候到账
        下次发薪日
        今天发工资吗
        还有几天发钱
        上次工资是哪天发的
        这个月工资发了没
        发薪日碰上周末，这个月哪天发
        过年前能发工资吗
        快吃土了，啥时候发饷
        payday是哪天
        这个月salary几号到
        什麼時候發薪水
        幾號領薪
        几号发公资
        发新日是哪天
        工资怎么还没到
        我们每月几号开工资
        这周能等到工资吗
        十月的薪水哪天打
        房贷15号扣，工资赶得上吗
        啥辰光发工资
        请问本月薪资的发放日期
        发薪倒计时
        哪天出粮
        国庆这个月工资会提前发吗
        我第一笔工资什么时候发
        最近一次发薪日期
        工资是月初还是月底发
        明天是不是发钱的日子
        离下回发工资还要熬多久
        老板啥时候打钱
        几号开支
        下个月工资哪天进卡
        查发薪日
        工资日期
        告诉我什么时候领工资
        我需要知道下一笔薪水哪天到
        我想了解工资的到账时间
        我下次领薪的日期是什么
        我的收入哪天入账
        如何查询发工资的日子
        查看发薪日期的步骤是什么
        能告诉我上次是几号领的薪水吗
        请给我下一个工资发放日
        我这周五有没有工资到账
        本人欲查询本月报酬何时支付
        我多久领一次工资
        請告訴我還要等幾天才發薪
        啥时候发工资
        几号开支啊
        几时出粮
        房东又来催租了，花呗也快到期，这个月的钱到底哪天进卡
        工资咋还没到，是今天发不
        发薪日碰上周末，这月是哪天到账
        好久发工资哦
        工钿啥辰光发
        哪天关饷
        快吃土了，还得熬几天
        公资几号发
        这个月窝囊费什么时候到
        下次发薪 日期
        房贷每月15号扣，我想知道下一笔工资赶不赶得上
        厂里几号打钱
        俺的工钱啥时候给
        今天是发米的日子吗
        国庆放假这个月薪水会提前到吗
        刚入职，第一笔工资哪天能见着
        余额两位数了，坐等发饷，几号
        請問這個月幾號發薪水
        发工资倒计时
        是10号发还是15号发来着
        下个月哪天开工资
        这周能等到工资不
        双十一尾款要付了，薪水在那之前到得了吗
        钱包啥时候回血
        salary几号到账
        老板哪天发粮
        孩子学费月底要交，我得算算日子，咱们最近一次发钱是礼拜几
        十二月的薪资什么时候打
        gongzi啥时发
      `,
      pl: `
        kiedy wypłata
        kiedy bedzie kasa
        którego dostajemy pensję
        ile dni do wypłaty
        data nastepnej wyplaty
        czy pensja przyjdzie przed weekendem
        kiedy matki boskiej pieniężnej
        payday kiedy
        czy dziś jest dzień wypłaty
        kiedy poszla ostatnia pensja
        w grudniu wynagrodzenie będzie przed świętami?
        termin wypłaty wynagrodzenia
        kiedy przelew z pensja
        dziesiąty wypada w niedzielę, to kiedy płacą
        keidy wyplata
        pusto na koncie, długo jeszcze do pensji?
        placicie na koniec miesiaca czy na poczatku
        kiedy mogę spodziewać się wynagrodzenia za maj
        wypłaty już wyszły?
        kiedy wpadnie hajs
        jestem nowa, kiedy dostanę pierwszą pensję
        w jaki dzien miesiaca sa wyplaty
        pensja jutro?
        kiedy ostatnio mi zapłacono
        najblizszy termin pensji
        dzień dobry, na kiedy planowany jest przelew wynagrodzeń
        kiedy salary
        czy wypłata będzie w tym tygodniu
        jeszcze nie mam pensji, kiedy powinna byc
        rata schodzi mi 28go, zdąży przyjść wypłata?
        kiedy nam płacą
        do kiedy ma byc wynagrodzenie na koncie
        odliczam do wypłaty, ile jeszcze
        którego była poprzednia wypłata
        pensyjka kiedy
        następna wypłata
        sprawdz date pensji
        powiedz mi, kiedy dostanę wynagrodzenie
        muszę wiedzieć, kiedy przyjdzie kolejna pensja
        chciałabym poznać dzień wypłaty
        jaka jest data mojego następnego wynagrodzenia
        w jakim dniu wpływa mój dochód z pracy
        jak moge sprawdzic termin wyplaty
        jakie są kroki, żeby zobaczyć datę przelewu pensji
        czy mozesz mi powiedziec kiedy ostatnio dostalam pensje
        proszę podać datę ostatniej wypłaty
        czy mam wypłatę w ten piątek
        Zwracam się z pytaniem o termin przekazania poborów.
        pomoz mi ustalic ile jeszcze czekac na zaplate
        jak często dostaję wypłatę
        kiedy wyplata
        kiedy matka boska pieniężna
        hajs kiedy wpadnie
        Rata kredytu schodzi mi dwunastego, a na koncie echo, zdąży pensja przyjść przed tym terminem?
        ile dni do wyplaty
        dziesiąty wypada w sobotę, to przelew będzie w piątek czy w poniedziałek
        ktorego placa w tym miesiacu
        czy w grudniu pensja będzie przed świętami
        dziś jest dzień wypłaty?
        kiedy sypna groszem
        jestem tu nowa, którego dostanę pierwszą pensję
        w lodowce tylko swiatlo, dlugo jeszcze do przelewu z firmy
        termin najbliższych poborów
        kiedy bedzie geltag
        wypłta kiedy
        wlasciciel mieszkania dopomina sie o czynsz i musze mu podac date, kiedy dostaje wynagrodzenie
        na kiedy planowany przelew za październik
        kasa bedzie jutro?
        kiedy księgowość puszcza pensje
        jade na urlop 28go, czy wyplata wejdzie jeszcze przed wyjazdem
        data następnego salary
        kiedy siano na koncie
        Proszę o informację, w którym dniu zostanie przekazane najbliższe wynagrodzenie
        chlopaki na hali gadaja ze w tym miesiacu placa wczesniej, to ktorego
        daleko jeszcze do pensji
        kiedy dostaniemy pieniazki
        w jaki dzień tygodnia wypada teraz wypłata
        kiedy moge sie spodziewac kasiory za ten miesiac
        zostały mi trzy dychy, ile muszę na tym przeżyć do wypłaty
        przez majowke przelewy pensji sie przesuwaja? na kiedy
        kiedy leci wypłata
        nastepna pensyjka ktorego
        chcę ustawić zlecenie stałe dzień po pensji, podaj mi jej datę
        flota z roboty kiedy wplynie
      `,
    },
  ],
};
