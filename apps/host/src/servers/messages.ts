import { defineMessages } from '@atrium/messages';

export const messages = defineMessages({
  down: {
    en: 'The {server} server is down right now. Please try again shortly.',
    zh: '{server} 服务目前不可用，请稍后再试。',
    pl: 'Serwer {server} jest teraz niedostępny. Spróbuj ponownie za chwilę.',
  },
  busy: {
    en: 'The {server} server is too busy right now. Please try again shortly.',
    zh: '{server} 服务目前繁忙，请稍后再试。',
    pl: 'Serwer {server} jest teraz przeciążony. Spróbuj ponownie za chwilę.',
  },
  unknownTool: {
    en: 'You have no tool called {name}.',
    zh: '你没有名为 {name} 的工具。',
    pl: 'Nie masz narzędzia o nazwie {name}.',
  },
  outcomeUnknown: {
    en: 'It is not known whether the change was made. A repeat with the same Idempotency-Key is safe.',
    zh: '无法确定更改是否已生效。使用相同的 Idempotency-Key 重试是安全的。',
    pl: 'Nie wiadomo, czy zmiana została zapisana. Powtórzenie z tym samym Idempotency-Key jest bezpieczne.',
  },
  checkThere: {
    en: 'It is not known whether the change was made. Please check there before you try again.',
    zh: '无法确定更改是否已生效。再次尝试前请先到该系统核实。',
    pl: 'Nie wiadomo, czy zmiana została zapisana. Sprawdź to tam, zanim spróbujesz ponownie.',
  },
  unknownPrompt: {
    en: 'You have no command called {name}.',
    zh: '你没有名为 {name} 的命令。',
    pl: 'Nie masz polecenia o nazwie {name}.',
  },
  plainTool: {
    en: 'This tool has no dry runs and no idempotency keys.',
    zh: '此工具不支持试运行和幂等键。',
    pl: 'To narzędzie nie obsługuje prób ani kluczy idempotencji.',
  },
});
