import type { ToolExamples } from '@atrium/mcp-kit';

export const getUtilisationExamples: ToolExamples = {
  examples: {
    en: ['Show room utilisation', 'Which rooms are used the least?'],
    zh: ['查看会议室使用率', '哪些会议室利用率最低'],
    pl: ['Pokaż wykorzystanie sal', 'Które sale są najrzadziej używane?'],
  },
  phrases: [
    {
      en: `
        room utilisation last month
        which meeting rooms get used the least
        occupancy rates by weekday
        peak hours for room usage
        what percent of the time are the shanghai rooms booked
        are the meeting rooms actually getting used
        lease is up next year and the cfo wants to know if we need this many rooms, how full have they been
        busiest room last quarter
        what percent of the time is Atlas occupied
        room usage stats warsaw
        which rooms just gather dust
        conference hall utilization report
        are fridays dead for room bookings
        hours booked per room in september
        people keep moaning they can never get a space on tuesdays, do the occupancy numbers back that up
        how hammered does the boardroom get
        most popular time of day for rooms
        how busy were the meeting rooms last month
        is anybody actually using Obsidian
        what percent of the time do rooms sit empty
        facilities wants to turn one room into storage and i need figures on which one is booked least
        most popular room this quarter
        room utilization stats warsaw
        which day of the week is heaviest for rooms
        booked hours per room since january
        are our conference rooms overused or underused
        how full does Kestrel get on average
      `,
      zh: `
        上个月会议室使用率
        哪间会议室利用率最低
        会议室高峰时段统计
        room utilization报表
        本季會議室使用率分析
        会议室利用率咋样
        哪间屋最抢手
        行政想把一间会议室改成工位，先看看上季度哪间最没人用
        一周里哪天会议室最挤
        room usage 上个月
        会议室高峰是几点
        Atlas平均一天被用几个小时
        各房间空置率
        边间会议室最少人用
        会议是使用统计 上海
        會議室使用率報表
        大会议室是不是常年吃灰，有数据吗
        上个月会议室用得多不多
        观海那间到底有没有人用
        会议室空置率多少
        行政想拿一间改仓库，我需要数据看看哪间订得最少
        这季度最抢手的是哪间会议室
        上海办公室房间利用率
        一周里哪天会议室最紧张
        今年每间会议室各被订了多少小时
        咱们会议室是不够用还是太闲
        听澜平均使用率
      `,
      pl: `
        wykorzystanie sal w zeszłym miesiącu
        ktora sala jest najrzadziej uzywana
        statystyki obłożenia salek
        w jakich godzinach sale są najbardziej oblegane
        procent zajetosci konferencyjnych w kwartale
        ktore salki stoja najczesciej puste
        obłożenie sal w zeszłym miesiącu
        Zarząd chce oddać pół piętra i pyta, czy my w ogóle korzystamy z tych wszystkich konferencyjnych, daj liczby
        w jakich godzinach jest najwiekszy ruch w salach
        procent wykorzystania Atlasa w kwartale
        najbardziej oblegana salka
        statystyki rezerwacji według dni tygodnia
        utylizacja meeting roomow Warszawa
        czy w piątki sale się marnują, pokaż dane
        ile godzin miesiecznie chodzi boardroom
        ranking popularności sal
        raport uzycia pomieszczen od stycznia
        jak bardzo były obłożone sale w zeszłym miesiącu
        czy ktoś w ogóle korzysta z Granitu
        przez ile procent czasu salki stoją puste
        administracja chce przerobić jedną salę na magazyn i potrzebuję liczb która jest brana najrzadziej
        najbardziej oblegana sala w tym kwartale
        statystyki wykorzystania sal warszawa
        w jaki dzień tygodnia jest największy ruch w salkach
        ile godzin rezerwacji na salę od stycznia
        mamy za mało sal czy się marnują
        srednie oblozenie Pustulki
      `,
    },
  ],
};
