import { defineRefusals } from '@atrium/mcp-kit';

export const refuse = defineRefusals({
  unknownClient: {
    code: 'unknown_client',
    status: 404,
    reason: {
      en: 'That app is not connected.',
      zh: '该应用未连接。',
      pl: 'Ta aplikacja nie jest połączona.',
    },
    nextStep: {
      en: 'Open the list of connected apps again.',
      zh: '请重新打开已连接的应用列表。',
      pl: 'Otwórz ponownie listę połączonych aplikacji.',
    },
  },
});
