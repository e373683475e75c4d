import type { ToolExamples } from '@atrium/mcp-kit';

export const getScheduleExamples: ToolExamples = {
  examples: {
    en: [
      'What are my working hours this week?',
      'Show my work schedule',
      'When does my shift start tomorrow?',
      'Do I have to work on Saturday?',
      'Which shifts am I on next week?',
      'What time do I finish today?',
      'Which days am I remote this week?',
      'Show my rota',
    ],
    zh: [
      '我这周的排班是怎样的？',
      '我今天的上下班时间是几点',
      '明天几点上班',
      '这周六要上班吗',
      '下周我上什么班',
      '看看我的班表',
      '这周我哪几天远程',
      '今天几点下班',
    ],
    pl: [
      'Jaki mam grafik w tym tygodniu?',
      'W jakich godzinach pracuję jutro?',
      'O której jutro zaczynam zmianę?',
      'Czy pracuję w sobotę?',
      'Moje zmiany w przyszłym tygodniu',
      'O której dziś kończę?',
      'W które dni mam pracę zdalną?',
      'Pokaż mój harmonogram pracy',
    ],
  },
  phrases: [
    {
      en: `
        what's my schedule this week
        when does my shift start tomorrow
        my rota
        what are my hours tomorrow
        what are my hours today
        my hours on friday
        what are my hours next week
        my working hours on the 12th
        am i working saturday
        what hours am i due in on monday
        show my shifts for next week
        am i on nights
        what time do i finish today
        which days am i rostered
        when am i supposed to start on friday
        which days am i down as remote
        next shift?
        am i scheduled on the 17th
        work schedual for march
        how many hours am i meant to do this week
        do i have an early or a late tomorrow
        Could you show me my roster for the coming fortnight?
        what shift is Omar on this week
        what time am i expected in
        which are my rest days next week
        work schedule
        check shifts
        tell me what time i work tomorrow
        i need to know which days i work next week
        i'd like to see my shift schedule
        what is the start time of my next shift
        how do i check my work schedule
        do i have to work this sunday
        please give me my scheduled hours for friday
        I wish to enquire which shifts I have been assigned.
        am i on earlies or lates next week
        my roster pls
        trying to arrange a babysitter and need to know what time i'm due to finish on thursday
        am i rostered on saturday
        what's my rota
        shift timings for tomorrow
        when is my weekly off
        am i on nights over the weekend
        what time am i meant to be in monday
        my shedule this wk
        which days am i down as remote and which in the office
        do i work sunday
        when's my next RDO
        mate's asked me to the footy friday evening and i can't remember if i've got the graveyard shift
        at what hour i must begin tomorrow
        how many hours am i scheduled for next week
        what turn am i on
        when am i next due on the floor
        am i opening or closing on the 14th
        the garage can only take my car wednesday at eight, does that clash with my working hours
        duty chart for me
        my start and finish times for the coming fortnight
      `,
      zh: `
        我这周的排班
        明天我几点上班
        下周我上什么班
        今天我该几点下班
        我周六有班吗
        看下我的班表
        我明天的工作时间是什么
        我周五的工作时间
        下周我的工作时间是怎样的
        我哪天是夜班
        这个月我轮休是哪几天
        周四我是早班还是晚班
        我下周应出勤多少小时
        我的shift是几点到几点
        下周的work schedule
        我下週的班表
        我的排版表，明天啥班
        下一个班什么时候开始
        后天需要我到岗吗
        我这周哪几天是远程哪几天坐班
        给我排的工作时段是什么
        我周末要值班不
        请问我15号的班次是怎么安排的
        今晚我当班吗
        我最晚几点得到
        查班次
        工作时间表
        告诉我明天几点开始工作
        我需要知道下周哪几天上班
        我想了解我的轮班安排
        我下一个班次的时间是什么
        如何查询我的排班
        我这周日有没有被排班
        请给我周五的应到岗时段
        本人欲查询下月的值班安排
        我明天几点上班
        下周我是白班还是夜班
        排班表看下
        老乡约我周六喝喜酒，我不知道那天轮没轮到我上班，帮我查下班次
        这礼拜我哪天轮休
        我听日返几点
        俺后天啥班
        我的shift
        啥时候倒班
        排斑 下周 我的
        明天上早班还是中班哦
        这个月给我排了几个大夜
        要跟婆婆商量谁接孩子，我下周每天的上下班时间是啥
        我的班表出来没
        周日我当班吗
        下個禮拜我的班怎麼排
        今晚我几点接班
        明儿我用不用出工
      `,
      pl: `
        jaki mam grafik w tym tygodniu
        na ktora mam jutro
        do której dziś pracuję
        moje zmiany na przyszły tydzień
        czy mam nocke w piatek
        rozkład mojego czasu pracy
        o której powinnam zacząć w poniedziałek
        pracuję w ten weekend?
        harmonogram pracy na listopad
        w które dni mam wpisaną zdalną
        ile godzin mam do przepracowania w srode
        jaki mam shift jutro
        kiedy mam następną zmianę
        moj grafk
        jakie mam jutro godziny pracy
        moje godziny w piątek
        w jakich godzinach pracuję w przyszłym tygodniu
        czy w czwartek idę na rano czy na popołudnie
        rozpiska moich dni pracujacych
        kiedy wypada mi wolne w grafiku
        jak pracuje Oskar w tym tygodniu, jakie godziny
        mam jutro biuro czy ho wedlug planu
        jestem na pół etatu, które dni mam robocze
        o ktorej konczy sie moja zmiana
        plan pracy
        sprawdz grafik
        powiedz mi, o której jutro pracuję
        muszę wiedzieć, w które dni pracuję w przyszłym tygodniu
        chciałabym zobaczyć swój plan zmian
        jaka jest godzina rozpoczęcia mojej kolejnej zmiany
        jak moge sprawdzic swoj harmonogram pracy
        czy mam iść do pracy w tę niedzielę
        prosze podac moje zaplanowane godziny na piatek
        Zwracam się z pytaniem, jakie zmiany mi przydzielono.
        jaką mam zmianę w przyszłym tygodniu
        moj grafik
        Szwagier robi grilla w sobotę i pyta, czy będę, a ja nie wiem, czy mi nie wypada wtedy robota
        kiedy mam nocki
        ranki czy popołudniówki mam od poniedziałku
        do ktorej dzis robie
        czy w niedzielę idę na szychtę
        rozpiska moich zmian na listopad
        w jakich godzinach mam pracować według planu
        kiedy mi wypada wolne z grafiku
        jutro pierwsza czy druga zmiana
        musze umowic dziecko do lekarza na czwartek, o ktorej wtedy koncze
        harmonogram pracy mój
        ile dwunastek mam zaplanowanych w tym tygodniu
        na kiedy budzik, o ktorej zaczynam we wtorek
        mój shift w piątek
        czy ten weekend mam pracujacy
        Proszę o mój rozkład czasu pracy na nadchodzący tydzień
        grafk na jutro
        po urlopie wracam na którą zmianę
      `,
    },
  ],
};
