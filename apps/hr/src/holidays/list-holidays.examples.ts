import type { ToolExamples } from '@atrium/mcp-kit';

export const listHolidaysExamples: ToolExamples = {
  examples: {
    en: [
      'What are the public holidays this year?',
      'When is the next bank holiday?',
      'Show the holiday calendar for Shanghai',
      'On which days is the office closed?',
      'List the national holidays in 2027',
      'Is Monday a public holiday?',
      'Are there any make-up working days?',
      'Do we get Christmas Eve off?',
      'Which company holidays are coming up?',
      'What is the next holiday?',
      'When is our next day off?',
      'How many days until the next holiday?',
      'Is there a holiday next week?',
      'Which paid holidays do we get?',
      'Do we have Friday off?',
      'Is Thursday a day off for everyone?',
      'When is the next long weekend?',
      'What holiday is closest?',
      'When do I next get a break from work?',
      'Is tomorrow a holiday in our country?',
    ],
    zh: [
      '今年有哪些法定节假日？',
      '下一个节假日是什么时候',
      '国庆节放几天假',
      '春节放假安排',
      '哪些周末要调休补班',
      '上海办公室的假日日历',
      '五一放假吗',
      '明年的公共假期',
      '公司哪几天放假',
      '这个月哪天补班',
      '下个假期是哪天',
      '最近有什么节日放假',
    ],
    pl: [
      'Jakie są dni ustawowo wolne w tym roku?',
      'Kiedy jest najbliższe święto?',
      'Pokaż kalendarz świąt',
      'W które dni biuro jest zamknięte?',
      'Święta państwowe w 2027 roku',
      'Czy Wigilia jest wolna od pracy?',
      'Czy trzeba odpracować jakąś sobotę?',
      'Kiedy wypada długi weekend?',
      'Lista dni wolnych od pracy',
      'Czy 11 listopada jest wolny?',
    ],
  },
  phrases: [
    {
      en: `
        when's the next bank holiday
        public holidays this year
        is monday a holiday
        are we closed on good friday
        do we get juneteenth off
        company holiday calendar
        next long weekend?
        is the office open on christmas eve
        list federal holidays we observe
        what days is the warsaw office shut
        do we work the day after thanksgiving
        any national holidays in may
        when is the shanghai office off for chinese new year
        is boxing day a working day
        how many public holidays are left
        upcoming days off for everyone
        is there a make-up working day for golden week
        bank hols 2026
        is tomorrow a work day or a holiday
        when's our next day off
        which statutory holidays do we have
        pubic holdays in poland
        are we off for labor day
        what are the christmas shutdown dates
        is 11 november free
        do we have to work on new year's eve
        when's the next three day weekend
        paid holidays for new york
        does the company close for easter monday
        july 4th is on a saturday, which day do we get off
        any red days coming up
        Could you send me the list of official non-working days?
        is mlk day observed here
        how long till the next holiday we all get
        office closure days
        is there a holiday this week
        holiday schedule for next year
        are the china team on a public holiday today
        do we get presidents day
        is it business as usual on may 1st
        wich days are company days off
        is that saturday a working day because of the holiday
        what holidays fall in december
        no work on memorial day right?
        any freebie days off this month
        next holiday
        check public holidays
        holiday list
        tell me when the next holiday is
        i need to know which holidays we get off
        i'd like to know the date of the next company holiday
        what is the next paid holiday
        how do i check the holiday calendar
        what are the steps to see the public holidays
        can you tell me if friday is a holiday
        please give me the dates of this year's holidays
        help me find out if we work on veterans day
        i want to see the upcoming federal holidays
        do i have columbus day off
        let me know when the office is next closed for a holiday
        how many days until the next public holiday
        what holiday is coming up
        when do i next get a day off for a holiday
        I wish to enquire about the official holidays in April.
        is there a holiday next month
        look up the national holidays for our office
        which holiday comes after thanksgiving for us
        is today a holiday
        what is the number of company holidays this year
        how soon is the next holiday break
        when's the next bank hol
        is the office shut on good friday
        trying to get the most out of my leave next year, which days is the company closed anyway
        is diwali a holiday for us
        gazetted holidays list
        do we get juneteenth
        any long weekends coming up
        is the plant running on boxing day
        red days in may
        what pubic holidays are left
        i want to set up a call with the shanghai team in early october but i think they have golden week, which dates are they closed
        are we working on labor day
        king's birthday, we off?
        christmas shutdown dates
        is monday a feast day in warsaw office
        federal holidays we observe
        next day everyone gets off
        school is closed on the 11th and i'm wondering whether work is too or if it's a normal day
        festival holidays this month
        do we open new year's eve
        is the day after thanksgiving a company holiday
        stat hols 2026
        is monday a day off
        are we working on the 2nd of may
        do we get christmas eve off
        my kids' school is closed on the 11th and i can't tell whether it's a holiday for us as well
        is tomorrow a bank hol
        juneteenth working day or not
        is this saturday a make-up workday in shanghai
        does everyone have the day after thanksgiving free
        jan 6 off in warsaw?
        do we have to come in on new years eve
        is the 15th a red day
      `,
      zh: `
        下一个法定假日是什么时候
        国庆放几天
        今年放假安排
        春节从哪天开始放
        中秋节上班吗
        这周六要补班吗
        五一怎么调休的
        最近有小长假吗
        还有多久才放假
        元旦放不放
        端午是连休三天吗
        清明公司休息不
        明年的节假日表
        除夕要上班吗
        圣诞节我们放假吗
        华沙办公室今年有哪些公共假期
        纽约那边感恩节休几天
        下周一是不是公休日
        年底前还有几个节可以放
        哪几个周末是调休上班日
        今年还有public holiday吗
        下个long weekend是啥时候
        上海office的holiday calendar
        今年國定假日有哪些
        過年放幾天
        国庆方假几天
        法定节加日
        过完年初几开工
        十一月有假放吗
        10月8号是工作日吗
        公司有没有额外的全员休息日
        节后哪天正式上班
        盼放假，下一个节是啥
        波兰同事11月11号是不是过节不上班
        黄金周是几号到几号
        这个礼拜天算不算上班日
        请问劳动节期间公司的放假时间是怎样的
        全年一共多少天法定假
        元宵节有假伐
        下个月有没有红日子
        明天公司放假吗
        美国办公室下次放假是哪天
        中秋国庆今年连在一起放吗
        这周是不是要连上六天班
        公众假期一览
        下个节日
        查节假日
        告诉我下一个公共假日是哪天
        我需要知道哪些节日不上班
        我想了解公司的节假日安排
        下一个带薪节日是什么
        如何查询法定假期
        查看放假日历的步骤是什么
        能告诉我周五是不是节假日吗
        请给我今年各个节日的放假日期
        我们下个月有没有公众假日
        本人欲查询四月的法定休假日
        距离下一个节假日还有几天
        今天是法定假日吗
        請告訴我下次連假的日期
        过年啥时候开始放
        下一个法定假是哪天
        要抢回老家的火车票了，春节公司从几号放到几号
        五一调休哪个周末要补班
        中秋放不放
        今年还剩几个节假日
        端午节 放假 安排
        下个红日系几时
        元旦放好多天
        这周六是不是补班日
        华沙办公室11月有啥公共假期
        圣诞节上海这边休吗
        明年的放假日历
        除夕还得上班不
        请明节几号放
        想约纽约同事下周一开会，他们那天是不是public holiday
        离下个小长假还有多久
        厂里十一歇到几号
        六月份有节可以放吗
        节后初几开工
        周一放假吗
        5月4号上不上班
        清明那天公司开门不
        除夕放不放
        孩子学校11号不上课，我搞不清那天咱们是不是也放
        明天是法定假日吗
        元宵节算工作日还是休息日
        中秋第二天大家都休吗
        华沙1月6号休不休
        12月31号还得来公司吗
        15号是不是公休
      `,
      pl: `
        kiedy najbliższe święto
        dni wolne od pracy w tym roku
        czy 2 maja pracujemy
        wigilia jest wolna?
        kiedy nastepny dlugi weekend
        jak wypada majówka
        lista świąt ustawowych
        czy w boze cialo biuro jest zamkniete
        jakie święta ma biuro w Szanghaju
        bank holidays w nowym jorku
        czy w poniedziałek jest jakieś święto
        ile jest czerwonych kartek w listopadzie
        kiedy oddają nam dzień za święto w sobotę
        trzech kroli mamy wolne?
        firmowe dni wolne 2026
        czy w sylwestra normalnie idziemy do pracy
        kalendarz swiat dla warszawy
        kiedy znowu będzie jakieś wolne dla wszystkich
        wielki piątek jest u nas pracujący?
        czy jutro jest dzien roboczy
        które soboty trzeba odpracować
        swieta panstwowe w przyszlym roku
        czy firma jest zamknięta między świętami a nowym rokiem
        w jaki dzień wypada nam wolne na 11 listopada
        kiedy chińskie biuro ma wolne na nowy rok
        najblizsze swieto ustaowe
        czy Amerykanie mają dziś święto
        ile dni ustawowo wolnych zostało do końca roku
        15 sierpnia robimy czy nie
        poproszę wykaz dni świątecznych w naszym biurze
        mamy jakies mostki w tym roku
        wolne na Wielkanoc, które to dni
        czy w czerwcu jest jakies swieto
        public holidays polska
        za ile dni najbliższy dzień ustawowo wolny
        czy na wszystkich swietych firma pracuje
        kiedy biuro jest nieczynne
        thanksgiving jest wolny w naszym oddziale w NY?
        jak w tym roku wypada wolne na boże narodzenie
        dni wolen w grudniu
        czy piątek po święcie jest wolny odgórnie
        jest w tym miesiacu jakis krotszy tydzien
        kiedy złoty tydzień u kolegów z Szanghaju
        dodatkowe dni wolne od firmy, jakie daty
        lany poniedzialek wolny prawda?
        następne święto
        sprawdz swieta
        powiedz mi, kiedy jest kolejny dzień świąteczny
        muszę wiedzieć, w które święta nie pracujemy
        chciałabym poznać datę najbliższego święta firmowego
        jakie jest następne płatne święto
        jak moge sprawdzic dni ustawowo wolne
        jakie są kroki, żeby zobaczyć kalendarz świąt
        czy mozesz mi powiedziec czy piatek to swieto
        proszę podać daty tegorocznych świąt
        czy mam wolne w Święto Niepodległości
        Zwracam się z pytaniem o dni wolne od pracy w kwietniu.
        pomoz mi ustalic czy 3 maja firma dziala
        jaka jest liczba świąt w tym roku
        czy dzisiaj jest święto państwowe
        kiedy najblizszy dlugi weekend
        wigilia wolna czy pracujemy
        dni ustawowo wolne w tym roku
        Planuję wyjazd z rodziną i chcę zużyć jak najmniej urlopu, więc pokaż, jak wypadają święta w maju i czerwcu
        kiedy boze cialo
        czy 2 maja zakład stoi
        jakie swieta ma biuro w Szanghaju
        w Trzech Króli robimy?
        czerwone kartki w kalendarzu do konca roku
        ile dni świątecznych jest w listopadzie
        czy w wielki piątek firma jest zamknięta
        nastepne swieto kiedy
        nikt ze Stanow nie odpisuje od rana, maja tam dzis jakies swieto?
        sylwester to normalny dzień roboczy?
        ktory dzien oddaja nam za swieto w sobote
        kiedy Chińczycy mają wolne na nowy rok
        15 sierpnia idziemy do roboty czy nie
        Proszę o wykaz dni wolnych od pracy na rok przyszły
        wielkanoc kiedy wypada i ktore dni wolne
        czy poniedziałek jest wolny dla wszystkich
        poniedziałek jest wolny?
        pracujemy 2 maja
        czy w Wielki Piątek biuro jest zamknięte
        wigilię mamy wolną?
        szkoła dzieci jest nieczynna jedenastego i nie wiem czy u nas to też święto
        jutro jest ustawowo wolne?
        Boże Ciało dzień roboczy czy nie
        czy ta sobota jest pracująca w Szanghaju
        czy wszyscy mają wolny piątek po święcie
        trzech kroli wolne?
        w sylwestra idziemy do roboty?
        czy 15 to czerwona kartka w kalendarzu
      `,
    },
  ],
};
