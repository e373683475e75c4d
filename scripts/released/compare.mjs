// A surface maps each subject, such as "tool hr_get_payslip takes", to its items, such as "month:string".
import { readFileSync } from 'node:fs';

export const PINNED = new URL('surface.jsonl', import.meta.url);

export function readPinned() {
  const lines = readFileSync(PINNED, 'utf8').trim().split('\n');
  return Object.fromEntries(lines.map((line) => JSON.parse(line)));
}

/** The item, and the wider ones that accept all that it did. */
const coveredBy = (item) => [item, item.replace(/=".*/, ':string'), item.replace(/:integer$/, ':number')];

const parentOf = (path) => path.slice(0, Math.max(path.lastIndexOf('.'), 0));

/** What a program that follows the release's docs would miss today. Additions are no loss, unless they are required. */
export function lossesSince(released, today) {
  return Object.entries(released).flatMap(([subject, items]) => {
    const now = today[subject];
    if (!now) return [`${subject}: gone`];
    if (!subject.endsWith(' requires'))
      return items
        .filter((item) => !coveredBy(item).some((each) => now.includes(each)))
        .map((item) => `${subject}: lost ${item}`);

    // Only those who send a new optional object have to fill it.
    const taken = released[subject.replace(/requires$/, 'takes')] ?? [];
    const wasSent = (path) => path === '' || taken.includes(`${path}:object`);
    return now
      .filter((path) => !items.includes(path) && wasSent(parentOf(path)))
      .map((path) => `${subject}: now also ${path}`);
  });
}
