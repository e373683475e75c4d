import type { Locale, ToolInfo } from '@atrium/contracts';

export interface SuggestedRequest {
  tool: ToolInfo;
  message: string;
}

const MOST = 6;

/** Featured tools come first. Then it takes from each server in turn, a read and then a write, to show the whole range. */
export function suggestedRequests(tools: ToolInfo[], locale: Locale): SuggestedRequest[] {
  const seen = new Map<string, number>();
  return tools
    .flatMap((tool) => {
      const message = tool.examples[locale]?.[0];
      const needsRecord = tool.inputSchema.required?.some((name) => tool.fields[name]?.kind === 'record');
      if (!message || tool.consoleOnly || needsRecord) return [];
      const group = `${tool.server}/${tool.writes}`;
      const place = seen.get(group) ?? 0;
      seen.set(group, place + 1);
      return { tool, message, place: tool.featured ? -1 : place };
    })
    .toSorted((a, b) => a.place - b.place || Number(a.tool.writes) - Number(b.tool.writes))
    .slice(0, MOST);
}
