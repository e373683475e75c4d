import {
  type Caller,
  type PromptList,
  promptListSchema,
  type PromptText,
  promptTextSchema,
} from '@atrium/contracts';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { CurrentCaller, Needs } from '../../identity/auth.guard.js';
import { ApiRoute } from '../../platform/http/api-route.js';
import { Prompts } from '../../servers/prompts.js';

const argumentsSchema = z.record(z.string(), z.string().max(4000)).default({});

/** The servers' MCP prompts, which the web chat offers as slash commands. */
@Controller('api/prompts')
@Needs('tool')
export class PromptsController {
  constructor(private readonly prompts: Prompts) {}

  @Get()
  @ApiRoute('The prompts that the caller may use', promptListSchema)
  async list(@CurrentCaller() caller: Caller): Promise<PromptList> {
    return { prompts: await this.prompts.list(caller) };
  }

  @Post(':name')
  @ApiRoute("A prompt's text, for the person to read and send", promptTextSchema)
  async text(
    @CurrentCaller() caller: Caller,
    @Param('name') name: string,
    @Body({ schema: argumentsSchema }) given: Record<string, string>,
  ): Promise<PromptText> {
    return { text: (await this.prompts.write(caller, name, given)).text };
  }
}
