import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  notLookedUp: {
    en: 'That answer was not looked up in the company’s records, so do not rely on it.',
    zh: '以上回答没有查询公司的记录，请勿以此为准。',
    pl: 'Ta odpowiedź nie została sprawdzona w danych firmy, więc nie polegaj na niej.',
  },
  modelDown: {
    en: 'The language model is unavailable right now.',
    zh: '语言模型目前不可用。',
    pl: 'Model językowy jest teraz niedostępny.',
  },
  modelSlow: {
    en: 'The language model took too long to answer.',
    zh: '语言模型响应超时。',
    pl: 'Model językowy nie odpowiedział na czas.',
  },
  modelStarting: {
    en: 'The language model is not ready yet.',
    zh: '语言模型尚未就绪。',
    pl: 'Model językowy nie jest jeszcze gotowy.',
  },
  budgetSpent: {
    en: 'You have used up today’s allowance for the language model, so until tomorrow I work without it.',
    zh: '你今天的语言模型用量已达上限，明天之前我将不借助模型为你服务。',
    pl: 'Twój dzisiejszy limit korzystania z modelu językowego został wyczerpany, więc do jutra działam bez niego.',
  },
  noAnswer: {
    en: 'I could not work that out. Please try again in other words, or use a form.',
    zh: '我没能处理这个请求。请换种说法再试，或使用表单。',
    pl: 'Nie udało mi się tego załatwić. Spróbuj ująć to inaczej albo użyj formularza.',
  },
  tooManySteps: {
    en: 'I could not finish that within my limit of steps. Please ask for one thing at a time.',
    zh: '步骤已达上限，我没能完成这个请求。请一次只提一件事。',
    pl: 'Nie udało mi się skończyć w limicie kroków. Poproś o jedną rzecz naraz.',
  },
  restUnanswered: {
    en: 'If you asked for anything besides this, please ask for it again.',
    zh: '如果你还提了其他请求，请再说一次。',
    pl: 'Jeśli prośba obejmowała coś jeszcze, poproś o to ponownie.',
  },
  nothingChangedNow: {
    en: 'Nothing was changed by this message.',
    zh: '这条消息没有做任何更改。',
    pl: 'Nic nie zostało zmienione w wyniku tej wiadomości.',
  },
  unknownTool: {
    en: 'There is no such tool.',
    zh: '没有这个工具。',
    pl: 'Nie ma takiego narzędzia.',
  },
  brokenArguments: {
    en: 'The arguments were not a complete JSON object.',
    zh: '参数不是完整的 JSON 对象。',
    pl: 'Argumenty nie były kompletnym obiektem JSON.',
  },
});
