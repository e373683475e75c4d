import type { Localized } from '@atrium/contracts';
import {
  defineMessage,
  type Message,
  type MessageValues,
  type ValuesIn,
  type ValuesParameter,
} from '@atrium/messages';
import { Refusal, type RefusalDraft } from './refusal.js';

/** ICU messages in each language, or an entry of a catalog if several refusals share it. */
type Words = Localized | ((values: never) => Message);

interface Declaration extends Pick<RefusalDraft, 'code' | 'status'> {
  reason: Words;
  nextStep: Words;
}

type ValuesOf<Said> = Said extends Localized
  ? ValuesIn<Said>
  : Said extends () => Message
    ? unknown
    : Said extends (values: infer Values) => Message
      ? Values
      : never;

type Extras = Pick<RefusalDraft, 'alternatives' | 'missing'>;

export type Refusals<Source extends Record<string, Declaration>> = {
  [Key in keyof Source]: (
    ...given: [
      ...ValuesParameter<ValuesOf<Source[Key]['reason']> & ValuesOf<Source[Key]['nextStep']>>,
      extras?: Extras,
    ]
  ) => Refusal;
};

function compile(words: Words): (values?: MessageValues) => Message {
  return typeof words === 'function' ? (values) => words(values as never) : defineMessage(words);
}

/** Declares each refusal's code, status and words together: `throw refuse.noRate({ currency })`. */
export function defineRefusals<const Source extends Record<string, Declaration>>(
  source: Source,
): Refusals<Source> {
  const entries = Object.entries(source).map(([key, { code, status, ...words }]) => {
    const [reason, nextStep] = [compile(words.reason), compile(words.nextStep)];
    const make = (values?: MessageValues, extras?: Extras): Refusal =>
      new Refusal({ code, status, reason: reason(values), nextStep: nextStep(values), ...extras });
    return [key, make];
  });
  return Object.fromEntries(entries) as Refusals<Source>;
}
