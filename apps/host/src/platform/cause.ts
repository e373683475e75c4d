/** Only a name and a code, for the log: an error's message may quote what was sent. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown';
  if (error.cause instanceof Error) return causeOf(error.cause);
  return [error.name, statusOf(error), codeOf(error)].filter(Boolean).join(' ');
}

export function codeOf(error: unknown): number | string | undefined {
  return (error as { code?: number | string } | undefined)?.code;
}

/** Each HTTP client has its own name for it. */
export function statusOf(error: unknown): number | undefined {
  const { status, statusCode, status_code } = (error ?? {}) as Record<string, number | undefined>;
  return status ?? statusCode ?? status_code;
}
