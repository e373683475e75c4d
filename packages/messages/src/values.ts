import type { Locale, Localized } from '@atrium/contracts';
import type { GetICUArgs } from '@schummar/icu-type-parser';

/** Text that is worded only once the reader's language is known. */
export type Message = (locale: Locale) => string;

export type MessageValue = string | number | boolean | Message;
export type MessageValues = Record<string, MessageValue>;

type ArgumentsIn<Text> = Text extends string
  ? GetICUArgs<Text, { ICUArgument: string; ICUNumberArgument: number; ICUDateArgument: number }>
  : never;
type Names<Arguments> = Arguments extends unknown ? keyof Arguments : never;
type NumberNames<Arguments> = Arguments extends unknown
  ? { [Name in keyof Arguments]: Arguments[Name] extends number ? Name : never }[keyof Arguments]
  : never;

/** The values that a message names in any of its languages. What it counts must be a number. */
export type ValuesIn<Texts extends Localized, Arguments = ArgumentsIn<Texts[Locale]>> = {
  [Name in Names<Arguments>]: Name extends NumberNames<Arguments> ? number : MessageValue;
};

/** The parameter list of a message: every value that it names, and any others. */
export type ValuesParameter<Values> = [keyof Values] extends [never]
  ? [values?: MessageValues]
  : [values: Values & Record<string, unknown>];
