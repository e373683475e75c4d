import type { ToolExamples } from '@atrium/mcp-kit';

export const payBatchExamples: ToolExamples = {
  examples: {
    en: ['Mark the batch as paid', 'The bank has paid the batch'],
    zh: ['把批次标记为已付款', '银行已经打款了'],
    pl: ['Oznacz paczkę jako wypłaconą', 'Bank wykonał przelewy z paczki'],
  },
  phrases: [
    {
      en: `
        mark the batch as paid
        bank has paid the usd batch, record it
        confirm the reimbursement run went out
        set batch 12 to paid and notify people
        transfers cleared, close off the payout batch
      `,
      zh: `
        这个批次银行已经付了，标记一下
        把人民币那批设为已打款
        确认批次付款完成并通知员工
        batch标成paid
        登記該批次已撥款
      `,
      pl: `
        oznacz paczkę jako zapłaconą
        bank zrealizowal przelewy, zamknij partie
        batch w złotówkach opłacony, odnotuj
        zaksięguj wypłatę transzy zwrotów
        potwierdz platnosc paczki i powiadom ludzi
      `,
    },
  ],
};
