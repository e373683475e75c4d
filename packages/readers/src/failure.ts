import { defineMessages, type Message } from '@atrium/messages';
import type { ReaderLimits } from './limits.js';

const reasons = defineMessages({
  busy: {
    en: 'Too many files are waiting to be read.',
    zh: '等待读取的文件太多。',
    pl: 'Zbyt wiele plików czeka na odczyt.',
  },
  time: {
    en: 'The file takes too long to read: the limit is {seconds} seconds.',
    zh: '读取该文件耗时过长，上限为 {seconds} 秒。',
    pl: 'Odczyt pliku trwa zbyt długo: limit to {seconds} s.',
  },
  memory: {
    en: 'The file is too large to read: it needs over {megabytes} MB of memory.',
    zh: '文件过大，读取所需内存超过 {megabytes} MB。',
    pl: 'Plik jest za duży: jego odczyt wymaga ponad {megabytes} MB pamięci.',
  },
  result: {
    en: 'The file is too large to read: its content comes to over {resultMegabytes} MB.',
    zh: '文件过大，其中的内容超过 {resultMegabytes} MB。',
    pl: 'Plik jest za duży: jego zawartość zajmuje ponad {resultMegabytes} MB.',
  },
  unreadable: {
    en: 'The file could not be opened: it may be damaged or protected by a password.',
    zh: '无法打开文件，它可能已损坏或设有密码。',
    pl: 'Nie udało się otworzyć pliku: może być uszkodzony lub chroniony hasłem.',
  },
});

const steps = defineMessages({
  retry: { en: 'Try again in a moment.', zh: '请稍后重试。', pl: 'Spróbuj ponownie za chwilę.' },
  saveAgain: {
    en: 'Save it again, or split it into smaller files.',
    zh: '请重新保存，或拆分成较小的文件。',
    pl: 'Zapisz go ponownie albo podziel na mniejsze pliki.',
  },
});

/** No turn came, the limit that was passed, or a reader that threw or crashed. */
export type ReaderProblem = keyof typeof reasons;

const CODES = {
  busy: 'readers_busy',
  time: 'too_slow',
  memory: 'file_too_large',
  result: 'file_too_large',
  unreadable: 'unreadable_file',
} as const;

/** The file was not read. Only `busy` is worth a retry. */
export class ReaderFailure extends Error {
  readonly code: string;
  readonly reason: Message;
  readonly nextStep: Message;

  constructor(
    readonly problem: ReaderProblem,
    readonly limits: ReaderLimits,
  ) {
    super(problem);
    this.code = CODES[problem];
    this.reason = reasons[problem]({ ...limits });
    this.nextStep = problem === 'busy' ? steps.retry() : steps.saveAgain();
  }
}
