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
  listed: {
    en: '{count, plural, =0 {There are no questions.} one {Here is # question.} other {Here are # questions.}}',
    zh: '{count, plural, =0 {没有问题。} other {以下是 # 个问题。}}',
    pl: '{count, plural, =0 {Nie ma pytań.} one {Oto # pytanie.} few {Oto # pytania.} other {Oto # pytań.}}',
  },
  correctAnswer: { en: 'Correct the answer', zh: '更正答复', pl: 'Popraw odpowiedź' },
  correction: { en: 'Replaces the earlier answer', zh: '替换原答复', pl: 'Zastępuje wcześniejszą odpowiedź' },
});
