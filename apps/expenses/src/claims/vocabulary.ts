import { LOCALES, type Localized } from '@atrium/contracts';
import type { Refusal, Text } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';

interface Term {
  value: string;
  label: Message;
  words: string[];
}

/** The values of an argument, with the words by which people and models mean them. */
export class Vocabulary {
  readonly choices: Term[];

  constructor(
    private readonly unknown: (values: { name: string; names: Message }) => Refusal,
    terms: Record<string, { label: Message } & Localized>,
  ) {
    this.choices = Object.entries(terms).map(([value, term]) => ({
      value,
      label: term.label,
      words: [...new Set(LOCALES.flatMap((locale) => [term.label(locale), ...term[locale].split(', ')]))],
    }));
  }

  labelOf(value: string): Text {
    return this.choices.find((choice) => choice.value === value)?.label ?? value;
  }

  /** The value that a name means, or a refusal that lists the values. */
  read(name: string): string {
    const found = this.choices.find(({ value, words }) =>
      [value, ...words].some((word) => word.toLowerCase() === name.toLowerCase()),
    );
    if (found) return found.value;
    throw this.unknown({ name, names: format.list(this.choices.map(({ label }) => label)) });
  }
}
