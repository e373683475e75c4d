import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  profile: { en: 'Profile', zh: '个人资料', pl: 'Profil' },
  ownProfile: { en: 'My profile', zh: '我的资料', pl: 'Mój profil' },
  about: { en: 'About', zh: '查询内容', pl: 'Czego dotyczy' },
  preferredName: { en: 'Preferred name', zh: '常用名', pl: 'Preferowane imię' },
  address: { en: 'Home address', zh: '家庭住址', pl: 'Adres domowy' },
  emergencyContact: {
    en: 'Emergency contact (name and phone)',
    zh: '紧急联系人（姓名和电话）',
    pl: 'Kontakt alarmowy (osoba i telefon)',
  },
  service: { en: 'Length of service', zh: '司龄', pl: 'Staż w firmie' },
  hours: { en: 'Working hours', zh: '工作时间', pl: 'Godziny pracy' },
  contact: { en: 'Contact details', zh: '联系方式', pl: 'Dane kontaktowe' },
  post: { en: 'Post', zh: '岗位', pl: 'Stanowisko i dział' },
  notSet: { en: 'Not given', zh: '未填写', pl: 'Nie podano' },
  removed: { en: 'Removed', zh: '删除', pl: 'Usunięto' },
  thisWeek: { en: 'This week', zh: '本周排班', pl: 'Ten tydzień' },
  letter: { en: 'Employment letter', zh: '在职证明', pl: 'Zaświadczenie o zatrudnieniu' },
  changeProfile: {
    en: 'Change preferred name or phone',
    zh: '修改常用名或电话',
    pl: 'Zmień preferowane imię lub telefon',
  },
  changePrivate: {
    en: 'Change address or emergency contact',
    zh: '修改住址或紧急联系人',
    pl: 'Zmień adres lub kontakt alarmowy',
  },
  editPrivate: {
    en: 'Edit address and emergency contact',
    zh: '编辑住址和紧急联系人',
    pl: 'Edytuj adres i kontakt alarmowy',
  },
  openForm: { en: 'Open the form', zh: '打开表单', pl: 'Otwórz formularz' },
  staffNumberIs: {
    en: '{own, select, true {Your staff number} other {The staff number of {name}}} is {staffNumber}.',
    zh: '{own, select, true {你} other {{name}}}的工号是 {staffNumber}。',
    pl: '{own, select, true {Twój numer pracownika to} other {{name} ma numer pracownika}} {staffNumber}.',
  },
  postIs: {
    en: '{own, select, true {Your job title} other {The job title of {name}}} is {title}, in the {department} department of the {office} office.',
    zh: '{own, select, true {你} other {{name}}}的职位是 {title}，部门是 {department}，办公地点是 {office}。',
    pl: '{own, select, true {Twoje stanowisko} other {{name} – stanowisko}}: {title}. Dział: {department}, biuro: {office}.',
  },
  started: {
    en: '{own, select, true {You} other {{name}}} started on {date}.',
    zh: '{own, select, true {你} other {{name}}}的入职日期是{date}。',
    pl: '{own, select, true {Twój pierwszy dzień pracy} other {{name} – pierwszy dzień pracy}}: {date}.',
  },
  starts: {
    en: '{own, select, true {You start} other {{name} starts}} on {date}.',
    zh: '{own, select, true {你} other {{name}}}将于{date}入职。',
    pl: '{own, select, true {Zaczynasz} other {{name} zaczyna}} pracę {date}.',
  },
  served: {
    en: '{own, select, true {You have} other {{name} has}} been here for {length}.',
    zh: '{own, select, true {你} other {{name}}}已入职 {length}。',
    pl: '{own, select, true {Twój staż w firmie} other {{name} – staż w firmie}}: {length}.',
  },
  earlierSpell: {
    en: 'That leaves out earlier employment here, which began on {date}.',
    zh: '此前还有任职经历（始于{date}），未计算在内。',
    pl: 'Nie wliczono wcześniejszego zatrudnienia, które zaczęło się {date}.',
  },
  lastDayIs: {
    en: 'The last day on record is {date}.',
    zh: '登记的最后工作日是{date}。',
    pl: 'Ostatni dzień pracy: {date}.',
  },
  years: {
    en: '{count, plural, one {# year} other {# years}}',
    zh: '{count, number} 年',
    pl: '{count, plural, one {# rok} few {# lata} other {# lat}}',
  },
  months: {
    en: '{count, plural, one {# month} other {# months}}',
    zh: '{count, number} 个月',
    pl: '{count, plural, one {# miesiąc} few {# miesiące} other {# miesięcy}}',
  },
  days: {
    en: '{count, plural, =0 {less than a day} one {# day} other {# days}}',
    zh: '{count, plural, =0 {不到 1 天} other {# 天}}',
    pl: '{count, plural, =0 {niecały dzień} one {# dzień} other {# dni}}',
  },
  both: { en: '{first} and {second}', zh: '{first} {second}', pl: '{first} i {second}' },
  week: {
    en: '{week} ({hours} hours a week)',
    zh: '{week}（每周 {hours} 小时）',
    pl: '{week} ({hours} godz. tygodniowo)',
  },
  hoursAre: {
    en: '{own, select, true {Your usual hours} other {The usual hours of {name}}} are {week}.',
    zh: '{own, select, true {你} other {{name}}}的常规工作时间是{week}。',
    pl: '{own, select, true {Twoje stałe godziny pracy} other {{name} – stałe godziny pracy}}: {week}.',
  },
  contactIs: {
    en: '{own, select, true {The directory has you as} other {The directory has}} {name}, {email}, with {hasPhone, select, true {the phone number {phone}} other {no phone number}}.',
    zh: '通讯录中{own, select, true {你的信息} other {的信息}}：{name}，{email}，{hasPhone, select, true {电话 {phone}} other {未填写电话}}。',
    pl: '{own, select, true {Twój wpis} other {Wpis}} w katalogu: {name}, {email}, {hasPhone, select, true {telefon {phone}} other {bez numeru telefonu}}.',
  },
  notInDirectory: {
    en: 'A colleague’s start date and hours are shown only to them, their managers and HR.',
    zh: '同事的入职日期和工作时间仅本人、其上级和人事部门可见。',
    pl: 'Datę zatrudnienia i godziny pracy widzą tylko dana osoba, jej przełożeni i kadry.',
  },
  profileSaved: {
    en: '{preview, select, true {Save this to the directory?} other {The directory entry of {name} is saved.}}',
    zh: '{preview, select, true {要保存到通讯录吗？} other {{name}的通讯录信息已保存。}}',
    pl: '{preview, select, true {Zapisać to w katalogu?} other {Zapisano wpis w katalogu: {name}.}}',
  },
  sameProfile: {
    en: 'This is what is saved already. Edit it, or say “my phone number is …” or “call me …”.',
    zh: '这与已保存的信息相同。请编辑，或者说“我的电话是……”或“叫我……”。',
    pl: 'Takie dane są już zapisane. Edytuj je albo napisz „mój numer telefonu to …” lub „mów mi …”.',
  },
  seenByAll: {
    en: 'All colleagues see these in the staff directory. Payslips and letters keep the name on record, which HR changes.',
    zh: '所有同事都能在通讯录中看到这些信息。工资条和证明仍使用档案中的姓名，该姓名由人事部门修改。',
    pl: 'Wszyscy widzą te dane w katalogu pracowników. Na paskach i zaświadczeniach zostaje imię i nazwisko z kartoteki, które zmieniają kadry.',
  },
  changedByHr: {
    en: 'HR changed your directory entry. Preferred name: {preferredName}. Phone: {phone}.',
    zh: '人事部门修改了你的通讯录信息。常用名：{preferredName}。电话：{phone}。',
    pl: 'Kadry zmieniły Twój wpis w katalogu. Preferowane imię: {preferredName}. Telefon: {phone}.',
  },
  privateSaved: {
    en: '{preview, select, true {Save this for you and HR only?} other {Your details are saved. Only you and HR see them.}}',
    zh: '{preview, select, true {要保存吗？仅你和人事部门可见。} other {信息已保存，仅你和人事部门可见。}}',
    pl: '{preview, select, true {Zapisać to tylko dla Ciebie i kadr?} other {Dane zapisane. Widzisz je tylko Ty i kadry.}}',
  },
  seenByHr: {
    en: '{own, select, true {Only you and HR see these.} other {Only {name} and HR see these.}}',
    zh: '仅{own, select, true {你} other {{name}}}和人事部门可见。',
    pl: '{own, select, true {Te dane widzisz tylko Ty i kadry.} other {Te dane widzą tylko {name} i kadry.}}',
  },
  changed: { en: 'Changed', zh: '已修改', pl: 'Zmieniono' },
  unchanged: { en: 'Unchanged', zh: '不变', pl: 'Bez zmian' },
});
