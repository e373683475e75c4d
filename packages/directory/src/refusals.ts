import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  ambiguousEmployee: {
    code: 'ambiguous_employee',
    reason: {
      en: '“{query}” fits several people: {people}.',
      zh: '有多人符合“{query}”：{people}。',
      pl: 'Do „{query}” pasuje kilka osób: {people}.',
    },
    nextStep: {
      en: 'Pick one, or give a full name, email or staff number.',
      zh: '请选择一位，或提供全名、邮箱或工号。',
      pl: 'Wybierz jedną z nich albo podaj imię i nazwisko, e-mail lub numer pracownika.',
    },
  },
  employeeNotFound: {
    code: 'employee_not_found',
    status: 404,
    reason: {
      en: 'I found no colleague by “{query}”.',
      zh: '找不到与“{query}”匹配的同事。',
      pl: 'Nie znaleziono nikogo pasującego do „{query}”.',
    },
    nextStep: {
      en: 'Check the spelling, or give an email or a staff number.',
      zh: '请检查拼写，或提供邮箱或工号。',
      pl: 'Sprawdź pisownię albo podaj e-mail lub numer pracownika.',
    },
  },
  employeeNotKnown: {
    code: 'employee_not_known',
    status: 409,
    reason: {
      en: 'Your employee record has not arrived from HR yet.',
      zh: '你的员工档案还没有从人事系统同步过来。',
      pl: 'Twoje dane nie dotarły jeszcze z działu kadr.',
    },
    nextStep: {
      en: 'Try again in a minute, and tell an administrator if it goes on.',
      zh: '请稍后再试；如果一直这样，请联系管理员。',
      pl: 'Spróbuj za minutę, a jeśli to nie pomoże, napisz do administratora.',
    },
  },
});
