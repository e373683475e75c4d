import type { ToolExamples } from '@atrium/mcp-kit';

export const repeatBookingExamples: ToolExamples = {
  examples: {
    en: [
      'Repeat my room booking every week for 8 weeks',
      'Make that meeting weekly',
      'Turn my reservation into a recurring one',
      'Keep the same room and time every other week',
      'Can this booking repeat monthly?',
      'We want that slot again each week until the summer',
      'Set my existing booking to recur daily',
      'Make a series out of the meeting I booked',
    ],
    zh: [
      '把我的会议室预订设为每周重复，连续八周',
      '这个会改成每周一次',
      '把已有的预订变成周期性的',
      '以后隔周都用同一个会议室、同一时间',
      '这个预订能每月重复吗',
      '这个时段以后每周都要',
      '让我订好的会议每天重复',
      '把刚订的会设成例会',
    ],
    pl: [
      'Powtarzaj moją rezerwację sali co tydzień przez 8 tygodni',
      'Niech to spotkanie będzie cotygodniowe',
      'Zamień moją rezerwację na cykliczną',
      'Ta sama sala i godzina co dwa tygodnie',
      'Czy ta rezerwacja może się powtarzać co miesiąc?',
      'Chcemy ten termin co tydzień aż do wakacji',
      'Ustaw codzienne powtarzanie mojej rezerwacji',
      'Zrób serię ze spotkania, które zarezerwowałam',
    ],
  },
  phrases: [
    {
      en: `
        make my tuesday booking weekly
        repeat tomorrow's meeting every week
        turn the retro into a recurring meeting
        i want my existing 10am room every day this month
        make the standup i booked a series
        have my friday reservation recur fortnightly
        keep my Cedar slot every monday until december
        can my 1:1 booking repeat monthly
        set today's sync to recur for 8 weeks
        convert my room booking to a standing one
        make my 3pm meeting a regular thing
        add a weekly recurrence to the planning meeting
        repeat my current bookng every other thursday
        carry my wednesday meeting on each week through the quarter
        same room same time every tuesday
        the monday catch up went so well that the team wants it permanently, make that booking weekly until december
        make my Atlas slot a regular thing
        recurring pls for the 10am, daily
        roll thursday's room on for the next 8 weeks
        every other wednesday for the retro booking
        reapeat my 1:1 room monthly
        kindly block the same hall on all fridays
        turn standup into a series
        i want that my reservation comes each week
        the induction course runs for six weeks so copy tomorrow's Cedar booking across all of them
        keep that boardroom slot going each month till june
      `,
      zh: `
        把明天那个会设成每周重复
        我周二订的会议室以后每周都要
        这个预订改成例会，每周一次
        已经订的评审会变成双周会
        把今天的站会预订复制到每个工作日
        周四那场会按月循环
        把我的booking设成recurring
        那个sync会改成weekly
        把這個會議設為每週固定
        现有的预约每周重覆到年底
        三点那场会以后每周照开，房间续下去
        我订好的Birch会议室再连着重复八周
        把单次会议转成周期性会议
        跟方圆的一对一以后隔周来一次，沿用现在的预订
        这个会以后每周都开，房间照订
        周一那间给我设成循环
        老是忘了抢会议室，干脆把明天十点那场变成每周固定的，一直到年底
        隔周重复我周五的预约
        晨会的屋子每个工作日都要，照今天的来
        booking设成weekly
        以后逢礼拜三都要呢间房
        复盘会按月重复
        把这次预定连着再来八周
        例会房间长期占着，每周二同一时间
        這個預約改成每週固定
        one on one那间设为双周周期
      `,
      pl: `
        zrób z mojej jutrzejszej rezerwacji cykliczną
        powtarzaj to spotkanie co tydzien
        niech wtorkowe retro odbywa się co dwa tygodnie
        ustaw powtarzanie dla rezerwacji z 10:00
        zamien moj booking na recurring
        chcę mieć tę zarezerwowaną salę w każdy czwartek do końca roku
        moje spotkanie z Irkiem ma sie powtarzac co miesiac
        powiel dzisiejszą rezerwację na kolejne 6 tygodni
        przerób piątkowy status na serię
        istniejaca rezerwacje na daily rozciagnij na wszystkie dni robocze
        ta salka którą mam w środę, niech będzie na stałe
        dodaj cykliczność do mojego 1:1
        ponawiaj moja poniedzialkowa rezerwacje do czerwca
        spotkanie już jest w kalendarzu, tylko ma być cotygodniowe
        powtarzaj te salke co tydzien
        zrób z jutrzejszej rezerwacji cykliczną
        Wtorkowy status dobrze się sprawdził, więc chcę tę samą salę o tej samej porze co wtorek do końca roku
        retro co dwa tygodnie w tym samym pokoju
        ustaw recurring na mój booking z 10:00
        odprawa ma byc codziennie w tej sali co dzis
        powiel piątkowe spotkanie na kolejne 8 tygodni
        niech moj Atlas wskakuje w kazdy poniedzialek
        stała rezerwacja z tego mojego 1:1
        nie chce mi sie co tydzien klikac tej samej salki, zapetl to
        seria z czwartkowego warsztatu, raz w miesiącu
        cyklicznie to samo spotkanie w Cedar do czerwca
      `,
    },
  ],
};
