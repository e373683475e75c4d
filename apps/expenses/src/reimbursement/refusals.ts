import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  batchChanged: {
    code: 'batch_changed',
    status: 409,
    reason: {
      en: 'The claims of batch {reference} have changed since it was cancelled, so it would no longer match the file that was exported for the bank.',
      zh: '批次 {reference} 取消后，其中的报销单已有变动，重新打开将与已导出给银行的付款清单不符。',
      pl: 'Wnioski z paczki {reference} zmieniły się po jej anulowaniu, więc nie zgadzałaby się już z plikiem wyeksportowanym dla banku.',
    },
    nextStep: {
      en: 'Decide any that wait for finance, and start a new batch. If the bank has paid the old file, do not send the new one: pay only what differs, and mark the new batch as paid.',
      zh: '请先处理等待财务审批的报销单，再创建新批次。如果银行已按旧清单付款，请勿提交新清单：只结算差额，然后将新批次标记为已付款。',
      pl: 'Rozpatrz te, które czekają na dział finansów, i utwórz nową paczkę. Jeśli bank wykonał już przelewy ze starego pliku, nie wysyłaj nowego: rozlicz tylko różnicę i oznacz nową paczkę jako wypłaconą.',
    },
  },
  nothingToPay: {
    code: 'nothing_to_pay',
    status: 409,
    reason: {
      en: 'No approved claim waits for such a batch.',
      zh: '没有符合条件、等待付款的已批准报销单。',
      pl: 'Żaden zaakceptowany wniosek nie czeka na taką paczkę.',
    },
    nextStep: { en: 'See the claims queue.', zh: '请查看报销单队列。', pl: 'Zajrzyj do kolejki wniosków.' },
  },
  severalCurrencies: {
    code: 'several_currencies',
    reason: {
      en: 'Approved claims wait in {currencies}, and a batch has one currency.',
      zh: '已批准的报销单涉及 {currencies}，而每个批次只能有一种币种。',
      pl: 'Zaakceptowane wnioski czekają w walutach {currencies}, a paczka ma jedną walutę.',
    },
    nextStep: { en: 'Pick one.', zh: '请选择一种。', pl: 'Wybierz jedną.' },
  },
  batchNotFound: {
    code: 'batch_not_found',
    status: 404,
    reason: { en: 'There is no such batch.', zh: '没有这个批次。', pl: 'Nie ma takiej paczki.' },
    nextStep: messages.seeBatches,
  },
  staleClaims: {
    code: 'stale_claims',
    status: 409,
    reason: messages.leftOut,
    nextStep: messages.correctFirst,
  },
  batchClosed: {
    code: 'batch_closed',
    status: 409,
    reason: {
      en: 'Batch {reference} is already {status, select, paid {paid} other {cancelled}}.',
      zh: '批次 {reference} 已经{status, select, paid {付款} other {取消}}。',
      pl: 'Paczka {reference} jest już {status, select, paid {wypłacona} other {anulowana}}.',
    },
    nextStep: messages.seeBatches,
  },
  batchOpen: {
    code: 'batch_open',
    status: 409,
    reason: {
      en: 'Batch {reference} already waits for payment.',
      zh: '批次 {reference} 已经是待付款状态。',
      pl: 'Paczka {reference} już czeka na wypłatę.',
    },
    nextStep: messages.seeBatches,
  },
  noneLeft: {
    code: 'nothing_to_pay',
    status: 409,
    reason: {
      en: 'None of the claims of batch {reference} is still approved and in no other batch.',
      zh: '批次 {reference} 中已没有仍为已批准且未进入其他批次的报销单。',
      pl: 'Żaden wniosek z paczki {reference} nie jest już zaakceptowany i wolny.',
    },
    nextStep: messages.seeBatches,
  },
});
