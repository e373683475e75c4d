export interface DemoProject {
  name: string;
  description: string;
  open: boolean;
  /** Staff numbers, the owner first. */
  members: string[];
  /** Days count from the demo's start. */
  milestones: [title: string, dueIn: number, done?: boolean][];
  updates: [author: string, daysAgo: number, text: string][];
}

export const DEMO_PROJECTS: DemoProject[] = [
  {
    name: 'Orion',
    description: 'The new customer portal',
    open: true,
    members: ['00100', '00101', '00102', '00103', '00104', '01081'],
    milestones: [
      ['Customer interviews', -90, true],
      ['Design', -55, true],
      ['Private beta', -20, true],
      ['Security review', -4],
      ['Launch', 35],
    ],
    updates: [
      ['00101', 18, 'Twelve customers are in the beta, and the new navigation tests well.'],
      ['00100', 3, 'The security review is waiting for the auditors. The launch date still holds.'],
    ],
  },
  {
    name: 'Lyra',
    description: 'The mobile app',
    open: true,
    members: ['00100', '00101', '00103', '01082'],
    milestones: [
      ['Prototype', -12, true],
      ['Offline mode', 25],
      ['Store review', 60],
      ['Release', 80],
    ],
    updates: [['00103', 6, 'The prototype runs on both platforms.']],
  },
  {
    name: 'Vega',
    description: 'Moving the Warsaw office to the fourth floor',
    open: true,
    members: ['00203', '00204', '00202', '00201'],
    milestones: [
      ['Lease', -40, true],
      ['Fit-out', 20],
      ['Moving day', 45],
    ],
    updates: [['00203', 9, 'The furniture is ordered.']],
  },
  {
    name: 'Perseus',
    description: 'Exploring a fourth office',
    open: false,
    members: ['00001', '00202', '00201'],
    milestones: [
      ['Shortlist of cities', -7, true],
      ['Business case', 30],
    ],
    updates: [],
  },
];
