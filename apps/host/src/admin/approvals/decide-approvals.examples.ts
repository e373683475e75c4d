import type { ToolExamples } from '@atrium/mcp-kit';

export const decideExamples: ToolExamples = {
  examples: {
    en: [
      'Approve everything that is waiting',
      'Approve all requests',
      'Approve them all',
      'Reject all pending requests',
      'Sign off all of them',
    ],
    zh: ['全部批准', '把所有待审批的申请都通过', '批量同意所有申请', '全部驳回'],
    pl: [
      'Zatwierdź wszystkie wnioski',
      'Zaakceptuj wszystko, co czeka',
      'Zatwierdź je wszystkie',
      'Odrzuć wszystkie oczekujące wnioski',
    ],
  },
  phrases: [
    {
      arguments: { decision: 'approve' },
      en: `
        approve all
        approve everything that's waiting
        ok the lot
        sign off all pending requests
        bulk approve my queue
        yes to all of them
        accept every request from my team
        aprove them all
        clear my approvals, they're all fine
        yes to the lot
        i've been through them all and my flight boards in five minutes, just approve everything in my queue
        rubber stamp all of it
        sanction all pending
        ok em all
      `,
      zh: `
        全部批准
        待审的都通过
        一键同意所有申请
        等我批的全过了吧
        approve all，都没问题
        全部核准
        批量通过我的待办
        这些单子统统同意
        积压的审批一次性都批掉
        全批了
        一键通过
        这些我在飞机上都看过了，没啥问题，等我批的统统同意
        全部approve晒佢
        待办里的一股脑儿都给过
      `,
      pl: `
        zatwierdź wszystko
        akceptuje wszystkie oczekujace wnioski
        klepnij całą kolejkę
        approve all
        zgoda na wszystko co u mnie wisi
        zaakceptuj hurtem
        wszystkie wnioski zespołu na tak
        przepusc wszystko jak leci
        zatwierdzam komplet, urlopy i wydatki
        klepnij wszystko
        zatwierdź hurtem całą kolejkę
        approve all, ufam im
        Za pięć minut wychodzę na urlop, więc zaakceptuj wszystko, co u mnie wisi, jak leci
        wszystkie oczekujace na tak
      `,
    },
    {
      arguments: { decision: 'reject' },
      en: `
        reject all
        decline everything in my queue
        deny all pending requests
        turn down the whole lot
      `,
      zh: `
        全部驳回
        待审的一个都不批，全拒了
        所有等我的申请reject掉
        批量拒绝这些单子
      `,
      pl: `
        odrzuć wszystkie wnioski
        wszystko co czeka na nie
        reject all z mojej kolejki
        odmow hurtowo calej liscie
      `,
    },
  ],
};
