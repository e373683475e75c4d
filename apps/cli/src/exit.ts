export const EXIT = {
  failed: 1,
  usage: 2,
  /** A change was confirmed, but it was refused or its outcome is not known. */
  notDone: 3,
} as const;

/** Ends a command with its message, and no stack trace. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}
