export interface Milestone {
  title: string;
  /** `YYYY-MM-DD` */
  due: string | null;
  done: boolean;
}

export type MilestoneStatus = 'done' | 'late' | 'open';
export type ProjectStatus = 'done' | 'late' | 'on_track' | 'unplanned';

/** A milestone is late from the day after it was due. */
export function milestoneStatus({ due, done }: Milestone, today: string): MilestoneStatus {
  if (done) return 'done';
  return due !== null && due < today ? 'late' : 'open';
}

/** `progress` is a percentage, rounded down so that 100 means that nothing is left. */
export function progressOf(
  milestones: Milestone[],
  today: string,
): { progress: number; status: ProjectStatus; lateCount: number } {
  if (milestones.length === 0) return { progress: 0, status: 'unplanned', lateCount: 0 };
  const lateCount = milestones.filter((each) => milestoneStatus(each, today) === 'late').length;
  const progress = Math.floor((100 * milestones.filter(({ done }) => done).length) / milestones.length);
  return { progress, lateCount, status: progress === 100 ? 'done' : lateCount > 0 ? 'late' : 'on_track' };
}
