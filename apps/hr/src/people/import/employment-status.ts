import { keywords } from '@atrium/tabular';
import { flagIn } from './cell-types.js';
import { words } from './words.js';

/** What a status or a type of employment says about someone. `other` is known, and changes nothing. */
export type EmploymentStatus = 'active' | 'left' | 'fullTime' | 'partTime' | 'other';

const statusCalled = keywords<EmploymentStatus>({
  active: words(
    'active|is active|currently active|active status|employed|still employed|enabled|account enabled|current|在职|是否在职|aktywny|aktywna|zatrudniony|zatrudniona|pracuje|pracujący',
  ),
  left: words(
    'inactive|not active|terminated|termed|left|has left|leaver|former|former employee|ex-employee|resigned|dismissed|retired|deceased|separated|exited|offboarded|deactivated|disabled|is disabled|account disabled|archived|离职|已离职|是否离职|退休|辞退|nieaktywny|nieaktywna|zwolniony|zwolniona|były|była|były pracownik|archiwalny|nie pracuje|niezatrudniony',
  ),
  fullTime: words('ft|is full-time employee'),
  partTime: words('pt'),
  other: words(
    'leave|on leave|paid leave|unpaid leave|leave of absence|loa|parental leave|maternity leave|garden leave|sabbatical|furloughed|suspended|notice|notice period|offboarding|onboarding|hired|pre-hire|pending|probation|probationary|seasonal|casual|permanent|regular|temporary|fixed term|contract|contractor|intern|internal|external|employee|正式|试用|试用期|实习|外包|待入职|待离职|休假|正常|已激活|未激活|urlop|na urlopie|urlop macierzyński|urlop wychowawczy|urlop bezpłatny|wypowiedzenie|okres próbny|umowa o pracę',
  ),
});

/** Capitals only: SuccessFactors writes a small t for true. */
const LETTERS = new Map<string, EmploymentStatus>([
  ['A', 'active'],
  ['L', 'other'],
  ['I', 'left'],
  ['T', 'left'],
]);
const OPPOSITES: Partial<Record<EmploymentStatus, EmploymentStatus>> = {
  active: 'left',
  left: 'other',
  fullTime: 'partTime',
  partTime: 'fullTime',
};

export const PART_TIME =
  /part[\s_-]?time|half[\s_-]?time|teilzeit|兼职|非全日制|niepełn\S*( etat| wymiar)?|(część|pół) etatu/i;
export const FULL_TIME = /full[\s_-]?time|vollzeit|全职|全日制|标准工时制?|(pełny|pełen|cały) (etat|wymiar)/i;

function statusInText(text: string): EmploymentStatus | undefined {
  return (
    // ADP writes "T - Terminated", and others "Terminated (voluntary)".
    [text, ...text.split(/\s[-–]\s|[(（:]/)].map(statusCalled).find(Boolean) ??
    (PART_TIME.test(text) ? 'partTime' : FULL_TIME.test(text) ? 'fullTime' : LETTERS.get(text))
  );
}

/** A yes or a no is about the header, as under "Active" or "Part-time". */
export function statusOfCell({
  header,
  value,
}: {
  header: string;
  value: string;
}): EmploymentStatus | undefined {
  const [flag, asked] = [flagIn(value), statusInText(header)];
  if (flag === undefined || asked === undefined) return statusInText(value);
  return flag ? asked : OPPOSITES[asked];
}
