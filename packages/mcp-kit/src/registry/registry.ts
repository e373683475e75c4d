import type { Arguments, Caller } from '@atrium/contracts';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import type { CallContext } from '../authoring/context.js';
import { DOWNLOAD, type DownloadDefinition, type FileContent } from '../authoring/download.js';
import { hasPrivateArgument } from '../authoring/fields.js';
import { isDeclared, type Permission, permits } from '../authoring/permission.js';
import { PROMPT, type PromptContent, type PromptDefinition } from '../authoring/prompt.js';
import { RESOURCE, type ResourceContent, type ResourceDefinition } from '../authoring/resource.js';
import { BoundTool, TOOL, type ToolDefinition } from '../authoring/tool.js';

export interface Entry<Definition, Result> {
  definition: Definition;
  handle(input: Arguments, context: CallContext): Result | Promise<Result>;
}

export type ToolEntry = Entry<ToolDefinition, unknown>;
export type ResourceEntry = Entry<ResourceDefinition, ResourceContent>;
export type PromptEntry = Entry<PromptDefinition, PromptContent>;
export type DownloadEntry = Entry<DownloadDefinition, FileContent | undefined>;

interface Guarded {
  name: string;
  permission: Permission;
}

/** The names that every model provider accepts. */
const PORTABLE_NAME = /^[a-z][a-z\d_]{0,63}$/;

/** Everything that a server offers, found once at start-up. It knows nothing of any MCP library. */
@Injectable()
export class Registry implements OnModuleInit {
  tools = new Map<string, ToolEntry>();
  resources = new Map<string, ResourceEntry>();
  prompts = new Map<string, PromptEntry>();
  downloads = new Map<string, DownloadEntry>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
  ) {}

  onModuleInit(): void {
    this.tools = this.collect(TOOL);
    this.resources = this.collect(RESOURCE);
    this.prompts = this.collect(PROMPT);
    this.downloads = this.collect(DOWNLOAD);
    for (const { definition } of this.tools.values()) {
      // A write's result is stored with its key, and a private result may be stored nowhere.
      if (definition.private && definition.effect !== 'read') {
        throw new Error(`${definition.name} is private, so it must be a read.`);
      }
      if (definition.confidential && definition.effect === 'read' && !definition.private) {
        throw new Error(`${definition.name} is a confidential read, so it must be private.`);
      }
      if (hasPrivateArgument(definition.input) && !definition.consoleOnly) {
        throw new Error(`${definition.name} has a private argument, so it must be console-only.`);
      }
    }
  }

  private collect<Definition extends Guarded, Result>(key: symbol): Map<string, Entry<Definition, Result>> {
    const instances = new Set(this.discovery.getProviders().map((provider) => provider.instance as unknown));
    const entries = [...instances]
      .flatMap((instance) => this.entriesOf<Definition, Result>(instance, key))
      .toSorted((a, b) => (a.definition.name < b.definition.name ? -1 : 1));

    const byName = new Map<string, Entry<Definition, Result>>();
    for (const entry of entries) {
      const { name, permission } = entry.definition;
      if (!isDeclared(permission)) throw new Error(`${name} declares no permission.`);
      if (!PORTABLE_NAME.test(name))
        throw new Error(`${name} must be in snake_case, with at most 64 characters.`);
      if (byName.has(name)) throw new Error(`${name} is defined twice.`);
      byName.set(name, entry);
    }
    return byName;
  }

  private entriesOf<Definition, Result>(instance: unknown, key: symbol): Entry<Definition, Result>[] {
    if (instance instanceof BoundTool) return key === TOOL ? [instance as Entry<Definition, Result>] : [];
    if (typeof instance !== 'object' || instance === null) return [];
    return this.scanner
      .getAllMethodNames(Object.getPrototypeOf(instance) as object | null)
      .flatMap((name) => {
        const method = Reflect.get(instance, name) as Entry<Definition, Result>['handle'];
        const definition = Reflect.getMetadata(key, method) as Definition | undefined;
        return definition ? [{ definition, handle: method.bind(instance) }] : [];
      });
  }
}

export function visibleTo<Item extends { definition: Guarded }>(
  caller: Caller,
  entries: Map<string, Item>,
): Item[] {
  return [...entries.values()].filter(({ definition }) => permits(definition.permission, caller));
}
