import type { ToolExamples } from '@atrium/mcp-kit';

export const getTimelineExamples: ToolExamples = {
  examples: {
    en: ["Show the office's room timeline"],
    zh: ['查看会议室时间轴'],
    pl: ['Pokaż oś czasu sal'],
  },
  phrases: [
    {
      en: `
        room timeline for today
        day view of all rooms in warsaw
        show the office room grid with bookings and closures
        hour by hour chart of every room tomorrow
        facilities day planner for new york
        whole day's room chart pls
        i'm on reception today and want all the rooms laid out by the hour so i can point visitors the right way
        room planner board for thursday
        gantt of the meeting rooms new york
        birds eye view of every room's day
      `,
      zh: `
        上海所有会议室今天的时间轴
        看下明天各房间的占用排布图
        整层会议室周三的全天排期视图
        纽约office的room timeline
        各會議室今日時間表
        今天所有会议室的时间轴
        来张各房间按小时的排布图
        前台想一眼看到明天每间屋从早到晚的占用和停用情况，给个总览
        上海 会议室 日视图
        room的甘特图看下周三的
      `,
      pl: `
        oś czasu wszystkich sal na dziś
        dzienny plan sal z rezerwacjami i zamknieciami
        timeline sal w Warszawie na jutro
        grafik pomieszczeń całego biura godzina po godzinie
        widok dnia dla recepcji, sala po sali
        grafik wszystkich sal na jutro godzina po godzinie
        siatka salek na dziś
        timeline pokoi w Warszawie
        Siedzę na recepcji i chcę mieć podgląd całego dnia we wszystkich salach, z rezerwacjami i blokadami
        plansza dzienna konferencyjnych na czwartek
      `,
    },
  ],
};
