import { type Arguments, readProperty, type ToolInfo } from '@atrium/contracts';
import type { StoredFile } from '@atrium/mcp-kit';
import { fileArgumentOf, type Toolset } from '../../servers/toolset.js';
import { isOpen, type StoredAction } from '../actions/action.js';
import type { TurnRequest } from '../turn/request.js';

export interface EarlierCall {
  tool: ToolInfo;
  arguments: Arguments;
  action?: StoredAction;
}

export function readerOf({ fields }: ToolInfo): string | undefined {
  return Object.values(fields).find(({ kind, readBy }) => kind === 'file' && readBy)?.readBy;
}

/** The one for a file, and then any that takes a list of more. */
function fileFieldsOf({ fields }: ToolInfo): string[] {
  return Object.keys(fields).filter((name) => fields[name]?.kind === 'file');
}

export function takesAll(tool: ToolInfo, files: StoredFile[]): boolean {
  const [one, more] = fileFieldsOf(tool);
  if (files.length === 1) return one !== undefined;
  return more !== undefined && readProperty(tool.inputSchema.properties?.[more]).type === 'array';
}

export function fileArguments(tool: ToolInfo, files: StoredFile[]): Arguments {
  const [one = '', more = ''] = fileFieldsOf(tool);
  const [first, ...rest] = files.map(({ id }) => id);
  return { [one]: first, ...(rest.length > 0 && { [more]: rest }) };
}

/** Of the tools that can read a file, the one that asks least beside it. */
export function takerOfFiles({ inChat }: Toolset): ToolInfo | undefined {
  const needs = ({ inputSchema }: ToolInfo): number => inputSchema.required?.length ?? 0;
  return inChat.filter((tool) => tool.writes && readerOf(tool)).sort((a, b) => needs(a) - needs(b))[0];
}

/** The last resort that can hand the message and its files to a person. */
export function callToPerson({
  message,
  attachments,
  toolset,
}: TurnRequest): { tool: ToolInfo; input: Arguments } | undefined {
  return toolset.inChat.flatMap((tool) => {
    const field = Object.keys(tool.fields).find((name) => tool.fields[name]?.lastResort);
    if (!field || !tool.writes || !takesAll(tool, attachments)) return [];
    return {
      tool,
      input: { ...(message.trim() !== '' && { [field]: message }), ...fileArguments(tool, attachments) },
    };
  })[0];
}

/** Files belong to the open proposal that has none, or to the call just refused, perhaps for want of one. */
export function callWithoutFile(
  { attachments, past, toolset }: TurnRequest,
  named: ToolInfo | undefined,
): EarlierCall | undefined {
  const lastStep = past.turns.at(-1)?.record?.steps.at(-1);
  const calls = [
    ...past.actions
      .filter(isOpen)
      .map((action) => ({ name: action.tool, arguments: action.requested, action })),
    ...(lastStep?.status === 'refused' ? [{ name: lastStep.tool, arguments: lastStep.arguments }] : []),
  ];
  return calls
    .flatMap(({ name, ...call }) => {
      const tool = toolset.get(name);
      const argument = tool && takesAll(tool, attachments) && fileArgumentOf(tool);
      return tool?.writes && argument && !call.arguments[argument] && (!named || named.name === name)
        ? { tool, ...call }
        : [];
    })
    .at(-1);
}
