import { flushCompileCache } from 'node:module';

/** A failure that the operator can mend. Its message is one sentence, shown without a stack trace. */
export class StartError extends Error {}

export type ChildMessage = { ready: true } | { failed: string } | { note: string };

const STOP_DEADLINE_MS = 8000;

function tellParent(message: ChildMessage, then: () => void = () => undefined): void {
  if (process.send && process.connected) process.send(message, then);
  else then();
}

export function announceReady(): void {
  tellParent({ ready: true });
  // With NODE_COMPILE_CACHE set. Node itself would write it only at a clean exit.
  flushCompileCache();
}

/** A line for the terminal of whoever started this process, where that is the embedded stack. */
export function tellOperator(note: string): void {
  tellParent({ note });
}

/** Reports why this process could not start, and ends it. */
export function exitOnStartFailure(error: unknown): void {
  const sentence = error instanceof Error ? error.message : String(error);
  console.error(error instanceof StartError ? sentence : error);
  tellParent({ failed: sentence }, () => process.exit(1));
}

/** Runs `stop` once and exits, on a signal or when the parent goes away, however it went. */
export function stopOnRequest(stop: () => Promise<unknown>, deadlineMs: number = STOP_DEADLINE_MS): void {
  let stopping = false;
  const begin = (): void => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), deadlineMs);
    stop().then(
      () => process.exit(0),
      () => process.exit(1),
    );
  };
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, begin);
  // The parent may have died while this process was still loading.
  if (process.send && !process.connected) begin();
}
