import { StartError } from '@atrium/processes';

export interface Finding {
  subject: string;
  state: 'ok' | 'note' | 'FAILED';
  /** What was found and, after a failure, what to do. It never holds a secret. */
  detail: string;
}

export type Verdict = Omit<Finding, 'subject'>;

export const failed = ({ state }: Finding): boolean => state === 'FAILED';

/** Wrong settings are a finding too, so that the other checks still run. */
export async function withSettings<Settings>(
  subject: string,
  read: () => Settings,
  check: (settings: Settings) => Promise<Finding[]>,
): Promise<Finding[]> {
  try {
    return await check(read());
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    return [{ subject, state: 'FAILED', detail: error.message }];
  }
}
