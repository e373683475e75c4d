import { readAnswer } from './answer.js';
import { clausesOf } from './clauses.js';
import { amendedReport, draftIn, newReport } from './concern-report.js';
import type { Context } from './context.js';
import { fieldOfText } from './dictation.js';
import { type Concern, NOTHING, type Reading } from './reading.js';
import { THRESHOLDS, type Verdict } from './verdict.js';

/** Low, since a concern that is missed costs far more than an offer that is not needed. */
const CHANCES = {
  /** Too little for an offer, and too much to act on a guess. */
  trace: 0.08,
  faint: 0.3,
  possible: 0.5,
  told: 0.6,
  /** A part has lost its context, so it must be surer than the whole. */
  part: 0.85,
  /** The share of the chance from which a concern is taken for a crisis. */
  crisis: 0.3,
};
const MOST_PARTS = 12;
/** In bytes, so that a Chinese character counts as three letters. */
const SHORTEST_PART = 14;
const sentences = new Intl.Segmenter(undefined, { granularity: 'sentence' });

interface Signs {
  chance: number;
  isCrisis: boolean;
}

function signsIn(verdict: Verdict): Signs {
  const asked = verdict.tools.find(({ tool }) => tool.offeredFor === 'concern')?.chance ?? 0;
  const chance = verdict.chanceOf('concern', 'crisis') + asked;
  return { chance, isCrisis: verdict.chanceOf('crisis') >= CHANCES.crisis * chance };
}

/** Its clauses, or of a long story its sentences, joined until they are few enough. */
function partsOf(message: string): string[] {
  const clauses = clausesOf(message).map(({ start, end }) => message.slice(start, end));
  const all =
    clauses.length > MOST_PARTS ? Array.from(sentences.segment(message), (each) => each.segment) : clauses;
  const size = Math.ceil(all.length / MOST_PARTS);
  const parts = Array.from({ length: Math.ceil(all.length / size) }, (_, index) =>
    all.slice(index * size, (index + 1) * size).join(''),
  );
  return parts.length > 1 ? parts.filter((part) => Buffer.byteLength(part.trim()) >= SHORTEST_PART) : [];
}

/** One grave clause counts, however ordinary the rest is. */
async function strongestSigns(message: string, context: Context): Promise<Signs> {
  const whole = signsIn(await context.judge(message));
  const parts = (await Promise.all(partsOf(message).map((part) => context.judge(part)))).map(signsIn);
  const grave = parts.filter(({ chance }) => chance >= CHANCES.part);
  const isTold = whole.chance >= CHANCES.faint;
  return {
    chance: Math.max(whole.chance, grave.length > 0 ? CHANCES[isTold ? 'told' : 'possible'] : 0),
    isCrisis: (isTold && whole.isCrisis) || grave.some(({ isCrisis }) => isCrisis),
  };
}

/** An announcement against bullying, or a handler's answer, is work and no concern. */
function isWrittenForWork({ matches }: Reading): boolean {
  return matches.some(
    ({ tool, arguments: given }) =>
      (fieldOfText(tool, 'message') ?? '') in given && tool.roles?.includes('employee') === false,
  );
}

/** After a draft, the story usually goes on. Only a plain request, small talk or a no is something else. */
async function leavesDraft(message: string, { drops = [] }: Reading, context: Context): Promise<boolean> {
  const verdict = await context.judge(message);
  const { tool, chance = 0 } = verdict.chosen ?? {};
  // A tool that takes any message would also take more of the story.
  const least = tool && fieldOfText(tool, 'message') ? THRESHOLDS.plain : THRESHOLDS.sure;
  const isRequest = tool && !tool.offeredFor && chance >= least;
  const isTalk = verdict.chanceOf('greeting', 'thanks', 'help') >= THRESHOLDS.sure;
  const isNo = drops.length > 0 && verdict.dismissal + verdict.chanceOf('forbids') >= THRESHOLDS.sure;
  return isRequest || isTalk || isNo || readAnswer(message) !== undefined;
}

/** Whether a message tells of wrongdoing, distress or danger, or is about a confidential report that waits. */
async function concernIn(
  message: string,
  { chance, isCrisis }: Signs,
  reading: Reading,
  context: Context,
): Promise<Concern | undefined> {
  const isGrave = chance >= CHANCES.faint;
  const asked = reading.matches.find(({ tool }) => tool.offeredFor === 'concern');
  const draft = draftIn(context);

  if (draft) {
    const change = amendedReport(message, draft, context);
    if (!isGrave && change.isMore && (await leavesDraft(message, reading, context))) return undefined;
    return { kind: isCrisis ? 'crisis' : 'report', report: change.report };
  }
  if (!asked && (!isGrave || isWrittenForWork(reading))) return undefined;
  const report = newReport(message, asked, context);
  // Without the server that takes reports, the classifier has also seen few ordinary questions, and leans this way.
  if (!report && chance < (isCrisis ? CHANCES.possible : CHANCES.part)) return undefined;
  if (!asked && chance < CHANCES.possible)
    return reading.follows ? undefined : { kind: isCrisis ? 'crisis' : 'faint', report };
  if (isCrisis) return { kind: 'crisis', report };
  if (asked && asked.missing.length > 0) return { kind: 'report', report };
  return { kind: asked || chance >= CHANCES.told ? 'told' : 'possible', report };
}

/** In "Ask HR: …" the person has said where the rest goes, whatever that is about. */
function isAddressed(message: string, { matches }: Reading): boolean {
  return matches.some(({ tool, arguments: given }) => {
    const text = given[fieldOfText(tool, 'message') ?? ''];
    return typeof text === 'string' && text !== message.trim();
  });
}

/** What was guessed becomes a question, with the guesses as its buttons. */
function asQuestion({ matches, nearest, asksForChange }: Reading): Reading {
  return { ...NOTHING, asksForChange, nearest: matches.length > 0 ? matches : nearest };
}

/** The reading of a request, as it stands once the signs of a concern are weighed. */
export async function withConcern(message: string, reading: Reading, context: Context): Promise<Reading> {
  if (!/\p{L}/u.test(message)) return reading;
  const signs = await strongestSigns(message, context);
  const concern = await concernIn(message, signs, reading, context);
  if (concern) return { ...reading, concern, confident: false };

  const [best] = (await context.judge(message)).tools;
  const isGuess = (reading.matches.length > 0 || reading.mayAskRule) && (best?.chance ?? 0) < THRESHOLDS.sure;
  const isMeant =
    reading.follows ?? reading.drops?.[0] ?? (isWrittenForWork(reading) || isAddressed(message, reading));
  return signs.chance >= CHANCES.trace && isGuess && !isMeant ? asQuestion(reading) : reading;
}
