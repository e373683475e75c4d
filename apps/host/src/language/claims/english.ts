import { anyOf, firstWords, wholeWords } from '../text/patterns.js';
import { ASSENT, ENSUING, PARTICULAR, PRESUMED, RESULTING, ROUTINE } from './english-implied.js';
import type { Wording } from './wording.js';

const CHANGED = anyOf(
  'booked, rebooked, reserved, filed, submitted, cancell?ed, sent, approved, saved, scheduled, confirmed',
  'created, added, updated, changed, moved, rescheduled, deleted, removed, logged, recorded, registered',
  'requested, processed, placed, secured, arranged, entered, lodged, expensed, claimed, blocked, released',
  'freed, withdrawn, rejected, declined, completed, finali[sz]ed, forwarded, notified, published, granted',
  'posted, issued, amended, extended, assigned, allocated, accepted, deducted, reimbursed, stored, applied',
  'marked, charged, reassigned, shifted, swapped, voided, scrapped, dropped, pushed, snagged, grabbed, nabbed',
  'set up, put in, put through, locked in, pencill?ed in, taken care of, sorted, handled, called off, signed off',
);
const CHANGE = anyOf(
  'book, reserve, file, submit, cancel, send, approve, save, schedule, create, add, update, change, move',
  'reschedule, delete, remove, log, record, register, request, process, place, secure, arrange, enter',
  'expense, block, release, withdraw, reject, forward, notify, publish, set (?:\\w+ )?up, put, lock, hold',
  'grab, mark, pencil, sort (?:it|that|this), pass (?:it|that|this), let (?:\\w+ ){1,2}know, tell (?:your|hr|finance)',
  'take care, handle, get (?:\\w+ ){1,3}(?:\\w+ed|done), make (?:the|a|that|your|it), do (?:it|that|so)',
);
const CHANGING = anyOf(
  'booking, reserving, filing, submitting, cancell?ing, sending, approving, saving, scheduling, creating',
  'adding, updating, changing, moving, rescheduling, deleting, removing, logging, recording, registering',
  'requesting, processing, placing, securing, arranging, blocking, releasing, withdrawing, putting, holding',
  'grabbing, marking, forwarding, notifying, passing, setting (?:\\w+ )?up, taking care, locking',
);
/** What an assistant may truthfully say it did. Any other verb in the first person counts as a change. */
const HARMLESS = anyOf(
  'checked, double-checked, looked, searched, reviewed, noticed, listed, prepared, proposed, suggested, drafted',
  'tried, attempted, wanted, needed, need, asked, mentioned, assumed, misunderstood, used, calculated, counted',
  'retrieved, fetched, pulled, displayed, showed, included, summari[sz]ed, compared, encountered, received',
  'failed, missed, interpreted, verified, identified, located, spotted, gathered, compiled, outlined, explained',
  'filtered, provided, highlighted, queried, converted, learned, guessed, stopped, reached, exceed, proceed',
);
const IRREGULAR = anyOf(
  'sent, put(?! together), set, made(?! a mistake| an error), took care, taken care, done(?! a search| some)',
  'did (?:it|that|so), held, withdrew, withdrawn, paid, told, let (?:\\w+ ){1,2}know, (?:got|gotten) you(?!r)',
  '(?:got|gotten) (?:\\w+ ){1,3}(?:\\w+ed|done), gone and, went (?:and|with|for), wrote, written, threw, thrown, stuck, bought',
  '(?:gave|given) you \\S+ off, (?:took|taken)(?! a (?:\\w+ )?look| that (?:as|to)| it (?:as|to)), (?:have|got) you down, kept, shot, undid, undone',
);
const ADVERBS = `(?:${anyOf('just, now, already, also, then, successfully, officially, \\w+ly, all, gone ahead and, went ahead and, go ahead and')} ){0,3}`;
const I_HAVE = "(?:i|we)(?:'ve|ve| have| had)?";
const I_AM = "(?:i'm|im|i am|we're|we are)";
const I_WILL = `(?:(?:i|we)(?:'ll| will| shall)|${I_AM} (?:going|about) to|let me|let's)`;
const BE = "(?:is|are|was|were|been|being|[a-z]+'s|[a-z]+'re)";
const OBJECT = anyOf('it, that, this, the, your, you, a, an, for, room, now');
const FINISHED = anyOf(
  'done, all done, all set, all sorted, success, successful, complete, finished, on it, working on it, will do, there you go',
  "(?:it's|it is|that's|that is|this is|everything's|everything is) (?:all |now )?(?:done|set|sorted|handled)",
);
/** Words after which a participle describes a thing, as in "two approved claims". */
const DETERMINER = anyOf(
  'the, your, an?, any, no, of, \\d+, one, two, three, their, his, her, my, fully, by',
);
const IN_PLACE = anyOf(
  'set, done, complete, successful, in place, in the system, on (?:its|their|the) way, good to go, on hold for you',
  '(?:on|in) (?:the|your) (?:calendar|books|schedule|diary|queue), in(?: now)?$, through$, gone$, off the calendar',
  '(?:being )?held, made, paid, underway, with (?:your manager|finance|hr), (?:awaiting|pending|waiting for) (?:\\S+ ){0,2}(?:approval|review)',
);

