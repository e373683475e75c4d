import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  privateArguments: {
    en: 'This form holds private figures, which a conversation must not keep. Use it in the console.',
    zh: '这个表单含有私密数据，不能保存在对话中。请在控制台中使用。',
    pl: 'Ten formularz zawiera poufne kwoty, których nie wolno zapisywać w rozmowie. Użyj go w konsoli.',
  },
  empty: { en: 'The message is empty.', zh: '消息不能为空。', pl: 'Wiadomość jest pusta.' },
  tooLong: {
    en: 'A message can have at most {limit} characters.',
    zh: '每条消息最多 {limit} 个字符。',
    pl: 'Wiadomość może mieć najwyżej {limit} znaków.',
  },
  slowDown: {
    en: 'That is too many messages in one minute. Please try again in {seconds} s.',
    zh: '一分钟内的消息过多，请在 {seconds} 秒后再试。',
    pl: 'To za dużo wiadomości w ciągu minuty. Spróbuj ponownie za {seconds} s.',
  },
  nothingWaits: {
    en: 'Nothing is waiting for your answer.',
    zh: '目前没有等待你确认的操作。',
    pl: 'Nic nie czeka na Twoją odpowiedź.',
  },
  severalWait: {
    en: '{count} proposals are open, so please confirm or cancel each one by itself.',
    zh: '有 {count} 项操作待处理，请逐一确认或取消。',
    pl: 'Otwartych propozycji jest kilka ({count}), więc potwierdź lub anuluj każdą osobno.',
  },
  unsure: {
    en: "I'm not sure what you mean, and I can't look that up as it stands. Did you want one of these?",
    zh: '我不确定你的意思，暂时无法查询。你是想做以下哪一项吗？',
    pl: 'Nie wiem dokładnie, o co chodzi, więc nie mogę tego sprawdzić. Czy to któraś z tych rzeczy?',
  },
  notCovered: {
    en: "I can't look that up or do it for you. Here is some of what I can help with.",
    zh: '我无法查询或办理这件事。以下是我能帮忙的部分事项。',
    pl: 'Nie mogę tego sprawdzić ani załatwić. Oto przykłady spraw, w których pomogę.',
  },
  partNotUnderstood: {
    en: 'I did not understand “{part}”, and did nothing about it.',
    zh: '我没有理解“{part}”，因此未作处理。',
    pl: 'Nie rozumiem fragmentu „{part}”, więc został pominięty.',
  },
  formsOnly: {
    en: 'I cannot read messages right now, but the forms still work. Nothing was changed.',
    zh: '我现在无法理解消息，但表单仍可使用。没有做任何更改。',
    pl: 'Nie mogę teraz czytać wiadomości, ale formularze działają. Nic nie zostało zmienione.',
  },
});
