/** Only a name and a code, for the log: an error's message may quote what was sent. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown';
  if (error.cause instanceof Error) return causeOf(error.cause);
  const { status, code } = error as { status?: number; code?: number | string };
  return [error.name, status, code].filter(Boolean).join(' ');
}
