import type { Message } from '@atrium/messages';
import { SetMetadata } from '@nestjs/common';
import type { z } from 'zod';
import type { Permission } from './permission.js';
import type { HandlerDecorator } from './tool.js';
import type { Text } from './wording.js';

export interface ResourceDefinition {
  name: string;
  /** A URI, or a template such as `rooms://{office}` whose variables the handler receives. */
  uri: string;
  /** Fields that complete those variables. The handler still checks them. */
  variables?: Record<string, z.ZodType>;
  title: Message;
  description: string;
  mimeType: string;
  permission: Permission;
}

export type ResourceContent = Text | Uint8Array | undefined;

export const RESOURCE = Symbol('resource');

/** The method returns the resource's text or bytes, or undefined if there is none that the caller may see. */
export function Resource(
  definition: ResourceDefinition,
): HandlerDecorator<Record<string, string>, ResourceContent> {
  return SetMetadata(RESOURCE, definition);
}