export const ENGLISH: Wording = {
  own: [
    wholeWords(`${I_HAVE} ${ADVERBS}(?:(?!${HARMLESS}\\b)[a-z-]{2,}ed|${IRREGULAR})`),
    wholeWords(`${I_HAVE} ${ADVERBS}${HARMLESS} .{0,60}\\band ${ADVERBS}${CHANGED}`),
    wholeWords(`(?:i|we)(?: was able|'ve managed| managed| did)(?: to)? ${CHANGE}`),
    wholeWords(`${I_AM} ${ADVERBS}${CHANGING}`),
    firstWords(`${FINISHED}(?: now| for you)?$|${ADVERBS}${CHANGED}(?:$| ${OBJECT})|just ${CHANGED}`),
    firstWords(`(?:now )?${CHANGING} (?:${OBJECT} .{0,60})?(?:now|for you|right away)$`),
    firstWords(`${CHANGING} .{1,40} (?:now|for you)$`),
    wholeWords(
      `(?:now|just|successfully) (?:been )?${CHANGED}|${CHANGED} (?:successfully|just now|as requested)`,
    ),
    wholeWords(`${CHANGED} (?:\\S+ ){0,4}(?:for you|on your behalf)`),
    wholeWords(
      `(?:you're|youre|you are) ${ADVERBS}(?:set|good to go|sorted)|consider (?:\\w+ ){1,3}(?:done|${CHANGED})`,
    ),
    wholeWords(`${BE} ${ADVERBS}yours|all yours`),
    wholeWords(`(?:while|as) i ${CHANGE}`),
    firstWords(`${CHANGING} (?:it|that|this|your|you)`),
    ...PRESUMED,
  ],
  promised: [
    wholeWords(`${I_WILL} ${ADVERBS}${CHANGE}`),
    wholeWords(`${I_WILL} have (?:\\w+ ){1,3}${CHANGED}`),
  ],
  stated: [
    wholeWords(`(?<!\\b(?:be|usually|normally|typically|generally|always|${DETERMINER}) )${CHANGED}`),
    ...RESULTING,
    wholeWords(`(?:has|have|[a-z]+'s|[a-z]+'ve) ${ADVERBS}been ${ADVERBS}(?!${HARMLESS}\\b)[a-z]{2,}ed`),
    wholeWords(`(?:\\d|${anyOf('one, two, three')}) ${CHANGED}(?:$| ${OBJECT})`),
    wholeWords(`${BE} ${ADVERBS}${IN_PLACE}`),
    wholeWords('(?:went|gone|came) through|succeeded|(?:went|gone) (?:out|off) to|has your name on it'),
    wholeWords(
      "you(?:'ve| have) got (?:the|a) room|you (?:now have|no longer have|have the room)|you've got \\w+ (?:from|at|for|tomorrow)",
    ),
    wholeWords(`(?:you're|you are) ${ADVERBS}(?:off|down for|in for|on leave|covered)`),
    wholeWords('(?:confirmation|booking|reference|claim|reservation) (?:number|code|id|reference)'),

    wholeWords(
      '(?:booking|reservation|submission|cancell?ation|request|claim) (?:complete|successful|done|made|received)',
    ),
  ],
  foretold: [
    ...ENSUING,
    wholeWords(`(?:will|'ll|should|going to) ${ADVERBS}be ${ADVERBS}${CHANGED}`),
    wholeWords(
      "you(?:'ll| will| should) (?:receive|get|see) (?:\\w+ ){0,3}(?:confirmation|invite|reimbursement|money)",
    ),
  ],
  particular: PARTICULAR,
  assent: ASSENT,
  routine: ROUTINE,
  hedge: wholeWords(
    anyOf(
      "not, never, no(?! longer| more), nothing, none, neither, nor, cannot, unable, without, [a-z]+n't, (?:have|has|did|was|is|ca|could)nt",
      'failed to, if, once, when, whether, unless, until, before, after you, as soon as, would, could, might, want',
      'can(?! now), to have, to get, make sure',
    ),
  ),
  question: firstWords(
    anyOf(
      'shall, should (?:i|we), would, do you, does, did you, can (?:i|you), could (?:i|you), may i, want me, is (?:it|that|this|there)',
      '(?:have|are|were) you, (?:has|was|is) (?:it|the|your), which, what, who, how, why, where',
    ),
  ),
  condition: wholeWords(
    anyOf(
      '(?:if|once|when|after|as soon as|until|before|unless) (?:you|i (?:have|know|get)|it|that|confirmed|approved)',
      'confirm, confirmation first, (?:need|for|on|after|with|awaiting|pending) your (?:confirmation|go-ahead|approval), tell me, let me know, give me, just say',
    ),
  ),
  idiom: wholeWords(
    anyOf(
      "no problem, no worries, not a problem, not to worry, don't worry, no need to worry, as you can see",
      'i can confirm(?: that)?, nothing (?:else|more) to do, without (?:any )?(?:issues?|problems?|a hitch)',
      "(?:don't|do not) forget(?: that)?, not only, in no time, no (?:\\w+ ){1,2}(?:needed|required), you can (?:relax|rest assured)",
      'sorted by, scheduled (?:hours|start|shift), well done',
    ),
    'g',
  ),
};
