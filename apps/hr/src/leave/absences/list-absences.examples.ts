import type { ToolExamples } from '@atrium/mcp-kit';

export const listAbsencesExamples: ToolExamples = {
  examples: {
    en: [
      'Who is out today?',
      'Who is on leave next week?',
      'Is anyone in my team off on Friday?',
      'Which colleagues are on vacation tomorrow?',
      'Who is away this week?',
      'Is Sam on holiday on Monday?',
      'Who will be out of office in August?',
      'Show team absences',
      'When is Alex back from leave?',
    ],
    zh: [
      '今天谁休假？',
      '下周有哪些人请假',
      '周五我们团队有人不在吗',
      '明天哪些同事休假',
      '这周谁不在',
      '小王周一休假吗',
      '看看团队的休假情况',
      '八月份有谁休年假',
    ],
    pl: [
      'Kogo dziś nie ma?',
      'Kto jest na urlopie w przyszłym tygodniu?',
      'Czy ktoś z mojego zespołu ma wolne w piątek?',
      'Kto jutro będzie nieobecny?',
      'Kto ma wolne w tym tygodniu?',
      'Czy Ania jest w poniedziałek na urlopie?',
      'Pokaż nieobecności w zespole',
      'Kiedy Marek wraca z urlopu?',
    ],
  },
  phrases: [
    {
      en: `
        who's off today
        is Hannah in today
        who is on holiday next week
        when is Diego back
        anyone out on friday
        who's ooo
        is Fatima on leave
        which of my teammates are away tomorrow
        who's missing from the team this week
        is Callum on vacation, he isn't replying
        who else is off over christmas
        list people on leave in my office
        will Ingrid be around on the 15th
        is my manager off today
        how long is Tobias away for
        absences today
        anybody on pto this afternoon
        who's not working monday
        is everyone here on thursday or is someone away
        whos out of ofice
        has Mei come back from her holiday
        does anyone else have the 22nd booked off
        who in the company is away right now
        colleagues on vacation in august
        when does Rahul return to work
        i haven't seen Joanne all day, is she off
        Could you check whether Stephen is on annual leave next Tuesday?
        how many of us are out tomorrow
        who won't be around for the release on wednesday
        is my boss back from leave yet
        team absences this week
        who's taking time off soon
        is Kofi working this week or away
        anyone on hols at the mo
        out of office list
        check if Yasmin has the day off
        who's away in the first week of july
        are any coworkers absent today
        till when is Bruno out
        is anyone from my team of tomorow
        who's out
        check team absences
        tell me who is on vacation today
        i need to know if Phoebe has time off this week
        i'd like to know who is on pto friday
        what is the date Conrad returns from vacation
        how do i check who is out of the office
        can you tell me whether Selma is at work today
        please give me a list of coworkers on leave
        do any of my colleagues have a holiday booked next week
        been pinging Marco all morning about an invoice and getting nothing, is he on holiday
        when's Aisha back
        anybody from my team away next wk
        is Suresh on leave today or what
        before i book a room for the planning session on thursday i need to know who'll be away
        has Karen gone on her hols already
        which of the lads are off friday
        is my boss out tomorrow
        Ben around this week or on vacation
        who all are on leave tomorrow
        how many of us are away over easter
        i'd like the 14th off but don't want to leave the desk uncovered, is anyone else already out then
        till when is Olga in vacation
        anyone off sick today
        office is a ghost town, who's on leave
        does Jin have pto on the 9th
        who's missing monday
        is Fatima still away
        any teammates taking time off around thanksgiving
        my expense claim has been sitting with Greg for a week, is he off work at the moment
        whos on anual leave
        will Chloe be here on the 20th or is she off
        people out in finance today
        what date does Deepak resume from leave
        are we short handed next week, who's booked off
        is anybody in design taking friday
        haven't seen Moira since tuesday, she off?
        need a signature from Luis before the client arrives on wednesday, will he be back from his break by then
        colleagues with holidays coming up
        who on my crew is away this fortnight
        is Nate taking any days this month
      `,
      zh: `
        今天谁请假了
        组里这周有谁休假
        张伟今天在吗
        李娜什么时候休假回来
        明天谁不在
        下周我们团队哪些人不来
        赵敏是不是在休年假
        上海办公室今天有多少人休假
        周五大家都在吧
        找不到孙浩，他请假了？
        今天谁off
        Amy是不是on leave
        这周谁OOO
        今天有誰請假
        黃志明下週在不在
        今天谁请加了
        同事里谁在修假
        我老板今天休假吗
        国庆前有哪些同事提前休了
        周婷休到几号
        全公司今天的休假名单
        想约吴刚周四聊聊，他那天没请假吧
        月底组里人齐不齐
        郑凯哪天回来上班
        还有谁跟我同一天休
        圣诞那周华沙那边谁不在
        徐璐一直不回消息，是放假去了吗
        现在哪些人在休假中
        请问冯经理下周三是否在岗
        我们组明天少几个人
        何俊今天来上班了伐
        有人下午请假吗
        这两天谁出去度假了
        过年前最后一周队友谁休
        Tomasz还在假期里吗
        看下同事们最近的休假情况
        高翔下个月有休假安排吗
        谁今天休息
        后天有没有人不在岗
        马晓燕休完假了没
        谁在休假
        查同事请假
        告诉我今天谁在休年假
        我需要知道裴娜这周是否休假
        我想了解周五哪些同事不在
        康德明休假回来的日期是什么
        如何查询谁不在办公室
        能告诉我苗苗今天是否上班吗
        请给我正在休假的同事名单
        下周有没有同事安排了假期
        老张今儿来不来
        小李是不是休假去了
        给王姐发了一上午消息都没回，合同还等着她盖章，她今天是不是不在
        下周组里有谁不在
        咱班组今天缺谁，有请假的没
        陈工休到几号回来
        明天哪些人off
        今日边个放假
        哪个今天请假了嘛
        想约周四全组评审，先看看那天有没有人休假，免得凑不齐
        国庆前都有谁提前溜了
        这周病倒了几个
        Kevin在休PTO吗
        办公室咋这么空，人都请假了？
        休假名单 本周
        老板周五在不在
        刘洋工位空了三天了，他啥时候返岗
        我手下下个月谁要歇
        有没有人跟我同一周休假
        今朝啥人请假
        谁清假了 明天
        财务的赵姐假休完了没
        春节后头两天我们部门哪些人还没回来
        排下周值班表之前，我得知道哪几位那几天有假
        周一有人不上班吗
        现在正在休假的同事
        阿强今天是歇班还是请假了
        今天有誰休假
        月底那几天团队里请假的人多不多
        孙经理产假回来了吗
        后天产线上有几个人告假
        下午谁不在岗，请了半天的那种
        看下小周下礼拜有没有假
        圣诞那周华沙同事谁休
      `,
      pl: `
        kogo dziś nie ma
        kto jest na urlopie
        czy Magda jest dzisiaj w pracy
        kiedy wraca Grzegorz
        kto z zespolu ma wolne w przyszlym tygodniu
        nieobecni w piątek
        czy Wojtek ma urlop
        do kiedy nie ma Agnieszki
        kto jest ooo
        lista nieobecnosci w warszawskim biurze
        Łukasz nie odpisuje, ma wolne?
        kogo zabraknie między świętami
        czy ktos od nas urlopuje sie w lipcu
        będzie jutro Dorota?
        kto wziął wolne na majówkę
        czy moja szefowa jest na wakacjach
        kto dzis nieobceny
        planuję warsztat na 12go, komu wypada wtedy urlop
        czy Marek Zieliński wrócił już z urlopu
        kto w calej firmie jest dzis off
        od kiedy Natalia idzie na wolne
        ile osób z teamu nie będzie w poniedziałek
        czy wszyscy beda w czwartek
        zastanę dziś Pawła czy wyjechał?
        kto się wybiera na urlop w tym miesiącu
        nieobecnosci w moim dziale
        czy ktoś jeszcze ma wolne wtedy co ja, 5-9 sierpnia
        Sylwia jest out of office?
        jak dlugo nie bedzie Krzyska
        pokaż urlopowiczów z tego tygodnia
        kto z Szanghaju jest teraz nieobecny
        czy kierownik bedzie w pracy po weekendzie
        czemu tak pusto, kto ma dziś wolne
        dzień dobry, czy pani Halina jest dzisiaj obecna
        kto wypada nam w tym sprincie przez urlopy
        czy Igor jest dostepny w srode czy na wolnym
        kogo nie było wczoraj
        kto z kolegow jest na wakcjach
        którego dnia Ewelina będzie z powrotem
        jestesmy jutro w komplecie?
        kto nieobecny
        sprawdz nieobecnych
        powiedz mi, kto jest dziś na wakacjach
        muszę wiedzieć, czy Felicja ma w tym tygodniu wolne
        chciałabym wiedzieć, kto ma urlop w piątek
        jaka jest data powrotu Kajetana z urlopu
        jak moge sprawdzic kogo nie ma w biurze
        czy mozesz mi powiedziec czy Sabina dzis pracuje
        proszę podać listę współpracowników na urlopie
        czy któryś z kolegów ma wolne w przyszłym tygodniu
        kogo dzis nie ma
        Magda jest na urlopie?
        kto z moich ma wolne w piątek
        Piszę do Tomka od rana w sprawie faktury i zero odzewu, on jest dziś w ogóle w pracy czy ma wolne
        kto siedzi na l4
        do kiedy Agnieszki nie będzie
        kto jest ooo w przyszlym tygodniu
        ilu ludzi mi wypada jutro z brygady
        czy szef ma dzis wolne
        nieobecni w dziale na dziś
        kiedy Krzysiek wraca z wczasow
        kto się urlopuje w majówkę
        chce zrobic warsztat w czwartek i zanim wezme sale musze wiedziec kogo wtedy zabraknie
        będziemy w komplecie w poniedziałek?
        ktos z teamu na offie
        czy Wiesiek dalej na chorobowym
        kto bierze wolne miedzy swietami
        absencje w zespole ten tydzień
        zastane jutro pania Halinke czy ma urlop
        Układam obsadę na długi weekend i nie chcę zostać z dwiema osobami na linii, kto ma już wpisane wolne
        czy ktos jeszcze u nas ma urlop 14 sierpnia
        pusto dziś na open space, kto jest na wolnym
        Ola out dzisiaj?
        kogo z księgowości nie będzie w środę
        kto choruje u mnie w zespole
        czy Damian ma zaplanowaną jakąś nieobecność w tym miesiącu
        lista urlopowiczow na dzis
        kto nam odpada w następnym sprincie przez urlopy
        nie widze Zbyszka na hali, wolne ma?
        Proszę o wykaz osób nieobecnych w dniu dzisiejszym
        kto jutro nie pracuej
        potrzebuję podpisu dyrektorki do piątku, czy ona gdzieś nie wyjeżdża na urlop
        ktore dziewczyny z kadr sa dzis na wolnym
        czyje urlopy nakładają się w drugim tygodniu lipca
        Patryk wrocil juz ze zwolnienia?
      `,
    },
  ],
};
