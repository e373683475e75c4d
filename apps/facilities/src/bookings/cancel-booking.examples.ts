import type { ToolExamples } from '@atrium/mcp-kit';

export const cancelBookingExamples: ToolExamples = {
  examples: {
    en: [
      'Cancel my room booking',
      'Cancel my reservation for tomorrow',
      'Cancel the Atlas booking on Friday',
      "I don't need the meeting room any more",
      'Release the room I booked for 3pm',
      'Delete my room reservation',
      'Free up my room on Monday',
      'The meeting is off, drop the room',
      'Remove my booking of Birch',
      'Unbook the conference room',
      'Give back the room I reserved for this afternoon',
      'We no longer need Cedar on Friday',
      'Cancel my meeting tomorrow',
    ],
    zh: [
      '取消我的会议室预订',
      '把明天的会议室取消掉',
      '取消周五 Atlas 的预约',
      '会议室我不用了',
      '退掉我订的三点的会议室',
      '删除我的会议室预定',
      '释放我周一订的房间',
      '会不开了，帮我退订会议室',
      '撤销今天下午的会议室预约',
      '之前订的会议室不要了',
      '明天的会议室不需要了',
    ],
    pl: [
      'Anuluj moją rezerwację sali',
      'Odwołaj jutrzejszą rezerwację',
      'Anuluj rezerwację sali Atlas w piątek',
      'Nie potrzebuję już tej sali',
      'Zwolnij salę, którą mam na 15',
      'Usuń moją rezerwację salki',
      'Rezygnuję z sali w poniedziałek',
      'Spotkanie się nie odbędzie, odwołaj salę',
      'Skasuj rezerwację na dziś po południu',
      'Chcę anulować salę konferencyjną',
    ],
  },
  phrases: [
    {
      en: `
        cancel my room booking
        the 3pm meeting is off
        don't need the room tomorrow any more
        release the Birch room
        delete my reservation for friday at 10
        client cancelled so free up the room
        call off the retro
        drop my 2 o'clock meeting
        unbook the conference room
        cancel the weekly standup series
        we're doing it on zoom instead, give the room back
        scrap my meeting with Lorraine
        remove my Atlas booking
        cancle my meeting room
        how do i cancel a room
        interview's not happening, let the room go
        kill the 11am sync
        I no longer require the meeting room on Thursday; please cancel it.
        booked two rooms by mistake, ditch the second booking
        someone else can have my room at 4
        skip this week's team meeting and free the room
        workshop's been scrapped
        stop my recurring room reservation
        take tomorrow's planning session off the calendar
        nobody can make the review, cancel the meeting
        we won't be using Maple after all
        bin my boardroom slot
        get rid of my noon booking
        cancel the 1:1 and tell the attendees
        give up my room for this afternoon
        axe monday's kickoff
        void the reservation i made for the demo
        cancel meeting
        delete room reservation
        i'd like to cancel my meeting with Norman
        i need to cancel the conference room for friday
        what are the steps to cancel a meeting
        tell me how to remove a room booking
        can you cancel my reservation of room B1-30
        please take my 9 am meeting off the schedule
        I hereby cancel my booking of the third floor conference room.
        let Audrey know our meeting is cancelled and release the room
        client bailed so we don't need Atlas at 2
        scrap my 4 o'clock room
        half the attendees are off sick and the rest are remote, so the room for tomorrow's retro can go
        unbook Maple
        we'll do it on zoom instead, drop the room
        cancle the boardroom friday
        kindly release conference hall blocked by me for 11 am
        candidate withdrew, free up the interview room
        ditch the 10am booking
        somebody else can have Cedar this arvo, we're done with it
        i reserved two rooms by mistake, remove the Birch one
        no need anymore the room of monday
        my train is stuck outside reading and i'll never make the nine o'clock, give the room back
        workshop's been canned, take the reservation off
        axe wednesday's huddle room
        call off my 1:1 with Pete and its room
        delete rm booking 3pm
        not using Hudson after all
        Please relinquish my reservation of Juniper on the 12th
        we sorted it over coffee so the 2:30 slot isn't required
        boss is on holiday that day, which makes the budget review pointless, cancel that meeting room
        nix the standup room tmrw only
      `,
      zh: `
        取消明天的会议室
        三点的会不开了
        把我订的Atlas会议室退掉
        客户不来了，房间不用了
        会议取消，把房间放出来
        删掉周四那个预订
        改线上了，会议室不需要了
        周会以后都不开了，整个系列取消
        退订会议室
        候选人放鸽子，面试的房间释放掉
        cancel下午的meeting
        把那个booking删了，十点的
        取消我的會議室預約
        明天的會不開了
        取销会议室预定
        会议室订重了，退一间
        下午的评审黄了
        撤销我周五上午的会议室预约
        我那间会议室让出来吧，用不上了
        这周的例会停一次
        老板没空，明早的汇报会取消并通知大家
        麻烦帮我取消14日下午的会议室，谢谢
        事情聊完了，四点的会没必要开了
        和廖凡那场会帮我撤了
        会议室怎么退
        订错会议室了，帮我取消
        培训不办了，场地退了
        302不要了，今天两点那场
        人凑不齐，复盘会作罢
        会不开了呀，房间帮我退脱
        把今晚的电话会从预订里拿掉
        站会的预约给我清掉
        取消会议
        删除会议室预订
        我想取消和聂远航的会议
        我需要退掉周五的会议室
        取消会议的步骤是什么
        告诉我怎么撤销房间预约
        能帮我取消B1-30的预订吗
        请把九点的会议从日程里删除
        本人申请撤销三楼会议室的预订
        如何取消已排好的會議
        三点的会不开了，房间退掉
        客户放鸽子了，明早那间会议室用不着了
        把我订的Atlas取消
        老板临时要去机场，下午的汇报黄了，那个屋让给别人用吧
        退订 会议室 周四
        取肖明天十点的预定
        改线上了，房间不要了
        候选人不来了，面试间释放掉
        cancel掉我4点那个room
        间房唔使啦，下昼个会取消咗
        会不开咯，两点那间退了嘛
        手滑订重了，删掉Birch那个
        周五的复盘会撤了
        我们在工位上两句话就聊完了，十一点那间小黑屋不用留了
        别占着茅坑了，把我下午那间放出来
        培训延期没定日子，培训室先退
        今晚的会议室预约作废
        幫我取消禮拜三的會議室
        这周的周会停一次，房间还回去
        人凑不齐，九点半那场散了，屋子退了
        后天洽谈室那个预约给我划掉
        大会议室我不用了
      `,
      pl: `
        anuluj rezerwację sali
        odwolaj spotkanie o 14
        spotkanie się nie odbędzie, sala niepotrzebna
        zwolnij salę Atlas jutro
        klient odwolal, mozna oddac salke
        usuń moją rezerwację z piątku
        cancel bookingu na 10
        nie potrzebuję już sali na dziś
        skasuj cala serie daily
        retro spadło z kalendarza, zwolnij miejsce
        rezygnuję z konferencyjnej w środę
        jak odwolac rezerwacje salki
        przechodzimy na teamsy więc sala do zwolnienia
        anluj sale na jutro
        odbukuj salkę
        kandydat nie przyjdzie, rozmowa odwołana
        wywal moje spotkanie z Kamilem
        proszę o anulowanie rezerwacji z 12 maja na godz. 9
        zarezerwowałam dwie sale przez pomyłkę, usuń tę mniejszą
        warsztatow nie bedzie
        oddaję salę z 15, niech ktoś inny skorzysta
        odwołaj tylko najbliższe weekly
        zdejmij moja blokade z sali Cedar
        meeting o 11 jest nieaktualny
        załatwiliśmy to mailem, spotkanie do skasowania
        wykresl mnie z sali na czwartek
        zakończ cykliczną rezerwację na poniedziałki
        nikt nie może przyjść, odwołujemy naradę
        wycofaj rezerwacje na demo
        salka na 16 nam się już nie przyda
        usun 1:1 z jutra i daj znac uczestnikom
        prezentacja odwołana, puść salę
        anuluj spotkanie
        usun rezerwacje
        chciałbym odwołać spotkanie z Norbertem Kanią
        muszę anulować salę konferencyjną na piątek
        jakie sa kroki zeby odwolac zebranie
        powiedz mi, jak zrezygnować z sali
        czy mozesz anulowac moja rezerwacje B1-30
        proszę usunąć z planu moje spotkanie o 9
        Niniejszym odwołuję rezerwację sali na trzecim piętrze.
        przekaż Adzie, że spotkanie odwołane, i zwolnij salę
        odwolaj salke na 15
        klient się wysypał, sala na jutro niepotrzebna
        zwolnij Atlas, nie przyjdziemy
        Połowa zespołu leży z grypą, więc retro robimy na teamsach i ta konferencyjna o 11 może iść do ludzi
        skasuj moja rezerwacje z czwartku
        cancel bookingu na 13
        kandydat zrezygnowal, oddaje pokoj
        spotkanie o 10 spadło z kalendarza, puść salę
        nie bedzie dzis odprawy, zdejmij rezerwacje
        wywal ten Cedar z piątku
        dogadalismy sie przy kawie wiec salka na 14 juz zbedna
        anuluj konfę poniedziałek 9:00
        omylkowo zaklepalem dwie sale, usun te mniejsza
        rezygnuję z sali szkoleniowej 12 marca
        niech ktos inny wezmie moja budke o 16
        Proszę o anulowanie rezerwacji sali narad na dzień jutrzejszy
        szkolenie odwolane, trener chory, odblokuj Maple
        odbookuj boardroom
        1:1 z Kasia nieaktualne, sala do zwolnienia
        utknąłem w pociągu i nie dojadę na swoje spotkanie o 12, szkoda żeby pokój stał pusty
        odwloaj rezerwacje sali dzis
        warsztat w środę się nie odbędzie, wykreśl nas z Birch
      `,
    },
  ],
};
