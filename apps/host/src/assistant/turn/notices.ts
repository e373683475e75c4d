import { defineMessages } from '@atrium/messages';

/** What the host itself says in a reply, beside what servers and stored actions say. */
export const notices = defineMessages({
  nothingWaits: {
    en: 'Nothing is waiting for your answer.',
    zh: '目前没有等待你确认的操作。',
    pl: 'Nic nie czeka na Twoją odpowiedź.',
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
  greeting: {
    en: 'Hello! Tell me what you need, or start with one of these. Ask “what can you do?” for the whole list.',
    zh: '你好！请告诉我你需要什么，或从下面选一项。问“你能做什么”可以查看完整列表。',
    pl: 'Cześć! Napisz, czego potrzebujesz, albo wybierz coś poniżej. Całą listę zobaczysz, pytając „co potrafisz?”.',
  },
  thanks: {
    en: 'Any time. Just ask if you need anything else.',
    zh: '不客气，有需要随时找我。',
    pl: 'Nie ma sprawy. Pisz, gdy będziesz czegoś potrzebować.',
  },
  help: {
    en: 'Here is what I can do for you. Ask in your own words; nothing changes until you confirm it.',
    zh: '以下是我能为你做的事。用你自己的话说就行；在你确认之前不会有任何更改。',
    pl: 'Oto, w czym mogę pomóc. Pisz własnymi słowami; nic się nie zmieni, dopóki tego nie potwierdzisz.',
  },
  quoted: { en: '“{label}”', zh: '“{label}”', pl: '„{label}”' },
  lastResorts: {
    en: 'You can also try {titles}.',
    zh: '你也可以试试{titles}。',
    pl: 'Możesz też skorzystać z opcji {titles}.',
  },
  noneFits: {
    en: '{title}: I found nothing that fits what you said.',
    zh: '{title}：没有找到符合你描述的记录。',
    pl: '{title}: nie widzę niczego, co pasuje do tego opisu.',
  },
  nothingTakesFiles: {
    en: 'None of your tools takes a file.',
    zh: '目前没有可以处理该文件的功能。',
    pl: 'Nie mam narzędzia, które przyjęłoby ten plik.',
  },
  whichRecord: {
    en: 'Which one is the file for?',
    zh: '这个文件要添加到哪一项？',
    pl: 'Do której pozycji dołączyć ten plik?',
  },
  noRecordTakesIt: {
    en: 'There is nothing to which the file can still be added.',
    zh: '没有还能添加该文件的记录。',
    pl: 'Nie ma pozycji, do której można jeszcze dołączyć ten plik.',
  },
  askSeparately: {
    en: 'I dealt only with the attachment. Please ask for “{title}” separately.',
    zh: '我只处理了附件。“{title}”请单独提出。',
    pl: 'Ta odpowiedź dotyczy tylko załącznika. O „{title}” poproś osobno.',
  },
  shownPrivately: {
    en: '{title}: shown here, and only to you.',
    zh: '{title}：如下所示，仅你本人可见。',
    pl: '{title}: poniżej, widoczne tylko dla Ciebie.',
  },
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
  replaces: {
    en: 'This replaces the earlier proposal.',
    zh: '这将取代之前的操作。',
    pl: 'To zastępuje poprzednią propozycję.',
  },
  tooLate: {
    en: 'That was already confirmed, so it can no longer be dropped or edited here.',
    zh: '该操作已经确认，无法在此放弃或修改。',
    pl: 'To zostało już potwierdzone, więc nie można tego tutaj wycofać ani zmienić.',
  },
  stillOpen: {
    en: 'The earlier proposal stays as it was.',
    zh: '之前的操作保持不变。',
    pl: 'Poprzednia propozycja pozostaje bez zmian.',
  },
  plan: {
    en: 'Please check these changes and confirm them together, or drop or edit any of them first. Nothing changes until you do.',
    zh: '请核对以下更改并一并确认，也可以先放弃或修改其中任何一项。确认前不会有任何更改。',
    pl: 'Sprawdź te zmiany i potwierdź je razem albo najpierw którąś wycofaj lub popraw. Do tego czasu nic się nie zmieni.',
  },
  askAgain: {
    en: 'From earlier, this still waits for your answer.',
    zh: '之前的操作仍在等待你的答复。',
    pl: 'To z wcześniejszej rozmowy nadal czeka na Twoją odpowiedź.',
  },
  planStopped: {
    en: 'The plan no longer holds as it was shown, so I did not start it.',
    zh: '该计划已与之前显示的不一致，因此没有开始执行。',
    pl: 'Plan nie jest już aktualny w pokazanej postaci, więc nie został rozpoczęty.',
  },
  planUnchecked: {
    en: 'I could not check the whole plan again, so I did not start it.',
    zh: '无法重新核对整个计划，因此没有开始执行。',
    pl: 'Nie udało się ponownie sprawdzić całego planu, więc nie został rozpoczęty.',
  },
  notDone: {
    en: 'Not done: {title}.',
    zh: '未完成：{title}。',
    pl: 'Nie wykonano: {title}.',
  },
  lapsed: { en: 'It had expired.', zh: '该操作已过期。', pl: 'Propozycja wygasła.' },
  partlyDone: {
    en: '{undoes, plural, =0 {Only part of the plan was done.} other {Only part of the plan was done. If you do not want that part alone, you can undo it below.}}',
    zh: '{undoes, plural, =0 {计划只完成了一部分。} other {计划只完成了一部分。如果不想单独保留这部分，可以在下方撤销。}}',
    pl: '{undoes, plural, =0 {Wykonano tylko część planu.} other {Wykonano tylko część planu. Jeśli sama ta część Ci nie odpowiada, możesz ją cofnąć poniżej.}}',
  },
  planDropped: {
    en: 'The proposals were dropped. Nothing was changed.',
    zh: '已放弃这些操作，没有做任何更改。',
    pl: 'Propozycje zostały wycofane. Nic nie zostało zmienione.',
  },
});
