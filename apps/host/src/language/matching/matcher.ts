import type { Arguments, ToolInfo } from '@atrium/contracts';
import { fold } from '../text/fold.js';
import type { Reading, Situation } from './reading.js';

export class Matcher {
  constructor(private readonly tools: ToolInfo[]) {}

  read(text: string, _situation: Situation): Reading {
    const matches = this.tools
      .filter((tool) =>
        Object.values(tool.examples)
          .flat()
          .some((example) => fold(example) === fold(text)),
      )
      .map((tool) => ({ tool, arguments: {}, missing: tool.inputSchema.required ?? [] }));
    const asksForChange = matches.some(({ tool }) => tool.writes);
    return { matches, unmatched: [], confident: false, asksForChange, nearest: [] };
  }

  /** `earlier` holds the person's previous messages about this call, the oldest first. */
  fill(
    _tool: ToolInfo,
    _given: Arguments,
    _text: string,
    _situation: Situation,
    _earlier: string | string[] = [],
  ): Arguments | undefined {
    return undefined;
  }
}
