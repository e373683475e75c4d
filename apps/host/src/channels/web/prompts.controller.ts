import {
  type Caller,
  type PromptList,
  promptListSchema,
  type PromptText,
  promptTextSchema,
} from '@atrium/contracts';
import { ProblemError } from '@atrium/service';
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { CurrentCaller, Needs } from '../../identity/auth.guard.js';
import { ApiRoute } from '../../platform/http/api-route.js';
import { messages } from '../../servers/messages.js';
import { clip, LONGEST_RESULT } from '../../servers/outside/limits.js';
import { textOf } from '../../servers/outside/results.js';
import { ServerDocuments } from '../../servers/server-documents.js';

const LONGEST_ERROR = 500;

const argumentsSchema = z.record(z.string(), z.string().max(4000)).default({});

/** The servers' MCP prompts, which the web chat offers as slash commands. */
@Controller('api/prompts')
@Needs('tool')
export class PromptsController {
  constructor(private readonly documents: ServerDocuments) {}

  @Get()
  @ApiRoute('The prompts that the caller may use', promptListSchema)
  async list(@CurrentCaller() caller: Caller): Promise<PromptList> {
    return promptListSchema.parse({ prompts: await this.documents.listPrompts(caller) });
  }

  @Post(':name')
  @ApiRoute("A prompt's text, for the person to read and send", promptTextSchema)
  async text(
    @CurrentCaller() caller: Caller,
    @Param('name') name: string,
    @Body({ schema: argumentsSchema }) given: Record<string, string>,
  ): Promise<PromptText> {
    try {
      const prompt = await this.documents.getPrompt(caller, { name, arguments: given });
      return {
        text: clip(
          textOf(
            prompt.messages.map(({ content }) => content),
            caller.locale,
          ),
          LONGEST_RESULT,
        ),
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
