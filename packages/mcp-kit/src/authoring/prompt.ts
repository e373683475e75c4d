import type { PromptReads } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { SetMetadata } from '@nestjs/common';
import type { z } from 'zod';
import type { Media } from './media.js';
import type { Permission } from './permission.js';
import type { HandlerDecorator } from './tool.js';
import type { Text } from './wording.js';

export interface PromptDefinition<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: Message;
  description: string;
  permission: Permission;
  /** MCP sends a prompt's arguments as strings. */
  input: Input;
}

export interface AnsweredPrompt {
  text: Text;
  /** What the host shows where no model answers. It skips a tool that the person lacks, and any write. */
  reads: PromptReads;
}

export type PromptContent = Text | (Text | Media)[] | AnsweredPrompt;

export const PROMPT = Symbol('prompt');

/** The method returns the message that the person would otherwise type. */
export function Prompt<Input extends z.ZodObject>(
  definition: PromptDefinition<Input>,
): HandlerDecorator<z.output<Input>, PromptContent> {
  return SetMetadata(PROMPT, definition);
}
