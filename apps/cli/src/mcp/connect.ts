import { fileURLToPath } from 'node:url';
import { joinSentences } from '@atrium/messages';
import { CommandError, EXIT } from '../exit.js';
import { hostSettings } from '../host-connection.js';
import { terminalLocale } from '../messages.js';
import { endpointPath } from './endpoint.js';
import { messages } from './messages.js';

export interface ConnectOptions {
  stdio?: boolean;
  as?: string;
}

interface Client {
  file: string;
  key: string;
  /** Its entries name their transport. */
  typed?: boolean;
  /** Claude Desktop reaches remote servers from Anthropic's cloud, which cannot see an intranet. */
  stdioOnly?: boolean;
}

const CLIENTS = new Map<string, Client>([
  ['claude-desktop', { file: 'claude_desktop_config.json', key: 'mcpServers', stdioOnly: true }],
  ['claude-code', { file: '.mcp.json', key: 'mcpServers', typed: true }],
  ['cursor', { file: '~/.cursor/mcp.json', key: 'mcpServers' }],
  ['vscode', { file: '.vscode/mcp.json', key: 'servers', typed: true }],
]);

const MAIN = fileURLToPath(new URL('../main.js', import.meta.url));

/** Only the JSON goes to stdout, so that it can be saved or piped. */
export function connect(name: string, department: string | undefined, options: ConnectOptions): void {
  const locale = terminalLocale();
  const client = CLIENTS.get(name);
  if (!client)
    throw new CommandError(
      messages.unknownClient({ clients: [...CLIENTS.keys()].join(', ') })(locale),
      EXIT.usage,
    );
  const path = endpointPath(department, locale);
  const { url, token } = hostSettings();
  const { as } = options;
  const isStdio = Boolean(client.stdioOnly || options.stdio || as);

  // Full paths, because a desktop app does not have the shell's PATH.
  const server = isStdio
    ? {
        command: process.execPath,
        args: [MAIN, 'mcp', ...(department ? [department] : []), ...(as ? ['--as', as] : [])],
        env: { ATRIUM_URL: url, ATRIUM_TOKEN: as ? undefined : (token ?? '') },
      }
    : { url: url + path };
  const entry = { ...(client.typed && { type: isStdio ? 'stdio' : 'http' }), ...server };
  console.log(
    JSON.stringify({ [client.key]: { [department ? `atrium-${department}` : 'atrium']: entry } }, null, 2),
  );

  const next = isStdio
    ? as || token
      ? ''
      : messages.fillInToken()(locale)
    : messages.browserOpens()(locale);
  console.error(joinSentences([messages.addTo({ file: client.file })(locale), next], locale));
}
