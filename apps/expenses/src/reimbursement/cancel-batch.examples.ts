import type { ToolExamples } from '@atrium/mcp-kit';

export const cancelBatchExamples: ToolExamples = {
  examples: {
    en: ['Cancel the payment batch'],
    zh: ['取消付款批次'],
    pl: ['Anuluj paczkę przelewów'],
  },
  phrases: [
    {
      en: `
        cancel the reimbursement batch
        void the unpaid usd batch
        scrap the payment run, bank rejected the file
        delete the open batch and put its claims back
        batch 14 was made in error, undo it
      `,
      zh: `
        取消这个付款批次
        还没打款的那批作废
        批次建错了，撤销，单子留到下一批
        cancel美元那个batch
        取消尚未付款的批次
      `,
      pl: `
        anuluj paczkę przelewów
        bank odrzucil paczke zwrotow, skasuj ja
        wycofaj niezapłaconą partię
        cancel batcha w euro
        rozwiąż ostatnią transzę wypłat zwrotów
      `,
    },
  ],
};
