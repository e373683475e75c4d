import { Directory } from '@atrium/directory';
import { Resource, type Text } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { messages as claimMessages } from '../claims/messages.js';
import type { Context } from '../db.js';
import { messages } from './messages.js';
import { allowanceLines, categoryLines, readPolicy } from './policy.js';

@Injectable()
export class PolicyResource {
  constructor(private readonly directory: Directory) {}

  @Resource({
    name: 'expenses_policy',
    uri: 'expenses://policy',
    title: claimMessages.policy(),
    description: "The expense rules and allowances of the reader's office.",
    mimeType: 'text/markdown',
    permission: ['employee'],
  })
  async document(_variables: Record<string, string>, context: Context): Promise<Text> {
    const policy = await readPolicy(context, this.directory);
    const lines = [...categoryLines(policy), ...allowanceLines(policy)];
    return (locale) =>
      [
        `# ${claimMessages.policy()(locale)}`,
        lines.map((line) => `- ${line(locale)}`).join('\n'),
        messages.exceptions()(locale),
      ].join('\n\n');
  }
}
