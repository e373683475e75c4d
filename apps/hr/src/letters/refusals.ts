import { defineRefusals } from '@atrium/mcp-kit';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  hasLeft: {
    code: 'not_employed',
    status: 409,
    reason: {
      en: 'Your employment has ended, so no letter can confirm it.',
      zh: '你已离职，无法开具在职证明。',
      pl: 'Twoje zatrudnienie się zakończyło, więc nie można go zaświadczyć.',
    },
    nextStep: {
      en: 'Ask HR for a record of your past employment.',
      zh: '请向人事部门申请离职证明。',
      pl: 'Poproś kadry o świadectwo pracy.',
    },
  },
  noPayslip: {
    code: 'payslip_not_found',
    status: 404,
    reason: {
      en: 'A letter takes your pay from your payslips, and none has been published since your first day.',
      zh: '证明中的收入取自工资条，而你入职以来还没有已发布的工资条。',
      pl: 'Zarobki w zaświadczeniu pochodzą z pasków płacowych, a od Twojego pierwszego dnia nie opublikowano żadnego.',
    },
    nextStep: {
      en: 'Take a letter without pay, or ask HR to confirm your agreed salary.',
      zh: '可以开具不含收入的证明，或请人事部门证明约定薪资。',
      pl: 'Pobierz zaświadczenie bez zarobków albo poproś kadry o potwierdzenie stawki z umowy.',
    },
  },
  figureInPurpose: {
    code: 'invalid_purpose',
    reason: {
      en: 'A purpose cannot hold an amount or a long number.',
      zh: '用途中不能包含金额或较长的数字。',
      pl: 'Cel nie może zawierać kwoty ani długiej liczby.',
    },
    nextStep: {
      en: 'Say only what the letter is for, such as “a visa application”. For other wording, ask HR.',
      zh: '只需写明用途，例如“申请签证”。如需其他内容，请联系人事部门。',
      pl: 'Napisz tylko, do czego służy zaświadczenie, np. „wniosek wizowy”. O inną treść poproś kadry.',
    },
  },
  tooMany: {
    code: 'too_many_letters',
    status: 409,
    reason: {
      en: 'You have asked for {most, number} different letters within a day.',
      zh: '你在一天内已申请了 {most, number} 份不同的证明。',
      pl: 'W ciągu doby przygotowano dla Ciebie już {most, number} różnych zaświadczeń.',
    },
    nextStep: {
      en: 'Use one of those, or ask again tomorrow.',
      zh: '请使用其中一份，或明天再申请。',
      pl: 'Użyj jednego z nich albo poproś ponownie jutro.',
    },
  },
  unknownPlaceholder: {
    code: 'invalid_template',
    reason: {
      en: '“{part}” cannot use {placeholder}.',
      zh: '“{part}”中不能使用 {placeholder}。',
      pl: 'W części „{part}” nie można użyć {placeholder}.',
    },
    nextStep: { en: 'It can use {known}.', zh: '可以使用：{known}。', pl: 'Dozwolone pola: {known}.' },
  },
  strayBrace: {
    code: 'invalid_template',
    reason: {
      en: '“{part}” has a brace that belongs to no placeholder, near “{near}”.',
      zh: '“{part}”在“{near}”附近有不成对的花括号。',
      pl: 'W części „{part}” jest nawias klamrowy bez pary, przy „{near}”.',
    },
    nextStep: {
      en: 'Write a placeholder like {example}.',
      zh: '占位符应写成 {example} 的形式。',
      pl: 'Pole zapisuje się tak: {example}.',
    },
  },
  missingPlaceholder: {
    code: 'invalid_template',
    reason: {
      en: '“{part}” must hold {placeholder}.',
      zh: '“{part}”中必须包含 {placeholder}。',
      pl: 'Część „{part}” musi zawierać {placeholder}.',
    },
    nextStep: {
      en: 'Add it, since without it the letter would mislead.',
      zh: '请补上，否则证明的内容会产生误导。',
      pl: 'Dodaj je, bo inaczej zaświadczenie wprowadzałoby w błąd.',
    },
  },
  isDefault: {
    code: 'nothing_to_change',
    status: 409,
    reason: {
      en: 'This template is the default already.',
      zh: '该模板已是默认内容。',
      pl: 'Ten wzór jest już domyślny.',
    },
    nextStep: { en: 'Nothing needs to change.', zh: '无需更改。', pl: 'Nie trzeba niczego zmieniać.' },
  },
  letterheadExists: {
    code: 'already_exists',
    status: 409,
    reason: {
      en: 'There is a letterhead for that already: {company}.',
      zh: '已有对应的信头：{company}。',
      pl: 'Taki nagłówek już istnieje: {company}.',
    },
    nextStep: messages.editIt,
  },
});
