import { defineMessages } from '@atrium/messages';

export const text = defineMessages({
  title: { en: 'Connect an app', zh: '连接应用', pl: 'Połącz aplikację' },
  asks: {
    en: '“{client}” wants to use Atrium as {email}.',
    zh: '“{client}”请求以 {email} 的身份使用 Atrium。',
    pl: 'Aplikacja „{client}” chce korzystać z Atrium jako {email}.',
  },
  unknown: {
    en: 'The app chose this name itself. Go on only if you have just started to connect it.',
    zh: '此名称由应用自行提供。仅当连接是你刚刚发起的，才继续操作。',
    pl: 'Tę nazwę aplikacja podała sama. Kontynuuj tylko wtedy, gdy właśnie ją podłączasz.',
  },
  goesTo: {
    en: 'The access goes to {place}.',
    zh: '访问权限将授予 {place}。',
    pl: 'Dostęp otrzyma {place}.',
  },
  goesHere: {
    en: 'The access goes to a program on this computer.',
    zh: '访问权限将授予这台电脑上的程序。',
    pl: 'Dostęp otrzyma program na tym komputerze.',
  },
  onlyDepartment: {
    en: 'It is for one department: {department}.',
    zh: '仅限一个部门：{department}。',
    pl: 'Dotyczy jednego działu: {department}.',
  },
  may: { en: 'What it may do', zh: '它可以做什么', pl: 'Co może robić' },
  read: { en: 'Read what you can see', zh: '读取你能看到的内容', pl: 'Czytać to, co widzisz' },
  readNote: {
    en: 'Your pay is left out. What it reads goes to its own AI model.',
    zh: '不含你的薪资。读取的内容会发送给它自己的 AI 模型。',
    pl: 'Bez Twojego wynagrodzenia. Odczytane dane trafiają do jej własnego modelu AI.',
  },
  write: { en: 'Make changes as you', zh: '以你的身份进行更改', pl: 'Wprowadzać zmiany w Twoim imieniu' },
  writeNote: {
    en: 'Such as bookings and requests. Atrium will not ask you first; that is up to the app.',
    zh: '例如预订和申请。Atrium 不会事先向你确认，是否确认由该应用决定。',
    pl: 'Na przykład rezerwacje i wnioski. Atrium nie poprosi o potwierdzenie; zależy to od aplikacji.',
  },
  pay: { en: 'Read pay data', zh: '读取薪资数据', pl: 'Czytać dane płacowe' },
  payNote: {
    en: 'Payslips and their figures will reach the app and its AI provider.',
    zh: '工资单及其金额会发送给该应用及其 AI 服务商。',
    pl: 'Paski płacowe i ich kwoty trafią do aplikacji i jej dostawcy AI.',
  },
  approve: { en: 'Approve and reject requests', zh: '批准或驳回申请', pl: 'Zatwierdzać i odrzucać wnioski' },
  approveNote: {
    en: 'It decides other people’s requests in your name, which includes making changes.',
    zh: '它将以你的名义审批他人的申请，因此也包含更改权限。',
    pl: 'Rozpatruje cudze wnioski w Twoim imieniu, co obejmuje wprowadzanie zmian.',
  },
  allow: { en: 'Allow', zh: '允许', pl: 'Zezwól' },
  deny: { en: 'Deny', zh: '拒绝', pl: 'Odmów' },
  later: {
    en: 'You can disconnect it at any time in the console, under Connected apps.',
    zh: '你可以随时在控制台的“已连接的应用”中断开连接。',
    pl: 'Możesz ją w każdej chwili odłączyć w konsoli, na stronie Połączone aplikacje.',
  },
  answered: {
    en: 'Your answer has gone to the app. You can close this page.',
    zh: '你的选择已发送给该应用，可以关闭此页面。',
    pl: 'Twoja odpowiedź trafiła do aplikacji. Możesz zamknąć tę stronę.',
  },
});
