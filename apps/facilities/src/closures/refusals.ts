import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  alreadyClosed: {
    code: 'already_closed',
    status: 409,
    reason: {
      en: 'This closure already exists: {what}, {when}.',
      zh: '这条暂停记录已存在：{what}（{when}）。',
      pl: 'To zamknięcie już istnieje: {what}, {when}.',
    },
    nextStep: {
      en: 'To change it, reopen the room and close it again.',
      zh: '如需修改，请先恢复使用，再重新暂停。',
      pl: 'Aby je zmienić, otwórz salę i zamknij ją ponownie.',
    },
  },
  noRoomNamed: {
    code: 'missing_arguments',
    status: 400,
    reason: { en: 'Which room is to be closed?', zh: '要暂停使用哪间会议室？', pl: 'Którą salę zamknąć?' },
    nextStep: {
      en: 'Name a room, or only an office to close all its rooms.',
      zh: '请指定会议室；只指定办公室则暂停其全部会议室。',
      pl: 'Wskaż salę albo samo biuro, aby zamknąć wszystkie jego sale.',
    },
  },
  closureNotFound: {
    code: 'closure_not_found',
    status: 404,
    reason: {
      en: 'There is no such closure, or it is over.',
      zh: '找不到这条暂停记录，或它已经结束。',
      pl: 'Nie ma takiego zamknięcia albo już się zakończyło.',
    },
    nextStep: {
      en: 'Choose one from the list of closures.',
      zh: '请从暂停记录中选择。',
      pl: 'Wybierz jedno z listy zamknięć.',
    },
  },
});
