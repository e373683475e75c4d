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
