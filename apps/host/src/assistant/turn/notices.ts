import { defineMessages } from '@atrium/messages';

/** What the host itself says in a reply, beside what servers and stored actions say. */
export const notices = defineMessages({
  nothingWaits: {
    en: 'Nothing is waiting for your answer.',
    zh: '目前没有等待你确认的操作。',
    pl: 'Nic nie czeka na Twoją odpowiedź.',
  },
  unsure: {
    en: "I'm not sure I understood, so I haven't looked anything up. Did you mean one of these?",
    zh: '我不太确定你的意思，所以还没有查询。你是想做以下哪一项吗？',
    pl: 'Nie mam pewności, czy dobrze rozumiem, więc niczego jeszcze nie sprawdzam. Czy chodzi o którąś z tych rzeczy?',
  },
  leftAlone: { en: 'All right.', zh: '好的。', pl: 'W porządku.' },
  nothingToUndo: {
    en: 'I see nothing in this conversation to take back. Tell me what you mean.',
    zh: '这段对话里没有可以撤销的内容。请告诉我你指的是哪一项。',
    pl: 'W tej rozmowie nie widzę niczego do cofnięcia. Napisz, o którą sprawę chodzi.',
  },
  whichStep: {
    en: 'Which of these should change? Name it, or edit it below.',
    zh: '要修改其中哪一项？请说明，或在下方直接编辑。',
    pl: 'Którą z tych pozycji zmienić? Nazwij ją albo popraw poniżej.',
  },
  concern: {
    en: 'I am sorry that you are facing this, and it was right to speak up. It deserves a person’s attention.',
    zh: '很抱歉你遇到了这样的事，说出来是对的。这件事值得有人认真对待。',
    pl: 'Przykro mi, że Cię to spotyka. Dobrze, że o tym piszesz. Tą sprawą powinien zająć się człowiek.',
  },
  crisis: {
    en: 'I am so sorry that things are this hard. If you or anyone else may be in danger, please call your local emergency number now, or turn to someone near you.',
    zh: '听到这些我很难过。如果你或他人可能有危险，请立即拨打当地急救电话，或向身边的人求助。',
    pl: 'Bardzo mi przykro, że jest tak ciężko. Jeśli Tobie lub komuś innemu może grozić niebezpieczeństwo, zadzwoń teraz pod lokalny numer alarmowy albo zwróć się do kogoś w pobliżu.',
  },
  maybeConcern: {
    en: 'That may be hard to bring up, so I have not acted on it. If something at work is wrong or weighs on you, I am sorry.',
    zh: '这件事可能不好开口，所以我没有做任何处理。如果工作中有事不对劲，或让你难受，我很抱歉。',
    pl: 'O takich sprawach bywa trudno mówić, więc niczego nie uruchamiam. Jeśli w pracy dzieje się coś złego albo coś Ci ciąży, przykro mi.',
  },
  reportOffered: {
    en: 'If you wish, you can make a confidential report, also without your name. You will see who reads it, and nothing is sent until you confirm.',
    zh: '如果你愿意，可以提交一份保密报告，也可以匿名。你会先看到谁能阅读，确认之前不会发送任何内容。',
    pl: 'Jeśli chcesz, możesz wysłać poufne zgłoszenie, także anonimowo. Zobaczysz, kto je przeczyta, a bez Twojego potwierdzenia nic nie zostanie wysłane.',
  },
  reportDrafted: {
    en: 'If you wish, I can send your words as a confidential report, also without your name. Below you see who would read it. Write more and I will add it, or just leave it unsent.',
    zh: '如果你愿意，我可以把你的话作为保密报告发出，也可以匿名。下方列出了能阅读的人。你可以继续补充，我会加进去；也可以不发送。',
    pl: 'Jeśli chcesz, wyślę Twoje słowa jako poufne zgłoszenie, także anonimowo. Poniżej widzisz, kto je przeczyta. Napisz więcej, a dopiszę to, albo po prostu go nie wysyłaj.',
  },
  noReports: {
    en: 'I cannot take a confidential report from you right now. Please turn to HR or to someone whom you trust.',
    zh: '我现在无法受理你的保密报告。请联系人事，或找一位你信任的人。',
    pl: 'Nie mogę teraz przyjąć od Ciebie poufnego zgłoszenia. Zwróć się do HR albo do kogoś, komu ufasz.',
  },
  reportTakesNoFile: {
    en: 'A report holds only words, so your file is not part of it. Keep it, and mention that you have it.',
    zh: '报告只能包含文字，所以不含你的文件。请保留好文件，并在报告中提及。',
    pl: 'Zgłoszenie zawiera tylko tekst, więc plik nie jest jego częścią. Zachowaj go i wspomnij, że go masz.',
  },
  mayAnswer: {
    en: 'This may already answer it. {answer}',
    zh: '以下内容也许已经能解答。{answer}',
    pl: 'To może już być odpowiedź. {answer}',
  },
  notCovered: {
    en: "I can't look that up or do it for you. Here is some of what I can help with.",
    zh: '我无法查询或办理这件事。以下是我能帮忙的部分事项。',
    pl: 'Nie mogę tego sprawdzić ani załatwić. Oto przykłady spraw, w których pomogę.',
  },
  partNotUsed: {
    en: 'I did not use “{part}”, and did nothing about it.',
    zh: '我没有用到“{part}”，也未就此作任何处理。',
    pl: 'Fragment „{part}” został pominięty.',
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
