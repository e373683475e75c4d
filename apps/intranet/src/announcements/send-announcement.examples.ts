import type { ToolExamples } from '@atrium/mcp-kit';

export const sendAnnouncementExamples: ToolExamples = {
  examples: {
    en: [
      'Tell my team: “The planning starts at ten”',
      'Send an announcement to everyone',
      'Announce to the Warsaw office',
      'Let my team know',
      'Notify everyone',
      'Post an announcement for Engineering',
      'Send a message to my team',
      'Tell everyone in the company',
      'Make an announcement',
      'Inform all staff',
      'Broadcast a notice to Shanghai',
      'Schedule an announcement to my team for Monday at 9',
    ],
    zh: [
      '通知我的团队：“计划会十点开始”',
      '给全体员工发公告',
      '发个通知给上海办公室',
      '告诉我的团队',
      '通知所有人',
      '发布一条公告',
      '给团队群发消息',
      '帮我跟组员说一声',
      '向全公司宣布',
      '明天上午九点给全员发通知',
    ],
    pl: [
      'Powiadom mój zespół: „Planowanie zaczyna się o dziesiątej”',
      'Wyślij ogłoszenie do wszystkich',
      'Ogłoś w biurze w Warszawie',
      'Przekaż mojemu zespołowi',
      'Poinformuj wszystkich pracowników',
      'Opublikuj komunikat dla całej firmy',
      'Wyślij wiadomość do zespołu',
      'Daj znać zespołowi',
      'Napisz do wszystkich',
      'Powiedz zespołowi',
      'Zaplanuj ogłoszenie dla zespołu na poniedziałek na 9',
    ],
  },
  phrases: [
    {
      en: `
        announce to everyone that the office is closed friday
        tell my team standup is moving to 10
        send an announcement
        let the warsaw office know there's a fire drill at 11
        broadcast: benefits enrolment ends on the 30th
        message all staff about the summer party
        post a company wide notice that the lifts are out
        notify engineering of the code freeze
        schedule an announcement for monday 9am about the new policy
        remind my whole team to submit timesheets
        send a memo to finance and require acknowledgement
        anounce that we have a new cto
        put out a bulletin about the parking works
        Please inform all employees that the town hall begins at 3pm.
        blast a note to new york about the snow day
        share with my reports that we hit the target
        i need to get a message out to the whole company
        tell everybody there's cake in the kitchen
        publish news: we won the contract
        give my team a heads up that the audit starts tomorrow
        let the crew know i'm running 20 late
        the lift engineers are in tomorrow and the third floor will be noisy, send a heads up to everyone in warsaw
        ping my team that there's cake in the kitchen
        blast all staff: car park closed friday
        kindly intimate my team that review is postponed to monday
        put out a notice that timesheets are due thursday
        give the lads a shout that overtime's available saturday
        tell my reports i'm on leave next week and Ana is covering
        circulate a memo on the fire drill at 11
        msg team, wfh tomorrow for all
        finance closes the books on the 28th so remind my department to get their expense claims in before then
        anounce that Priya has been promoted
        spread the word in sales that we hit target
        i want inform all colleagues the server is down tonight
        broadcast to night shift: bring your safety glasses
        drop my people a line saying the meeting's in Atlas now
        schedule a company wide post for monday 9am about flu jabs
        make sure everyone hears that payday is early this month
        we've got clients walking round on wednesday, so send my team a note to tidy their desks and dress smart
        fyi to engineering, deploy is delayed
        post a bulletin welcoming our new joiners
        get a message out to the whole office that the water's off
        let everyone know the printer is out of order
        tell the whole office the wifi is down
        let the team know the coffee machine is broken
        let the Shanghai office know the heating isn't working
        tell my department the door is broken, use the side entrance
        inform all staff that the vpn is not working
        let the New York office know the kitchen is flooded
      `,
      zh: `
        发个公告，周五下午全员大会
        通知我的团队明天十点开会别迟到
        给上海办公室发通知：周六停电
        告诉全体员工年会定在1月18日
        群发一下，下周一系统维护
        跟组里所有人说一声，周报今天交
        发布公告
        明早九点定时发一条通知，提醒大家体检
        给研发部发个通告，今晚封版
        发全员通知，要求大家确认已读：新考勤制度下月实施
        发个announcement给team，周四团建
        broadcast一下，office明天关闭
        發公告給全體同仁：下週消防演習
        发个公搞说食堂暂停
        向大家宣布一下，新同事下周入职
        提醒我手下的人月底前交报销
        麻烦向财务部全体发布通知，盘点改至周三
        广而告之，下午茶在茶水间
        帮我给华沙的同事们推一条消息，祝节日快乐
        知会全组，我明天出差
        跟组里说一声，晨会改十点
        通知大家周五下午大扫除
        我堵在高架上了一时半会到不了，帮我告诉团队的人先开始，不用等我
        群发一下：今晚八点系统停机
        给全员发公告，下周一消防演习
        同班同事讲声，听日早啲返
        给兄弟们吼一声，三点楼下领奶茶
        提醒我部门的人月底前把报销交了
        告诉车间的人明天都戴好安全帽，有检查
        发个通只给上海办公室，周六停电
        ping一下我的team，周报今天交
        跟大伙儿说下我下周休假，有事找老刘
        广播：地库明天刷漆别停车
        明早九点定时给研发发条消息说封版
        快过年了，替我给手下的人发个话，让他们这周内把假都提上来
        周知各位，团建改到22号
        幫我公告給全部門，尾牙在下週五
        给我们组的娃儿些说哈，下午不开会了
        让销售部所有人知道新报价单今天生效
        向全公司宣布李娜升任总监
        传达下去，下班记得关空调
        给组员捎个话，别忘了打卡
        告诉大家打印机坏了
        通知上海办公室空调坏了
        跟全体员工说一声网络断了
      `,
      pl: `
        wyślij ogłoszenie do zespołu że jutro zaczynamy o 10
        oglos wszystkim ze w piatek biuro bedzie zamkniete
        komunikat do biura w Warszawie: awaria windy
        poinformuj mój zespół o zmianie planu
        chcę opublikować ogłoszenie
        napisz do calej firmy ze jest nowy regulamin
        zaplanuj komunikat na poniedziałek 9:00 o szkoleniu bhp
        announcement do engineeringu: code freeze od środy
        daj znac wszystkim ze w kuchni jest tort
        roześlij informację o integracji z prośbą o potwierdzenie
        przypomnij całemu działowi o ocenach rocznych
        pusc info do teamu ze mamy nowa osobe
        powiadom pracowników o próbnej ewakuacji
        wyslij ogloszneie do finansow
        przekaż moim ludziom gratulacje za wdrożenie
        nadaj komunikat dla Szanghaju o przerwie w dostępie do sieci
        jak wyslac wiadomosc do wszystkich pracownikow
        zakomunikuj załodze że parking będzie nieczynny
        broadcast do zespołu: oddajcie raporty do piątku
        wrzuc na tablice ogloszen zyczenia swiateczne
        daj znac zespolowi ze daily bedzie o 10
        napisz do wszystkich, że w kuchni jest ciasto
        Jutro od rana wchodzi audyt, więc roześlij mojej brygadzie, żeby wszyscy mieli kaski i kamizelki
        pusc komunikat ze parking zamkniety w piatek
        przekaż teamowi, że spóźnię się pół godziny
        oglos ze w sobote inwentaryzacja od 7
        przypomnij moim ludziom o uzupełnieniu timesheetów do piątku
        info do dzialu IT: wieczorem restart serwerow
        wyślij załodze życzenia świąteczne ode mnie
        powiedz chlopakom ze linia 3 stoi do poludnia
        zrób broadcast do biura w Warszawie, że nie ma wody
        niech caly zespol wie ze od poniedzialku jestem na urlopie i zastepuje mnie Iza
        zaplanuj na jutro na 8 ogłoszenie o próbnym alarmie
        heads up dla sprzedazy, nowy cennik od 1go
        Proszę powiadomić wszystkich pracowników, że zebranie odbędzie się w stołówce o 13
        roztrab ze wygralismy przetarg
        poinformuj moich, żeby plany urlopowe złożyli do końca miesiąca
        nowe ogloszenie dla magazynu
        szepnij ekipie, że zrzucamy się po 20 zł na prezent dla Basi
        klient przesunal demo i nie chce pisac do kazdego osobno, wyslij teamowi ze startujemy o 15
        zakomunikuj finansom zamknięcie miesiąca w środę
        wrzuc notke do wszystkich ze znaleziono kluczyki od toyoty
        daj znać wszystkim że drukarka nie działa
        powiadom biuro w Warszawie że ekspres jest zepsuty
        przekaż zespołowi że nie działa wifi
      `,
    },
  ],
};
