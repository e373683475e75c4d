import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  unknownQueue: {
    code: 'unknown_queue',
    status: 404,
    reason: {
      en: 'There is no queue “{queue}” that takes requests.',
      zh: '没有名为“{queue}”的可用队列。',
      pl: 'Nie ma kolejki „{queue}”, która przyjmuje zgłoszenia.',
    },
    nextStep: { en: 'The queues are {known}.', zh: '现有队列：{known}。', pl: 'Dostępne kolejki: {known}.' },
  },
  onlyHr: {
    code: 'forbidden',
    status: 403,
    reason: {
      en: 'Only HR manages a queue that HR handles.',
      zh: '由人事部处理的队列只能由人事部管理。',
      pl: 'Kolejką obsługiwaną przez kadry zarządzają tylko kadry.',
    },
    nextStep: { en: 'Ask someone in HR.', zh: '请联系人事部。', pl: 'Poproś kogoś z kadr.' },
  },
  onlyAdmin: {
    code: 'forbidden',
    status: 403,
    reason: {
      en: 'Only an admin manages a queue that HR does not handle.',
      zh: '不由人事部处理的队列只能由管理员管理。',
      pl: 'Kolejką, której nie obsługują kadry, zarządza tylko administrator.',
    },
    nextStep: { en: 'Ask an admin.', zh: '请联系管理员。', pl: 'Poproś administratora.' },
  },
  builtIn: {
    code: 'built_in_queue',
    reason: {
      en: 'The queues HR, IT and Facilities always take requests, and HR always handles its own.',
      zh: '人事部、IT 支持和行政部这三个队列始终受理工单，人事部队列始终由人事部处理。',
      pl: 'Kolejki Kadry, IT i Administracja biura zawsze przyjmują zgłoszenia, a kadry zawsze obsługują swoją.',
    },
    nextStep: {
      en: 'You can change their names, descriptions, named handlers and hours.',
      zh: '你可以修改它们的名称、受理范围、指定处理人和时间。',
      pl: 'Możesz zmienić ich nazwy, opisy, wskazane osoby i godziny.',
    },
  },
  nameTaken: {
    code: 'name_taken',
    status: 409,
    reason: {
      en: 'There is already a queue “{name}”.',
      zh: '已经有名为“{name}”的队列。',
      pl: 'Kolejka „{name}” już istnieje.',
    },
    nextStep: { en: 'Choose another name.', zh: '请换一个名称。', pl: 'Wybierz inną nazwę.' },
  },
  undescribed: {
    code: 'queue_undescribed',
    reason: {
      en: 'A queue needs a name, and a description by which requests find it.',
      zh: '队列需要名称，以及用于分派工单的受理范围。',
      pl: 'Kolejka musi mieć nazwę i opis, według którego trafiają do niej zgłoszenia.',
    },
    nextStep: { en: 'Give both.', zh: '请填写这两项。', pl: 'Podaj jedno i drugie.' },
  },
  nobodyHandles: {
    code: 'no_handlers',
    reason: {
      en: 'Nobody would handle this queue.',
      zh: '该队列将无人处理。',
      pl: 'Nikt nie obsługiwałby tej kolejki.',
    },
    nextStep: {
      en: 'Give it a role, or name a handler.',
      zh: '请指定角色或处理人。',
      pl: 'Wybierz rolę albo wskaż osobę.',
    },
  },
  shortDay: {
    code: 'invalid_hours',
    reason: {
      en: 'The working day must end at least an hour after it starts.',
      zh: '下班时间必须比上班时间至少晚一小时。',
      pl: 'Dzień pracy musi się kończyć co najmniej godzinę po rozpoczęciu.',
    },
    nextStep: { en: 'Correct the times.', zh: '请更正时间。', pl: 'Popraw godziny.' },
  },
  inUse: {
    code: 'queue_in_use',
    status: 409,
    reason: {
      en: 'This queue has had requests, and their history names it.',
      zh: '该队列受理过工单，工单记录中仍会用到它。',
      pl: 'Ta kolejka miała zgłoszenia i występuje w ich historii.',
    },
    nextStep: {
      en: 'Edit it so that it takes no new requests.',
      zh: '请将它设为不再受理新工单。',
      pl: 'Ustaw w niej, że nie przyjmuje nowych zgłoszeń.',
    },
  },
});
