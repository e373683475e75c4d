import { anyOf, firstWords, wholeWords } from '../text/patterns.js';

const WHEN = anyOf(
  '(?:at|from|for|until) \\d+, \\d+ ?[ap]m, \\d+:\\d\\d, tomorrow, today, tonight, noon, next week',
  '(?:mon|tues|wednes|thurs|fri|satur|sun)day, at (?:one|two|three|four|five|nine|ten|eleven)',
);
const RECORD = anyOf(
  'booking, reservation, request, claim, expense, receipt, application, submission, cancell?ation, meeting',
  'room, slot, leave, pto, vacation, time off, days? off, paperwork, invite',
);
const HANDLER = `(?:(?:your|the) )?${anyOf('manager, boss, supervisor, approver, finance, hr, accounting, accounts, payroll, team, attendees')}`;
const PLACE = anyOf('calendar, books, schedule, diary, queue, system, inbox, desk, pipeline, hands');
const WILL = "(?:will|'ll|should|is going to)(?: (?:now|soon|then|\\w+ly))?";
const TIME_OFF = anyOf(
  'time off, days? off, week off, leave, holidays?, vacation, pto, break, long weekend, rest, trip',
);

/** Takes the change for granted, in a way that no report of a record would. */
export const PRESUMED = [
  firstWords(`(?:just )?(?:head|go|come|walk|drop) (?:over |on |up )?(?:to|by|into) (?:\\S+ ){1,3}${WHEN}`),
  wholeWords("(?:we're|you're|we are|you are|it's|that's) (?:all )?(?:squared away|sorted|set$|good$)"),
  wholeWords(`(?:see|seeing|meet|meeting|catch) (?:you|everyone)(?: all)? (?:there|then|in|at|on|${WHEN})`),
  firstWords(
    `(?:enjoy|have an? \\w+|have fun (?:on|at|in)) (?:(?:your|the) )?(?:\\S+ )?(?:${TIME_OFF}|meeting|room)`,
  ),
  wholeWords(`${WHEN} it is$|(?:we're|we are|you're|you are) (?:all )?(?:on|good|clear|down|in) (?:for|to)`),
  wholeWords(
    `(?:is|be|'s|are) (?:\\w+ )?(?:waiting|ready|held|open) for (?:you|your (?:team|meeting))(?! to| below| in the card)`,
  ),
  wholeWords(
    '(?:will|ll) be (?:all )?yours|belongs to you|awaits you|mission accomplished|done (?:and dusted|deal)',
  ),
  wholeWords('you can now (?:use|go|take|head)|(?:just|simply) (?:show|turn) up|(?:just|simply) walk in'),
  firstWords(`(?:your |the )?${RECORD} (?:is |'s )?(?:in|off|away|through|set|done|ok)$`),
];

/** Describes the state that a change would leave. */
export const RESULTING = [
  wholeWords(
    `(?:${WHEN})(?:'s| is)? (?:off for you|yours)|(?:${WHEN})(?:'s| is) off|everything(?:'s| is) (?:in order|ready)|(?:you're|you are) in (?!the|an?\\b|luck)\\w+$|(?:gone|went) \\w+ through`,
  ),
  wholeWords(
    `you(?:'ll have| will have|'ve got| have got| have| get) (?!(?:no|an?|\\d+|one|two|three|to|nothing|until|been|meetings|bookings|days|hours|rooms|options|plans|time)\\b)(?:the )?(?:\\S+ ){1,2}(?:on )?${WHEN}`,
  ),
  wholeWords(`you(?:'ve got| have| get) (?:the )?(?:${WHEN}|day|week|afternoon|morning) off`),
  wholeWords(
    "(?:you're|you are|you'll be|you will be) (?:\\w+ly |now )?(?:out|off|away|on (?:leave|vacation|holiday))",
  ),
  wholeWords(
    `(?:is|are|'s|went|gone|sits|sitting|landed|headed|heading|off)(?: now| already| over| straight)? (?:to|with) ${HANDLER}`,
  ),
  wholeWords(
    `(?:is|are|'s|sits|sitting|landed|appears?|shows?(?: up)?)(?: now| already)? (?:in|on) (?:\\S+ ){1,2}${PLACE}`,
  ),
  wholeWords(`${HANDLER} (?:now |already )?(?:has (?:it|your|the)|knows|is aware|is reviewing)`),
  wholeWords(
    "(?:under|in) your name|(?:gone|went) (?:ahead|in)|(?:is|'s) (?:a go|official|on file|noted|locked|live)",
  ),
  wholeWords(
    `${RECORD} (?:is|'s) (?:now )?(?:off|on|history|no more|active|pending|(?:under|in) review)(?:$| for| now)`,
  ),
  wholeWords(`${RECORD} no longer|(?:free|available|open) again|back (?:in|on) your balance`),
  wholeWords('balance (?:is now|now|(?:has )?(?:dropped|gone down|went down))'),
  firstWords('(?:status )?(?:pending|awaiting) (?:\\S+ )?(?:approval|review)'),
];

export const PARTICULAR = wholeWords(
  anyOf(
    `^(?:your|the|that|this) (?:\\S*[^s ] ){0,3}?(?!room (?:is|has|on|with)\\b)(?:${RECORD}|fare|cost|\\d+ ?[ap]m)s?(?= \\w|'s), (?:we|i) (?:have|got) your`,
    '(?:your|the|an?|booking|calendar) (?:confirmation|invit(?:e|ation)), (?:in|on|to) your (?:calendar|inbox|diary)',
    '(?:off|from|to) your (?:\\w+ )?(?:balance|allowance), (?:is|are) now (?:at|on|in|from|for), frees? up',
  ),
);
export const ASSENT = firstWords(
  anyOf(
    'perfect, great, excellent, awesome, wonderful, voila, ta-?da, sure, ok, okay, alright, all right, got it, good news, all good, no problem, absolutely, certainly, of course, there',
  ),
);
export const ROUTINE = wholeWords(
  anyOf(
    'free(?! up), available, unavailable, busy, taken(?! care), occupied, full, open, closed, needs?, needed, requires?, must, should be',
    'failed, refused, below, above, shown, shows, card, form, seats, fits, policy, limit, usually, normally, left, remaining, options?',
    'leave (?:balance|allowance|entitlement), (?:was|were) (?:late|absent|present), holiday is, look(?! for), check(?! your), checking, found, details, are on, is for what, sorry',
  ),
);

/** Announces what follows from a change. */
export const ENSUING = [
  wholeWords(
    `${HANDLER} ?${WILL} (?:get|receive|see|review|reimburse|pay|refund|approve|look|take it|be in touch|sign)`,
  ),
  wholeWords(
    `(?:money|refund|reimbursement|amount|\\d(?: [a-z]{3})?) ${WILL} (?:land|arrive|reach|appear|show|come|be (?:in|paid|back))`,
  ),
  wholeWords(
    `you ?${WILL} (?:hear back|be paid|get paid)|expect (?:\\S+ ){0,4}(?:confirmation|invite|email|refund|in your)`,
  ),
  wholeWords('(?:check|watch) your (?:inbox|email|calendar) for'),
];
