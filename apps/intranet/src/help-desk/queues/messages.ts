import { defineMessages } from '@atrium/messages';

export const builtInNames = defineMessages({
  hr: { en: 'HR', zh: '人事部', pl: 'Kadry' },
  it: { en: 'IT', zh: 'IT 支持', pl: 'IT' },
  facilities: { en: 'Facilities', zh: '行政部', pl: 'Administracja biura' },
});

export const builtInDescriptions = defineMessages({
  hr: {
    en: 'Contracts, pay, leave, benefits, and whatever fits no other queue',
    zh: '合同、薪酬、休假、福利，以及不属于其他队列的事项',
    pl: 'Umowy, płace, urlopy, benefity i wszystko, co nie pasuje do innej kolejki',
  },
  it: {
    en: 'Computers, phones, accounts, software and the network',
    zh: '电脑、手机、账号、软件和网络',
    pl: 'Komputery, telefony, konta, programy i sieć',
  },
  facilities: {
    en: 'The building, furniture, badges, cleaning and supplies',
    zh: '办公楼、家具、门禁卡、保洁和办公用品',
    pl: 'Budynek, meble, karty dostępu, sprzątanie i zaopatrzenie',
  },
});

export const messages = defineMessages({
  queue: { en: 'Queue', zh: '队列', pl: 'Kolejka' },
  queues: { en: 'Help desk queues', zh: '服务台队列', pl: 'Kolejki zgłoszeń' },
  addQueue: { en: 'Add a queue', zh: '添加队列', pl: 'Dodaj kolejkę' },
  saveQueue: { en: 'Save the queue', zh: '保存队列', pl: 'Zapisz kolejkę' },
  removeQueue: { en: 'Remove the queue', zh: '删除队列', pl: 'Usuń kolejkę' },
  edit: { en: 'Edit', zh: '编辑', pl: 'Edytuj' },
  remove: { en: 'Remove', zh: '删除', pl: 'Usuń' },
  name: { en: 'Name', zh: '名称', pl: 'Nazwa' },
  description: { en: 'What belongs in it', zh: '受理范围', pl: 'Jakie sprawy tu trafiają' },
  role: { en: 'Role that handles it', zh: '负责的角色', pl: 'Rola, która ją obsługuje' },
  named: { en: 'Named handlers', zh: '指定处理人', pl: 'Wskazane osoby' },
  handlers: { en: 'Handled by', zh: '处理人', pl: 'Obsługa' },
  holders: {
    en: 'everyone with the role “{role}”',
    zh: '所有具有“{role}”角色的人',
    pl: 'wszyscy z rolą „{role}”',
  },
  answerHours: {
    en: 'Working hours to answer',
    zh: '答复时限（工作小时）',
    pl: 'Godziny robocze na odpowiedź',
  },
  opens: { en: 'Working day starts', zh: '上班时间', pl: 'Początek dnia pracy' },
  closes: { en: 'Working day ends', zh: '下班时间', pl: 'Koniec dnia pracy' },
  office: {
    en: 'By this office’s clock and holidays',
    zh: '按该办公室的时间和假日',
    pl: 'Według czasu i świąt biura',
  },
  due: { en: 'Answers within', zh: '答复时限', pl: 'Czas na odpowiedź' },
  within: {
    en: '{hours} h, counted {opens}–{closes} {office, select, none {where the asker works} other {in {office}}}',
    zh: '{hours} 小时，按{office, select, none {提问人所在地} other {{office}}} {opens}–{closes} 计',
    pl: '{hours} godz., liczone {opens}–{closes} {office, select, none {w biurze zgłaszającego} other {({office})}}',
  },
  retired: { en: 'Takes no new requests', zh: '不再受理新工单', pl: 'Nie przyjmuje nowych zgłoszeń' },
  readsAll: {
    en: 'Its handlers can read every request in this queue, old ones too.',
    zh: '处理人可以查看该队列中的所有工单，包括以前的工单。',
    pl: 'Osoby obsługujące kolejkę widzą wszystkie jej zgłoszenia, także starsze.',
  },
  nowHandles: {
    en: 'You now handle the help desk’s queue “{queue}”.',
    zh: '你现在是服务台“{queue}”队列的处理人。',
    pl: 'Od teraz obsługujesz kolejkę zgłoszeń „{queue}”.',
  },
  inbox: { en: 'Help desk inbox', zh: '服务台收件箱', pl: 'Skrzynka zgłoszeń' },
});
