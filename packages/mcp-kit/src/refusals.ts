import { defineRefusals } from './authoring/declared-refusals.js';
import { messages } from './messages.js';

export const refuse = defineRefusals({
  missingArguments: {
    code: 'missing_arguments',
    status: 400,
    reason: { en: 'Still needed: {fields}.', zh: '还需要：{fields}。', pl: 'Brakuje jeszcze: {fields}.' },
    nextStep: { en: 'Please add that.', zh: '请补充。', pl: 'Uzupełnij to.' },
  },
  idempotencyKeyReused: {
    code: 'idempotency_key_reused',
    status: 409,
    reason: {
      en: 'This idempotency key was already used with other arguments.',
      zh: '此幂等键已用于其他参数。',
      pl: 'Tego klucza idempotencji użyto już z innymi argumentami.',
    },
    nextStep: messages.useNewKey,
  },
  forbidden: {
    code: 'forbidden',
    status: 403,
    reason: messages.forbidden,
    nextStep: {
      en: 'Ask an administrator if you need it.',
      zh: '如有需要，请联系管理员。',
      pl: 'Jeśli tego potrzebujesz, napisz do administratora.',
    },
  },
  previewRequired: {
    code: 'preview_required',
    status: 409,
    reason: {
      en: 'This cannot be undone, so it needs a preview first.',
      zh: '此操作无法撤销，因此必须先预览。',
      pl: 'Tego nie można cofnąć, więc najpierw potrzebny jest podgląd.',
    },
    nextStep: {
      en: 'Make a dry run, and send its fingerprint with the call.',
      zh: '请先试运行，再带上其指纹发起调用。',
      pl: 'Wykonaj próbę i prześlij jej odcisk razem z wywołaniem.',
    },
  },
  termsChanged: {
    code: 'terms_changed',
    status: 409,
    reason: {
      en: 'The details have changed since you saw them.',
      zh: '在你查看之后，相关内容已发生变化。',
      pl: 'Szczegóły zmieniły się od chwili ich wyświetlenia.',
    },
    nextStep: {
      en: 'Check them again before you confirm.',
      zh: '请重新核对后再确认。',
      pl: 'Sprawdź je ponownie przed potwierdzeniem.',
    },
  },
  unknownFile: {
    code: 'unknown_file',
    status: 404,
    reason: {
      en: 'You have uploaded no such file.',
      zh: '找不到你上传的该文件。',
      pl: 'Nie ma takiego pliku wśród przesłanych przez Ciebie.',
    },
    nextStep: { en: 'Attach it again.', zh: '请重新上传。', pl: 'Dołącz go ponownie.' },
  },
  insufficientScope: {
    code: 'insufficient_scope',
    status: 403,
    reason: {
      en: 'This token was not granted: {scopes}.',
      zh: '此令牌未被授予以下权限：{scopes}。',
      pl: 'Ten token nie ma uprawnień: {scopes}.',
    },
    nextStep: {
      en: 'Do it in Atrium itself, or use a token that has them.',
      zh: '请直接在 Atrium 中操作，或改用具有该权限的令牌。',
      pl: 'Zrób to w samym Atrium albo użyj tokenu, który je ma.',
    },
  },
  noEmployeeRecord: {
    code: 'no_employee_record',
    status: 403,
    reason: {
      en: 'Your account has no employee record yet.',
      zh: '你的账号还没有对应的员工档案。',
      pl: 'Twoje konto nie ma jeszcze karty pracownika.',
    },
    nextStep: {
      en: 'Ask HR to add you.',
      zh: '请联系人事部为你建档。',
      pl: 'Poproś dział kadr o jej założenie.',
    },
  },
  noSuchTime: {
    code: 'no_such_time',
    reason: {
      en: 'The time {time} does not exist in {zone}, because the clocks change then.',
      zh: '由于夏令时调整，{zone} 不存在 {time} 这个时间。',
      pl: 'Godzina {time} nie istnieje w strefie {zone} z powodu zmiany czasu.',
    },
    nextStep: messages.correctIt,
  },
  alreadyExists: {
    code: 'already_exists',
    status: 409,
    reason: {
      en: 'This record already exists, so nothing was added.',
      zh: '这条记录已存在，因此没有添加。',
      pl: 'Taki wpis już istnieje, więc niczego nie dodano.',
    },
    nextStep: {
      en: 'Edit the existing one in the list.',
      zh: '请在列表中编辑已有的记录。',
      pl: 'Edytuj istniejący wpis na liście.',
    },
  },
  editedMeanwhile: {
    code: 'edited_meanwhile',
    status: 409,
    reason: {
      en: 'Someone else changed this record after you opened it, so your change was not saved.',
      zh: '在你打开这条记录之后，其他人修改了它，因此你的修改没有保存。',
      pl: 'Ktoś inny zmienił ten wpis po jego otwarciu, więc Twoja zmiana nie została zapisana.',
    },
    nextStep: {
      en: 'Open it again to see their change.',
      zh: '请重新打开，查看对方的修改。',
      pl: 'Otwórz go ponownie, aby zobaczyć tę zmianę.',
    },
  },
  requestChanged: {
    code: 'request_changed',
    status: 409,
    reason: {
      en: 'The request was changed after it was shown to you.',
      zh: '该申请在你查看之后已被修改。',
      pl: 'Wniosek został zmieniony po tym, jak został Ci pokazany.',
    },
    nextStep: {
      en: 'Look at it again before you decide.',
      zh: '请重新查看后再审批。',
      pl: 'Przejrzyj go ponownie przed decyzją.',
    },
  },
  badCursor: {
    code: 'bad_cursor',
    status: 400,
    reason: {
      en: 'That cursor does not belong to this list.',
      zh: '该游标不属于此列表。',
      pl: 'Ten kursor nie należy do tej listy.',
    },
    nextStep: {
      en: 'Start again from the first page.',
      zh: '请从第一页重新开始。',
      pl: 'Zacznij ponownie od pierwszej strony.',
    },
  },
  invalidOptions: {
    code: 'invalid_options',
    status: 400,
    reason: {
      en: 'A preview flag must be true or false, and a key or fingerprint a text of 1 to 200 characters.',
      zh: '预览标志必须是 true 或 false，键和指纹必须是 1 到 200 个字符的文本。',
      pl: 'Flaga podglądu musi mieć wartość true lub false, a klucz i odcisk od 1 do 200 znaków.',
    },
    nextStep: messages.correctIt,
  },
});
