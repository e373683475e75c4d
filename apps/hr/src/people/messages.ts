import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  employee: { en: 'Employee', zh: '员工', pl: 'Pracownik' },
  noRecord: {
    en: 'HR has no employee record for your account.',
    zh: '人事系统中没有你的员工档案。',
    pl: 'W kadrach nie ma kartoteki powiązanej z Twoim kontem.',
  },
  askHr: { en: 'Ask HR to add you.', zh: '请联系人事部门为你建档。', pl: 'Poproś kadry o jej założenie.' },
  notFound: {
    en: 'Nobody whose {records, select, pay {payslips} other {attendance and leave}} you may see matches “{query}”.',
    zh: '在你有权查看{records, select, pay {工资条} other {考勤和假期}}的人员中，没有找到“{query}”。',
    pl: 'Wśród osób, których {records, select, pay {paski płacowe} other {obecność i urlopy}} możesz przeglądać, nikt nie pasuje do „{query}”.',
  },
  whoSeesPay: {
    en: 'Check the name, email or staff number. A payslip is shown only to its owner and to HR.',
    zh: '请核对姓名、邮箱或工号。工资条仅本人和人事部门可见。',
    pl: 'Sprawdź nazwisko, e-mail lub numer pracownika. Pasek płacowy widzą tylko jego właściciel i kadry.',
  },
  whoSeesTime: {
    en: 'Check the name, email or staff number. These records are shown only to the person, their managers and HR.',
    zh: '请核对姓名、邮箱或工号。这些记录仅本人、其上级和人事部门可见。',
    pl: 'Sprawdź nazwisko, e-mail lub numer pracownika. Te dane widzą tylko dana osoba, jej przełożeni i kadry.',
  },
});
