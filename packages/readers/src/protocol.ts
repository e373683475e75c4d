/** The first message. Each later one asks for the next piece. */
export interface Start {
  job: unknown;
  bytes: number;
  resultBytes: number;
  parentPid: number;
}

/** A piece is serialized by the child, which so knows its size before the parent has to hold it. */
export type Report = { piece: Uint8Array } | { end: 'done' | 'result' | 'unreadable' };

/** The watchdog writes here before it ends its process. The IPC channel belongs to the main thread, which may be stuck. */
export const ALARM_FD = 4;
