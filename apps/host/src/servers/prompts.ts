import {
  type Caller,
  META,
  type PromptInfo,
  promptListSchema,
  type PromptReads,
  promptReadsSchema,
} from '@atrium/contracts';
import { ProblemError } from '@atrium/service';
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { Injectable } from '@nestjs/common';
import { messages } from './messages.js';
import { clip, LONGEST_RESULT } from './outside/limits.js';
import { textOf } from './outside/results.js';
import { ServerDocuments } from './server-documents.js';
import { ServerRegistry } from './server-registry.js';

const LONGEST_ERROR = 500;

export interface WrittenPrompt {
  text: string;
  reads: PromptReads;
}

/** The servers' prompts as people use them. */
@Injectable()
export class Prompts {
  constructor(
    private readonly documents: ServerDocuments,
    private readonly servers: ServerRegistry,
  ) {}

  async list(caller: Caller): Promise<PromptInfo[]> {
    const [all, commands] = await Promise.all([this.documents.listPrompts(caller), this.commands(caller)]);
    return promptListSchema.parse({
      prompts: all.map((prompt) => ({
        ...prompt,
        isCommand: commands.some(({ name }) => name === prompt.name),
      })),
    }).prompts;
  }

  /** The departments' own. What an outside server wrote must be read before it is sent. */
  async commands(caller: Caller): Promise<(PromptInfo & { server: string })[]> {
    const lists = this.servers
      .departments()
      .map(async (server) =>
        (await this.documents.listPrompts(caller, server)).map((prompt) => ({ ...prompt, server })),
      );
    return (await Promise.all(lists)).flat();
  }

  async write(
    caller: Caller,
    name: string,
    given: Record<string, string>,
    server?: string,
  ): Promise<WrittenPrompt> {
    try {
      const prompt = await this.documents.getPrompt(caller, { name, arguments: given }, server);
      const contents = prompt.messages.map(({ content }) => content);
      return {
        text: clip(textOf(contents, caller.locale), LONGEST_RESULT),
        reads: promptReadsSchema.safeParse(prompt._meta?.[META.reads]).data ?? [],
      };
    } catch (error) {
      if (!(error instanceof McpError)) throw error;
      const detail = clip(error.message.replace(/^(MCP error -?\d+: )+/, ''), LONGEST_ERROR);
      if (error.code === (ErrorCode.InternalError as number))
        throw new ProblemError(502, 'prompt_failed', detail);
      if ((await this.documents.listPrompts(caller)).some((prompt) => prompt.name === name))
        throw new ProblemError(400, 'invalid_arguments', detail);
      throw new ProblemError(
        404,
        'unknown_prompt',
        messages.unknownPrompt({ name: name.slice(0, 128) })(caller.locale),
      );
    }
  }
}
