import type { ToolExamples } from '@atrium/mcp-kit';

export const listRoomsExamples: ToolExamples = {
  examples: {
    en: ['Show the room inventory'],
    zh: ['查看会议室台账'],
    pl: ['Pokaż spis sal'],
  },
  phrases: [
    {
      en: `
        list all rooms as they're configured
        meeting room inventory
        seats and equipment for every room
        show room settings and booking limits
        room ids and opening hours
      `,
      zh: `
        所有会议室的配置清单
        各房间的座位数、设备和开放时间
        系统里一共登记了哪些会议室
        room的后台设置列一下
        會議室基本資料總表
      `,
      pl: `
        konfiguracja wszystkich sal
        spis salek z wyposazeniem i limitami
        inwentarz pomieszczeń z liczbą miejsc
        jakie sale mamy zdefiniowane w systemie
        identyfikatory i godziny otwarcia sal
      `,
    },
  ],
};
