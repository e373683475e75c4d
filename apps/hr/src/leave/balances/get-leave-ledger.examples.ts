import type { ToolExamples } from '@atrium/mcp-kit';

export const getLeaveLedgerExamples: ToolExamples = {
  phrases: [
    {
      en: `
        how was my leave balance worked out
        show my pto ledger entry by entry
        accruals and deductions behind my holiday total
        why is my balance 11 days, show the transactions
      `,
      zh: `
        我的年假余额是怎么算出来的
        假期增减流水
        年假每一笔发放和扣减的明细
        看下我的假期台账，余额对不上
      `,
      pl: `
        skąd się wzięło moje saldo urlopu, rozpisz po kolei
        historia naliczen i odpisow urlopu
        kartoteka urlopowa pozycja po pozycji
        jak wyliczono że mam akurat 11 dni
      `,
    },
  ],
};
