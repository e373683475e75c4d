import type { ToolExamples } from '@atrium/mcp-kit';

export const clockExamples: ToolExamples = {
  examples: {
    en: [
      'Clock me in',
      'Clock me out',
      'Punch in for me now',
      'Punch out please',
      "I'm starting work, check me in",
      "I'm done for the day, clock out",
      'Record my arrival at work',
      'End my shift now',
      'Start my workday',
    ],
    zh: [
      '帮我打上班卡',
      '下班打卡',
      '我要打卡',
      '我到公司了，签到',
      '我下班了，帮我签退',
      '现在打个卡',
      '开始上班',
      '记录我现在下班',
    ],
    pl: [
      'Odbij moje wejście',
      'Odbij wyjście',
      'Zaczynam pracę',
      'Kończę pracę na dziś',
      'Odbij mi teraz kartę',
      'Zarejestruj początek pracy',
      'Wychodzę, zapisz koniec zmiany',
      'Jestem już w pracy, odnotuj to',
    ],
  },
  phrases: [
    {
      arguments: { direction: 'in' },
      en: `
        clock me in
        punch in
        just got to the office, start my day
        starting work now
        clocking in
        check me in
        i'm here, log my arrival
        sign me in for today
        start my shift
        badge me in pls
        clok in
        on the clock as of now
        morning, at my desk and starting
        logging on for the day
        record my start time now
        swipe me in
        just got in, start my day
        clock me on
        finally at my desk after an hour stuck on the motorway, mark me as arrived
        bundy on
        mark my attendance, reached office
        swipe in pls
        on the floor, shift starting
        morning, tap me in
        kids dropped off, coffee made, laptop open, start the clock
        i begin the work now
        reporting for duty
      `,
      zh: `
        上班打卡
        我到公司了
        签到
        帮我打个上班卡
        开工
        到工位了，记一下
        现在开始上班
        clock in一下
        帮我check in
        上班簽到
        上班打咔
        早，我来了，打卡
        人已到岗
        打工人上线，打卡
        刚进办公室，给我刷个卡
        开始搬砖，计时吧
        打卡上班
        到了到了，签个到
        刚进办公室，电梯排了十分钟队，赶紧给我把上班卡打了
        牛马已就位
        返到公司啦，打卡
        俺进车间了，记上
        上班大卡
        check in一下，我到工位了
        夜班接班，现在开始算
        我到咯，帮我打起卡
        开始搬砖，记个时间
      `,
      pl: `
        zaczynam pracę
        odbij mnie na wejsciu
        jestem już w biurze, zarejestruj
        clock in
        start pracy
        właśnie dotarłam, wbij mi wejście
        melduje sie w robocie
        siadam do kompa, licz mi czas
        wejście teraz
        rozpoczynam zmiane
        podbij mi kartę, przyszedłem
        zaczynma dzien
        zaloguj mnie do pracy
        odnotuj proszę moje przyjście
        check in na dzis
        no to startuję, włącz licznik godzin
        odbij mnie, jestem
        melduję się na zmianie
        zaczynam robote
        Właśnie dotarłam, korki były straszne, ale już siedzę przy biurku, więc włącz mi czas
        podbij karte na wejscie
        start dniówki
        piknij mnie na start
        wbijam do pracy, zalicz wejście
        clock in pls
        kawa jest, laptop odpalony, licz mi godziny od teraz
        jestem juz na hali, zapisz przyjscie
        zaczynom szychta
      `,
    },
    {
      arguments: { direction: 'out' },
      en: `
        clock me out
        punch out
        done for the day, heading home
        clocking off
        end my shift
        leaving now, log it
        sign me out
        calling it a day
        check out of work
        finished work, record the time
        clock otu
        knocking off now
        badge me out please
        that's me done, stop my hours
        logging off for tonight
        take me off the clock
        that's me done, off home
        clock me off
        got to dash for the school run so stop my time for today right now
        bundy off
        leaving office, mark out time
        clokc out
        shift's over, swipe me out
        downing tools
        handover's done and the night crew have arrived, so log me as gone
        i finish the work now, register it
        heading out, tap out for me
      `,
      zh: `
        下班打卡
        我下班了
        签退
        走了走了，打个卡
        收工
        今天就干到这，记下班
        帮我打下班卡
        clock out一下
        下班啦帮我check out
        下班簽退
        下斑打卡
        撤了，帮我刷个卡
        关电脑回家，签个退
        现在离岗，记录下时间
        搬完砖了，下线打卡
        终于加完班了，打卡走人
        溜了溜了，签退
        活干完了，还得赶去幼儿园接娃，帮我把下班卡打一下
        放工啦，帮我打卡
        今天的砖搬完了，撤
        俺下工了，记一下
        下斑卡
        clock out 走人
        交完班了，给我签出
        到点跑路，打个卡
        我先下班囉，幫我刷退
      `,
      pl: `
        kończę na dziś
        odbij wyjscie
        wychodzę z pracy
        clock out
        fajrant
        spadam do domu, wybij mnie
        koniec zmiany
        zamykam laptopa, zatrzymaj czas pracy
        wyloguj mnie z roboty
        zarejestruj proszę zakończenie pracy
        zwijam sie, zapisz godzine
        koncze prcae
        skończyłam, odbij mi kartę
        wyjście teraz
        zrob mi check out, lece
        na dzisiaj dość, zamknij mi dniówkę
        odbij mnie na wyjściu
        koncze na dzis, spadam
        Raport wysłany, maszyna posprzątana, lecę po dziecko do przedszkola, zatrzymaj mi czas
        zwijam sie do domu, wybij mnie
        koniec szychty
        zamykam lapka, zapisz koniec pracy
        schodzę ze zmiany
        clock out, nara
        na dziś starczy, odmeldowuję się
        wychodze juz, piknij wyjscie
        stop dniówki, zawijam
      `,
    },
  ],
};
