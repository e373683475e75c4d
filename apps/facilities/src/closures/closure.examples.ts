import type { ToolExamples } from '@atrium/mcp-kit';

export const listClosuresExamples: ToolExamples = {
  examples: {
    en: ['List the room closures', 'Which rooms are out of service?'],
    zh: ['查看会议室停用安排', '哪些会议室在维修'],
    pl: ['Pokaż zamknięcia sal', 'Które sale są wyłączone z użytku?'],
  },
  phrases: [
    {
      en: `
        which rooms are closed
        list room closures
        upcoming maintenance blocks on meeting rooms
        past closures too
        what's out of service and until when
      `,
      zh: `
        哪些会议室在停用中
        会议室封闭计划
        以往的房间维修关闭记录
        room closure列表
        目前暫停開放的會議室
      `,
      pl: `
        które sale są wyłączone z użytku
        zaplanowane zamkniecia sal
        lista remontów i blokad pomieszczeń
        historia przerw technicznych w salkach
        do kiedy trwa zamknięcie konferencyjnej
      `,
    },
  ],
};

export const reopenRoomExamples: ToolExamples = {
  examples: {
    en: ['Reopen the room', 'The repairs are over, lift the closure'],
    zh: ['重新开放会议室', '维修结束，解除停用'],
    pl: ['Otwórz salę ponownie', 'Remont skończony, zdejmij zamknięcie'],
  },
  phrases: [
    {
      en: `
        reopen the Atlas room
        repairs are done, make Cedar bookable again
        lift the closure on the boardroom
        put the room back in service
        end the maintenance block early and restore its bookings
        leak's fixed, open Atlas up again
        the painters finished two days early so people can start booking Maple from now
        unblock Birch, maintenance over
        Juniper's good to go, end the closure
        reopn the training room
      `,
      zh: `
        Cedar会议室修好了，恢复开放
        解除302的停用
        装修提前结束，房间重新开放预订
        reopen那个room，并恢复被取消的预约
        解除會議室封閉
        Atlas修好了，恢复预订
        大会议室解封
        装修提前完工，味儿也散了，培训室可以重新放出来给大家约了
        把Birch的维修状态去掉
        Cedar重新開放
      `,
      pl: `
        otwórz ponownie salę Hudson
        remont skonczony, odblokuj salke
        zdejmij zamknięcie z konferencyjnej
        przywróć salę do użytku
        awaria usunieta, sale znowu mozna rezerwowac
        remont skonczony, otworz Cedar
        klima naprawiona, można znów bookować boardroom
        zdejmij blokade z Birch
        Malarze uwinęli się dwa dni wcześniej, więc przywróć szkoleniową do użytku
        Atlas znowu czynny, odwolaj zamkniecie
      `,
    },
  ],
};
