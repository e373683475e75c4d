import type { ToolExamples } from '@atrium/mcp-kit';

export const releaseBookingsExamples: ToolExamples = {
  examples: {
    en: [
      'Release all my room bookings next week',
      'Cancel all my reservations from Monday to Wednesday',
      'Free every room I have on Friday',
      'Clear all of my bookings tomorrow',
      'Drop all my meeting rooms between 3 and 7 August',
      'Give back all the rooms I booked for the days I am away',
      'Wipe every reservation of mine this week',
      'I will be out on Thursday, free up all my rooms',
    ],
    zh: [
      '释放我下周所有的会议室预订',
      '把周一到周三的预订全部取消',
      '周五我订的会议室全都退掉',
      '清空我明天的所有预订',
      '8月3日到7日的会议室统统不要了',
      '我不在的那几天，会议室全部释放',
      '批量取消这周的会议室',
      '周四我不在，所有会议室都退了吧',
    ],
    pl: [
      'Zwolnij wszystkie moje rezerwacje sal w przyszłym tygodniu',
      'Anuluj wszystkie rezerwacje od poniedziałku do środy',
      'Zwolnij każdą salę, którą mam w piątek',
      'Wyczyść wszystkie moje jutrzejsze rezerwacje',
      'Odwołaj wszystkie moje sale od 3 do 7 sierpnia',
      'Oddaj wszystkie sale na czas mojej nieobecności',
      'Skasuj hurtem moje rezerwacje z tego tygodnia',
      'W czwartek mnie nie będzie, zwolnij wszystkie moje salki',
    ],
  },
  phrases: [
    {
      en: `
        free my rooms while i'm away
        please free my meeting rooms
        free my rooms for those days
        free all my rooms
        cancel all my rooms next week
        release every booking i have on friday
        i'm on holiday 4-15 august, free up my rooms
        clear all my meetings tomorrow
        drop all my room reservations while i'm away
        wipe my bookings from monday to wednesday
        give back any rooms i hold this afternoon
        off sick so let go of all today's rooms
        cancel everything i've booked on the 20th
        free all my meeting rooms over christmas
        Please release all of my reservations for the rest of this week.
        relase all my bookings thursday morning
        i'm on a business trip to singapore all next week so free up whatever rooms i've got
        clear all my reservations tomorrow
        signed off sick till the 20th, let other people have every room i booked until then
        dump all my rooms in august
        going on hols 3rd to 14th, give back my meeting rooms
        kindly unblock all halls booked by me this week
        wfh thursday, none of my room bookings are needed
        cancel evry booking i hold
        i am in delegation monday to wednesday, liberate my rooms
        the project got shelved and my leave starts friday, so hand back the whole lot of my room slots this month
        at a conference 9-11, drop my rooms for those days
        scrap all today's rooms under my name
        i'm in munich with a client all next week, free up all my rooms
        on a course tuesday to thursday so drop whatever rooms i've reserved
        going on leave from the 5th to the 16th, give back my meeting rooms
        off to a trade fair, clear all my reservations for the 11th and 12th
        my holiday has just been approved and i don't want rooms sitting empty in my name, let them all go for that fortnight
        business trip friday, cancel every room i hold
        first aid training all day tomorrow, none of my bookings are needed
        signed off sick till monday, someone else can have all my rooms
        away at the conference 20-22 may, bin my room bookings
        paternity starts next week so unbook all my spaces for the month
        flying to shanghai wed, scrap all my room slots till i'm back on the 9th
        ooo this week, release my rooms
        they've put me on a forklift refresher on the 3rd and 4th so everything i booked room-wise can go
        before my vacation pls empty my room reservations for august
        offsite mon and tue, hand back the lot of my meeting rooms
      `,
      zh: `
        下周我休假，订的会议室全部退掉
        把我周五所有的会议室都释放了
        明天的预订统统取消
        3号到7号我名下的房间都放出来
        今天下午我订的会全撤了
        出差那三天的会议室一间都不要了
        清空我这周的会议室预约
        release我下周所有的room
        取消我明天全部的會議室
        休假期间占的房间都让给别人
        周四上午的会议室全不退了吧，一间不留
        批量取消我月底那周的预订
        下周我订的会议室全退了
        临时被派去深圳出差，周二到周四人都不在，这几天我名下的房间统统放掉
        周五所有预约清空
        休假期间我占的屋子都让出来
        听日我book嘅房全部取消
        今天病了，我的会议室一个不留全释放
        release我这个月全部booking
        春节那两周的预定一锅端了
        1号到5号 我的会议室 全撤
        项目停了，我后面约的那些房间都不要了
        下週我借的會議室通通取消
        明儿一整天的屋全给我退喽
        下周整周在深圳见客户，我订的会议室全放掉
        周二到周四去培训，名下的房间都退了
        5号到16号休假，我占的会议室都还回去
        要去广交会，11、12号的预订全清
        年假刚批下来，不想让会议室挂着我名字空在那儿，那两周的都释放了吧
        周五出差，订的房间一个不留
        明天全天上安全课，我约的会议室都用不上了
        病假到周一，我的会议室全让给别人
        5月20到22在外地参会，会议室预约统统取消
        下周起休陪产假，这个月订的屋子都撤了
        周三飞华沙9号才回，这期间的会议室全退
        本周ooo，释放我所有会议室
        厂里安排我3号4号去叉车复训，那两天订的房间都可以不要了
        休假前把我八月的会议室预定清空
        周一周二团建不在，我那些会议室都腾出来
      `,
      pl: `
        zwolnij wszystkie moje sale w przyszłym tygodniu
        anuluj wszystkie rezerwacje na jutro
        idę na urlop 5-16 sierpnia, oddaj moje salki z tego czasu
        skasuj mi wszystko co mam w salach w piatek
        wyczyść moje rezerwacje do końca miesiąca
        nie będzie mnie pon-śr, odwołaj każdą moją salę
        pousuwaj moje bookingi z dzisiejszego popoludnia
        hurtowo zwolnij sale które trzymam między świętami
        wszystkie moje spotkania w czwartek rano do odwołania
        oddaj komplet moich salek na czas delegacji
        release wszystkich moich sal w lipcu
        żadna z moich rezerwacji w tym tygodniu nie będzie potrzebna
        zwolnij wszystkie moje salki w piatek
        Lecę w delegację do Monachium od wtorku do czwartku, więc oddaj ludziom wszystkie sale, które mam wtedy zaklepane
        wyczysc mi rezerwacje na caly przyszly tydzien
        idę na urlop 1-14 lipca, pokasuj moje bookingi z tego okresu
        leze chory, pusc wszystko co mam dzis zarezerwowane
        hurtem odwołaj moje sale do końca miesiąca
        zadna z moich jutrzejszych salek nie bedzie potrzebna
        między świętami mnie nie ma, uwolnij każdą moją rezerwację
        caly tydzien siedze na HO wiec moje konferencyjne moga isc do puli
        release wszystkich moich roomów pon-śr
        Prosze anulowac ogol moich rezerwacji sal od 3 do 7 marca
        wywal co do jednej moje salki z czwartku
        cały przyszły tydzień siedzę u klienta w Monachium, zwolnij wszystkie moje sale
        od wtorku do czwartku mam kurs więc skasuj co tam mam z salek
        idę na urlop od 5 do 16, oddaj moje sale
        jadę na targi, wyczyść moje rezerwacje z 11 i 12
        właśnie klepnęli mi urlop i nie chcę żeby sale stały puste na moje nazwisko, puść wszystkie z tych dwóch tygodni
        w piątek delegacja, odwołaj każdą moją salę
        jutro cały dzień szkolenie bhp, żadna z moich rezerwacji nie będzie potrzebna
        mam L4 do poniedziałku, niech ktoś inny weźmie wszystkie moje salki
        20-22 maja konferencja, wywal moje rezerwacje sal
        od przyszłego tygodnia ojcowski, zdejmij mi wszystkie sale do końca miesiąca
        w środę lecę do Szanghaju, anuluj moje salki aż do powrotu dziewiątego
        ooo w tym tygodniu, uwolnij moje sale
        wysłali mnie 3 i 4 na kurs na wózki widłowe więc wszystkie zaklepane sale mogą iść
        przed wakacjami usun moje sierpniowe rezerwacje sal
        pon i wt wyjazd integracyjny, oddaję hurtem swoje salki
      `,
    },
  ],
};
