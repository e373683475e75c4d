/** Only a name and a code, for the log: an error's message may quote what was sent. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown';
  if (error.cause instanceof Error) return causeOf(error.cause);
  const { code } = error as { code?: number | string };
  return [error.name, statusOf(error), code].filter(Boolean).join(' ');
}

/** Each HTTP client has its own name for it. */
export function statusOf(error: unknown): number | undefined {
  const { status, statusCode, status_code } = (error ?? {}) as Record<string, number | undefined>;
  return status ?? statusCode ?? status_code;
}
