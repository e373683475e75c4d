import { defineRefusals } from '@atrium/mcp-kit';

// None quotes an address or a contact, since a model is told the reason of a refusal.
export const refuse = defineRefusals({
  badPhone: {
    code: 'invalid_phone',
    reason: {
      en: 'That is not a phone number.',
      zh: '这不是有效的电话号码。',
      pl: 'To nie jest numer telefonu.',
    },
    nextStep: {
      en: 'Give one number of 3 to 15 digits, such as +44 20 7946 0018. An extension may follow “ext”.',
      zh: '请填写一个 3 至 15 位的号码，例如 +86 21 5555 0100。分机号可写在“转”之后。',
      pl: 'Podaj jeden numer od 3 do 15 cyfr, np. +48 22 555 01 00. Numer wewnętrzny dopisz po „wew.”.',
    },
  },
  badName: {
    code: 'invalid_name',
    reason: {
      en: 'A preferred name has only letters, spaces, hyphens, full stops and apostrophes.',
      zh: '常用名只能包含文字、空格、连字符、句点和撇号。',
      pl: 'Preferowane imię może mieć tylko litery, spacje, łączniki, kropki i apostrofy.',
    },
    nextStep: {
      en: 'Write it as colleagues should say it.',
      zh: '请填写你希望同事使用的称呼。',
      pl: 'Wpisz je tak, jak mają się do Ciebie zwracać.',
    },
  },
  nameOfAnother: {
    code: 'name_taken',
    status: 409,
    reason: {
      en: '“{name}” is the full name of a colleague.',
      zh: '“{name}”是一位同事的全名。',
      pl: '„{name}” to imię i nazwisko innej osoby w firmie.',
    },
    nextStep: {
      en: 'Choose one that will not be mistaken for theirs, such as a first name alone.',
      zh: '请换一个不会与对方混淆的称呼。',
      pl: 'Wybierz takie, którego nikt z nią nie pomyli, np. samo imię.',
    },
  },
  nothingGiven: {
    code: 'nothing_to_change',
    reason: {
      en: 'That gives no new address or emergency contact.',
      zh: '没有提供新的住址或紧急联系人。',
      pl: 'Nie podano nowego adresu ani kontaktu alarmowego.',
    },
    nextStep: {
      en: 'Enter it in the form, which keeps it out of this conversation.',
      zh: '请在表单中填写，内容不会进入这段对话。',
      pl: 'Wpisz to w formularzu, dzięki czemu nie trafi do tej rozmowy.',
    },
  },
  contactNeedsBoth: {
    code: 'invalid_contact',
    reason: {
      en: 'An emergency contact needs both a name and a phone number.',
      zh: '紧急联系人需要同时填写姓名和电话。',
      pl: 'Kontakt alarmowy wymaga i osoby, i numeru telefonu.',
    },
    nextStep: {
      en: 'Write, for example, “Anna Sample (sister), +44 7700 900123”.',
      zh: '例如：“示例芳（姐姐），138 0000 0000”。',
      pl: 'Napisz na przykład „Anna Przykład (siostra), +48 600 000 000”.',
    },
  },
});
