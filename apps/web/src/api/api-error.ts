import { type Problem, problemSchema } from '@atrium/contracts';
import { defineMessages, type Message } from '@atrium/messages';

const text = defineMessages({
  unreachable: {
    en: 'Atrium could not be reached. Check your connection and try again.',
    zh: '无法连接到 Atrium。请检查网络后重试。',
    pl: 'Nie udało się połączyć z Atrium. Sprawdź połączenie i spróbuj ponownie.',
  },
  unexpected: {
    en: 'Atrium gave an unexpected answer. Try again in a moment.',
    zh: 'Atrium 返回了意外的响应。请稍后重试。',
    pl: 'Atrium zwróciło nieoczekiwaną odpowiedź. Spróbuj ponownie za chwilę.',
  },
});

/** The host answered with an error. */
export class ApiError extends Error {
  readonly status: number;
  /** In the person's language. A proxy's error page has none. */
  readonly problem: Problem | undefined;

  constructor(body: unknown, httpStatus = 500) {
    const problem = problemSchema.safeParse(body).data;
    super(problem?.code ?? `HTTP ${httpStatus}`);
    this.status = problem?.status ?? httpStatus;
    this.problem = problem;
  }
}

/** No answer came, or it broke off. The host may still have acted on the request. */
export class ConnectionError extends Error {}

/** The page itself said no, before asking the host. */
export class StatedError extends Error {
  constructor(readonly words: Message) {
    super(words('en'));
  }
}

export function describeError(error: unknown): Message {
  if (error instanceof StatedError) return error.words;
  if (error instanceof ConnectionError) return text.unreachable();
  const detail = error instanceof ApiError ? error.problem?.detail : undefined;
  return detail ? () => detail : text.unexpected();
}

export function isNotFound(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}
