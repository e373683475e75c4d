import type { ToolExamples } from '@atrium/mcp-kit';

export const assignExamples: ToolExamples = {
  examples: {
    en: [
      'Assign the printer ticket to me',
      'Assign a ticket',
      'I will take the VPN ticket',
      'Assign the laptop ticket to Ivan',
    ],
    zh: ['把打印机的工单指派给我', '指派工单', 'VPN 的工单我来处理', '把电脑的工单分配给卓玛'],
    pl: [
      'Przypisz mi zgłoszenie o drukarce',
      'Przypisz ticket',
      'Biorę zgłoszenie o VPN',
      'Przypisz zgłoszenie o laptopie Ksaweremu',
    ],
  },
  phrases: [
    {
      en: `
        assign it to me
        assign it to Dolores
        assign #14 to Kareem
        give the badge ticket to Ivan
        i'll handle this ticket
        take the ticket about the chair
        reassign the wifi request to Dolores
        make Ivan the assignee
        assign request 7 to myself
        let Kareem take that ticket
      `,
      zh: `
        指派给我
        指派给尚明
        认领这个工单
        我来接这个工单
        我来处理显示器的工单
        网络那个工单我来负责
        这个报修我来跟进
        把14号工单派给卓玛
        门禁的工单分给尚明
        这个报修让卓玛负责
        工单改派给尚明
        认领椅子的报修
      `,
      pl: `
        przypisz do mnie
        przypisz to Ksaweremu
        przydziel zgłoszenie nr 14 Jolancie
        przejmuję ten ticket
        zajmę się zgłoszeniem o krześle
        przypisz ticket o wifi do Ksawerego
        przydziel mi to zgłoszenie
        niech Jolanta poprowadzi ten ticket
      `,
    },
    {
      arguments: { nobody: true },
      en: `
        unassign the printer ticket
        unassign me from this ticket
        assign it to nobody
        remove the assignee
        unassign it
      `,
      zh: `
        取消指派这个工单
        取消认领打印机的工单
        工单不指派给任何人
        去掉工单的负责人
      `,
      pl: `
        cofnij przypisanie zgłoszenia o drukarce
        odepnij mnie od tego ticketu
        usuń przypisanie
        nie przypisuj zgłoszenia nikomu
      `,
    },
  ],
};

export const moveExamples: ToolExamples = {
  examples: {
    en: [
      'Move the printer ticket to facilities',
      'Move a ticket to another queue',
      'Transfer the payslip ticket to HR',
      'Hand the VPN request over to IT',
    ],
    zh: ['把打印机的工单转给行政', '把工单转到其他队列', '工资单的工单转交人事', 'VPN 的工单转给 IT'],
    pl: [
      'Przenieś zgłoszenie o drukarce do administracji',
      'Przenieś ticket do innej kolejki',
      'Przekaż zgłoszenie o wypłacie do kadr',
      'Przekaż ticket o VPN do IT',
    ],
  },
  phrases: [
    {
      en: `
        move it to facilities
        move this ticket to IT
        move #14 to the HR queue
        forward the chair ticket to facilities
        pass this ticket on to HR
        this ticket belongs in the IT queue
        transfer Ivan's request to facilities
        reroute the badge ticket
        wrong queue, move the ticket
      `,
      zh: `
        转给行政
        这个工单转给IT
        把14号工单转到人事队列
        椅子的报修转交行政处理
        转单给人事
        把卓玛的工单移交给IT
        工单换个队列
      `,
      pl: `
        przenieś do administracji
        przenieś to zgłoszenie do IT
        przenieś zgłoszenie nr 14 do kolejki kadr
        przekieruj ticket o krześle do administracji
        przerzuć ticket do kadr
        zmień kolejkę zgłoszenia
      `,
    },
  ],
};
