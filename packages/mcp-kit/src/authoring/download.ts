import { SetMetadata } from '@nestjs/common';
import type { Permission } from './permission.js';
import type { HandlerDecorator } from './tool.js';

export interface DownloadDefinition {
  name: string;
  permission: Permission;
  /**
   * Served at `feedPath` to programs that have no token. The id must then be a secret that the handler checks,
   * and the context's caller is nobody.
   */
  feed?: boolean;
  /** Giving the file out is a step on record, so the host notes it like a write. */
  changes?: boolean;
}

export interface FileContent {
  filename: string;
  mediaType: string;
  bytes: Uint8Array | string;
}

export const DOWNLOAD = Symbol('download');

/**
 * Serves bytes at `downloadPath`. The method returns undefined if there are none that the caller may see. For a file
 * that cannot be given yet it throws a `ProblemError` with status 409 or 504, which the host passes on.
 */
export function Download(
  definition: DownloadDefinition,
): HandlerDecorator<{ id: string }, FileContent | undefined> {
  return SetMetadata(DOWNLOAD, definition);
}
