import type { ToolExamples } from '@atrium/mcp-kit';

export const createBatchExamples: ToolExamples = {
  examples: {
    en: ['Create a reimbursement batch', 'Batch up the approved claims', 'Prepare the payment run'],
    zh: ['创建付款批次', '把已批准的报销打包付款'],
    pl: ['Utwórz paczkę przelewów', 'Zbierz zatwierdzone wydatki w paczkę'],
  },
  phrases: [
    {
      en: `
        create a reimbursement batch
        batch up the approved pln claims
        start a payout run for expenses up to friday
        bundle all approved dollar claims for payment
        generate a new batch for the bank
        round up everything approved into a payment run
        it's the last working day and people want their expense money, so put together the gbp batch
        new payout lot for eur claims
        generate reimbursement batch till 15th
        kick off this week's claims pay file
      `,
      zh: `
        生成一个人民币报销付款批次
        把已批准的报销打包成一批
        截至月底的美元单子建批付款
        create一个新的batch
        建立本週的撥款批次
        把批完的报销打个包准备付款
        建个人民币付款批次
        周五出纳要去银行，把截至今天审核通过的报销归成一批
        起一个美元的payout batch
        生成本周报销打款批此
      `,
      pl: `
        utwórz paczkę zwrotów w pln
        zbierz zatwierdzone wydatki do jednej partii
        przygotuj nowy batch do banku
        wygeneruj transze przelewow za rozliczenia do konca maja
        spakuj zaakceptowane zwroty w dolarach do wypłaty
        zrob paczke z zatwierdzonych zwrotow w pln
        zbierz zaakceptowane rozliczenia do jednego przelewu
        nowy batch expensow do piatku
        Koniec miesiąca, ludzie czekają na pieniądze za delegacje, przygotuj transzę wypłat ze wszystkiego, co klepnięte
        spakuj eurowe claimy do wyplaty
      `,
    },
  ],
};
