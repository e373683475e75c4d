import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  askHr: { en: 'Ask HR', zh: '向人事部提问', pl: 'Zapytaj dział kadr' },
  question: { en: 'Question', zh: '问题', pl: 'Pytanie' },
  answer: { en: 'Answer', zh: '答复', pl: 'Odpowiedź' },
  doAnswer: { en: 'Answer', zh: '答复', pl: 'Odpowiedz' },
  answerQuestion: { en: 'Answer a question', zh: '答复问题', pl: 'Odpowiedz na pytanie' },
  myQuestions: { en: 'My questions to HR', zh: '我向人事部提的问题', pl: 'Moje pytania do kadr' },
  staffQuestions: { en: 'Questions from staff', zh: '员工提问', pl: 'Pytania pracowników' },
  from: { en: 'From', zh: '提问人', pl: 'Od' },
  asked: { en: 'Asked', zh: '提问日期', pl: 'Data' },
  waiting: { en: 'Waiting for an answer', zh: '等待答复', pl: 'Czeka na odpowiedź' },
  whoSees: {
    en: 'HR sees your name and this question, and nothing else of the conversation.',
    zh: '人事部只会看到你的姓名和这个问题，看不到对话的其他内容。',
    pl: 'Dział kadr zobaczy Twoje imię i nazwisko oraz to pytanie, ale nie resztę rozmowy.',
  },
  propose: {
    en: 'Send this question to HR?',
    zh: '要把这个问题发给人事部吗？',
    pl: 'Wysłać to pytanie do działu kadr?',
  },
  sent: {
    en: 'Your question is with HR. You will be notified when they answer.',
    zh: '你的问题已转给人事部，答复后你会收到通知。',
    pl: 'Pytanie trafiło do działu kadr. Dostaniesz powiadomienie o odpowiedzi.',
  },
  asks: {
    en: '{name} asks HR: {question}',
    zh: '{name}向人事部提问：{question}',
    pl: '{name} pyta dział kadr: {question}',
  },
  proposeAnswer: {
    en: 'Send this answer to {name}?',
    zh: '要把这条答复发给{name}吗？',
    pl: 'Wysłać tę odpowiedź? Odbiorca: {name}.',
  },
  answered: {
    en: 'Your answer is on its way to {name}.',
    zh: '你的答复正在发给{name}。',
    pl: 'Odpowiedź jest w drodze. Odbiorca: {name}.',
  },
  hasAnswer: {
    en: 'HR answered your question “{question}”: {answer}',
    zh: '人事部答复了你的问题“{question}”：{answer}',
    pl: 'Odpowiedź działu kadr na pytanie „{question}”: {answer}',
  },
  wait: { en: 'Wait for HR to answer.', zh: '请等待人事部答复。', pl: 'Poczekaj na odpowiedź działu kadr.' },
  openAgain: { en: 'Open the list again.', zh: '请重新打开列表。', pl: 'Otwórz listę ponownie.' },
  listed: {
    en: '{count, plural, =0 {There are no questions.} one {Here is # question.} other {Here are # questions.}}',
    zh: '{count, plural, =0 {没有问题。} other {以下是 # 个问题。}}',
    pl: '{count, plural, =0 {Nie ma pytań.} one {Oto # pytanie.} few {Oto # pytania.} other {Oto # pytań.}}',
  },
  correctAnswer: { en: 'Correct the answer', zh: '更正答复', pl: 'Popraw odpowiedź' },
  correction: { en: 'Replaces the earlier answer', zh: '替换原答复', pl: 'Zastępuje wcześniejszą odpowiedź' },
  answerCorrected: {
    en: 'HR corrected its answer to your question “{question}”: {answer}',
    zh: '人事部更正了对你的问题“{question}”的答复：{answer}',
    pl: 'Dział kadr poprawił odpowiedź na pytanie „{question}”: {answer}',
  },
});
