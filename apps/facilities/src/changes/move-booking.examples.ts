import type { ToolExamples } from '@atrium/mcp-kit';

export const moveBookingExamples: ToolExamples = {
  examples: {
    en: [
      'Move my room booking to tomorrow at 4pm',
      'Reschedule my reservation to Friday 10:00',
      'Extend my room booking by 30 minutes',
      'Push my meeting back to 2pm',
      'Change my booking to Cedar',
      'We need to keep the room a bit longer',
      'Can we shift the reservation to Thursday at 11?',
      'Switch my meeting to a different room',
      'Postpone the room I booked until Monday at 9',
      'Shorten my booking',
      'Add a colleague to my meeting',
      'Rename my room reservation',
      "Push Monday's meeting to Wednesday",
    ],
    zh: [
      '把我的会议室预订改到明天下午4点',
      '会议改期到周五10点',
      '把会议室延长30分钟',
      '我的会推迟到两点',
      '把我订的会议室换成 Cedar',
      '会还没开完，会议室想续一会儿',
      '预约能挪到周四11点吗',
      '帮我调整一下会议室的时间',
      '把预订提前到上午九点',
      '给我的会议加一位参会人',
      '修改会议室预订的主题',
    ],
    pl: [
      'Przenieś moją rezerwację sali na jutro na 16:00',
      'Przełóż rezerwację na piątek na 10',
      'Przedłuż rezerwację sali o 30 minut',
      'Przesuń moje spotkanie na 14',
      'Zmień salę w mojej rezerwacji na Cedar',
      'Chcemy zostać w sali trochę dłużej',
      'Czy da się przenieść salkę na czwartek na 11?',
      'Zmień godzinę mojej rezerwacji',
      'Skróć moją rezerwację',
      'Dopisz uczestnika do mojego spotkania',
      'Zmień temat rezerwacji sali',
    ],
  },
  phrases: [
    {
      en: `
        move my 2pm meeting to 4
        extend my room booking by 30 minutes
        reschedule the retro to thursday
        switch my booking to the Cedar room
        add Naomi to my 3pm meeting
        push the standup back 15 mins
        we're overrunning, keep the room another half hour
        shorten my booking to end at 11
        take Russell off the planning meeting
        change tomorrow's reservation to 10:30
        need a bigger room for my friday meeting
        bring the review forward an hour
        rename my booking to q3 planning
        make my 4pm meeting private
        postpone the kickoff until next week
        shift my Atlas slot to the afternoon
        invite Kenji to the design review
        reschedual my meeting to monday
        can i swap rooms for the workshop
        client's running late, start my booking at 2:30 instead
        Could you move my Wednesday room reservation to the same time on Friday?
        bump my 1:1 to tomorrow
        change the time of my weekly sync to 9
        uninvite Paula from tomorrow's meeting
        i need the room i booked for longer
        edit my room booking
        relocate the interview to Birch
        my meeting with Ahmed has to be earlier, make it 9
        cut the budget meeting down to half an hour
        put the demo in a different room
        loop Bridget in on my noon booking
        how do i change the time of a reservation
        delay today's team meeting till 5
        booked the room for the wrong day, should be the 14th
        rearrange my catch-up for after lunch
        reschedule meeting
        change room reservation
        i'd like to move my meeting with Vera to 3 pm
        i need to change the conference room for my friday meeting
        what are the steps to reschedule a meeting
        tell me how to extend a room booking
        can you move my reservation to room D4-02
        please make my 9 am meeting an hour later
        I hereby request that my meeting be deferred to Thursday.
        help me move my meeting to a room on the first floor
        client's running late, push my 2pm room to half past
        can we prepone the 4 o'clock booking to 3
        three more people are coming to the review so swap us from Birch into something bigger at the same time
        we're overrunning, keep Atlas another 20 mins
        bump tomorrow's retro to thursday
        add Sunil and Grace to my 11am
        reschedual my room to 10
        shorten the boardroom slot, we'll be out by noon
        i have the dentist on monday morning now so my meeting in Cedar needs to slide to the afternoon
        same time different room for the standup pls, Maple
        take Oscar off the invite for friday's session
        rename my 3pm booking to vendor pitch
        i want displace my reservation from 9h to 11h
        bring the workshop forward an hour
        projector's dead in Hudson, shift our meeting to Juniper
        postpone the interview room by a day
        my 1:1 booking should finish at 5 not 4
        Lena is on leave until the 8th and we can't do the kickoff without her, move the room to the 9th
        shuffle my arvo booking to the morning
        mv 10am rm to 1pm
        stretch wednesday's reservation to two hours
        kindly shift the conference hall timing to 5 pm
      `,
      zh: `
        把三点的会改到四点
        明天的会议室预订挪到周五
        会议延长半小时
        评审会换个大点的房间
        把我的预订换到Cedar会议室
        周会加上贾玲玲
        把夏雨从明天的会里去掉
        下午的会往后推一小时
        会还没开完，会议室续二十分钟
        早会提前到八点半
        我订的会议室缩短到半小时
        会议标题改成年度规划
        把meeting reschedule到下周二
        1on1帮我delay到五点
        booking再extend一个钟
        把明天的會議改到下午
        會議室預約要換時間
        会议改倒周三十点
        客户晚到，接待那场会顺延四十分钟
        以后的例会都改到周二上午
        把周四的会设成私密
        面试的会议室预约改个期，下周一同一时间
        这间投影坏了，给我两点的会换一间
        复盘会再拉一下韦东
        钟琳不参加评审了，从参会人里移除
        麻烦将我10日的会议室预订调整至11日上午
        修改会议室预约
        我的会跟别的撞了，把十点那场挪到午饭后
        会议室想多用一会儿，延到六点
        培训的预订结束时间改成四点
        订好的会议室怎么改时间
        今天的会放到明天开，房间一起改
        给启动会补邀两个人，汪洋和任静
        周五的会议改为公开
        把我那场会早点开始，提前一刻钟
        会议改期
        更换会议室
        我想把和薛岚的会议改到三点
        我需要更改周五会议的地点
        调整会议时间的步骤是什么
        告诉我怎么延长会议室预订
        能帮我把预订换到D4-02吗
        请把九点的会议推迟一小时
        本人申请将会议改至一楼会议室举行
        如何重新安排我的會議
        三点的会挪到四点
        还没聊完，这间再续半小时
        客户航班晚点了，上午十点那间会议室帮我往后推到下午两点
        人多了坐不下，把我那场换到大会议室
        周四的预约改周五，时间不变
        把小李也拉进明天的评审会
        会议室加钟，到六点
        提前一刻钟开，预定跟着改下
        个会改到听日，间房帮我改埋
        我的booking delay一小时
        用不了俩小时，缩成一个钟头
        会议主题改成季度复盘
        Atlas投影坏了，给我换到Maple
        老板说他两点有事，让咱们的会往前串一串，改一点吧
        改其 明天的会议室 到下周一
        王姐不参加了，从参会人里去掉
        面试那间顺延到11点半
        會議室時間幫我延後半小時
        这周例会跟体检撞了，调到周三上午
        下午那场换个小点的屋
        订错日子了，会议室应该是18号不是17号
        把我订的房间结束时间拉到五点半
      `,
      pl: `
        przesuń moje spotkanie z 14 na 15
        przeloz rezerwacje na jutro
        przedłuż salę o pół godziny
        zmień salę na większą dla mojego spotkania o 10
        dodaj Alicję do spotkania w piątek
        usun Borysa z zaproszonych na retro
        skróć rezerwację do 30 minut
        przenieś planning do sali Birch
        spotkanie nam sie przeciaga, potrzebujemy sali do 13
        reschedule meetingu z klientem na czwartek
        zmień tytuł rezerwacji na przegląd budżetu
        klient się spóźni, zacznijmy spotkanie godzinę później
        przesun rezerwcje na 9
        daily od teraz o 9:45 zamiast 9:15
        ustaw moją jutrzejszą rezerwację jako prywatną
        dopros Emilie na warsztaty
        chciałabym zmienić termin zarezerwowanej sali
        przebukuj salke ze srody na wtorek
        zamień mi salę na taką z rzutnikiem
        czy moge przyspieszyc spotkanie o kwadrans
        edytuj rezerwację
        moje 1:1 przerzuć na popołudnie
        wydluz booking do 17
        pomyliłem godzinę w rezerwacji, ma być 11:30
        wypisz Cezarego ze spotkania o 12
        jak przelozyc spotkanie
        zamiast sali Atlas weźmy na demo salę Maple
        opóźnij naradę o 20 minut
        kończymy spotkanie wcześniej, ustaw koniec na 15:30
        przestaw rozmowe rekrutacyjna na przyszly tydzien
        dorzuć jeszcze dwie osoby do mojej rezerwacji, Lenę i Witka
        całą serię statusów przenieś na 10
        zmien nazwe spotkania z poniedzialku
        piątkowy sync nie pasuje, daj go na czwartek o tej samej porze
        proszę o przesunięcie mojej rezerwacji o jeden dzień
        przełóż spotkanie
        zmien rezerwacje
        chciałbym przenieść spotkanie z Wandą na 15
        muszę zmienić salę piątkowego zebrania
        jakie sa kroki zeby zmienic termin spotkania
        powiedz mi, jak przedłużyć rezerwację sali
        czy mozesz przeniesc moja rezerwacje do D4-02
        proszę przesunąć moje spotkanie z 9 o godzinę
        Niniejszym proszę o przełożenie mojego zebrania na czwartek.
        pomoz mi przeniesc spotkanie do sali na pierwszym pietrze
        przesun salke z 14 na 15
        przedłuż nam Atlas o pół godziny
        Klient dzwoni, że stoi w korku i będzie godzinę później, trzeba ruszyć moją rezerwację z 10 na 11
        przeloz jutrzejsze spotkanie na czwartek
        dorzuć Olę do mojego meetingu o 13
        bedzie nas wiecej, zamien mi sale na wieksza
        skróć rezerwację do 30 min
        nie wyrabiamy sie, potrzebujemy tej sali do 17
        przerzuć retro z Cedar do Maple
        reschedule planningu na pon 9:30
        zmień tytuł mojej rezerwacji na rozmowa rekrutacyjna
        w srode mam HO wiec moja salke z tego dnia daj na piatek o tej samej porze
        wypisz Marcina z uczestników piątkowego spotkania
        zacznijmy kwadrans wczesniej, popraw booking
        rzutnik w Birch padł, przenieś nas gdzie indziej na tę samą godzinę
        odprawa jednak o 6:30 a nie o 6, zmien w rezerwacji
        Proszę o zmianę terminu zarezerwowanej sali z 4 na 6 marca
        doproś jeszcze Jurka i Wandę na warsztat
        pchnij moja konfe o godzine do przodu
        pomyliłem dni przy bookowaniu sali, miał być wtorek
        przesun rezerwcje na po obiedzie
        szef może dopiero o 16, dopasuj nasze 1:1 w salce
      `,
    },
  ],
};
