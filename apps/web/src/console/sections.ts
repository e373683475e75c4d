import type { ToolInfo } from '@atrium/contracts';
import type { Message } from '@atrium/messages';
import { serverName } from '../tools/server-name.js';
import { HOST_SERVER } from '../tools/use-tools.js';
import { text } from './messages.js';

export type PageLink = Pick<ToolInfo, 'name' | 'title' | 'page'>;

export interface Section {
  key: string;
  title: Message;
  pages: PageLink[];
}

const LAST = Number.MAX_SAFE_INTEGER;

export function pagesIn(tools: ToolInfo[]): ToolInfo[] {
  return tools.filter(({ page, writes }) => page && !writes);
}

/** The person's own things, their team's, each department that they run, and last the system. */
export function sectionsOf(tools: ToolInfo[], ownExtras: PageLink[]): Section[] {
  const pages = pagesIn(tools).toSorted((a, b) => (a.page?.order ?? LAST) - (b.page?.order ?? LAST));
  const inGroup = (group: string): ToolInfo[] => pages.filter(({ page }) => page?.group === group);
  const runs = (server: string): boolean =>
    inGroup('admin').some((tool) => tool.server === server && !tool.roles?.includes('manager'));
  const ofServer = (server: string): ToolInfo[] =>
    inGroup('admin').filter((tool) => tool.server === server && runs(server));
  // To a manager, an admins' page that they may also open is about their team.
  const shared = inGroup('admin').filter(({ server }) => !runs(server));
  const departments = new Set(tools.map(({ server }) => server).filter((server) => server !== HOST_SERVER));
  return [
    { key: 'own', title: text.own(), pages: [...inGroup('own'), ...ownExtras] },
    { key: 'team', title: text.team(), pages: [...inGroup('team'), ...shared] },
    ...[...departments].map((server) => ({
      key: `admin/${server}`,
      title: serverName(server),
      pages: ofServer(server),
    })),
    { key: 'system', title: text.system(), pages: ofServer(HOST_SERVER) },
  ].filter((section) => section.pages.length > 0);
}
