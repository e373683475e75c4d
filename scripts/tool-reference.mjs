// Writes docs/tools.md from what the running servers list, or with --check fails if that page is stale.
import { TestCompany } from '@atrium/testing';
import { serverApps } from '../apps/cli/dist/apps.js';
import { argumentsOf, catalogSchema } from '../packages/contracts/dist/index.js';
import { startScratchPostgres } from '../packages/local-postgres/dist/index.js';
import { savePage } from './generated-page.mjs';

const INTRODUCTION = `# Tool reference

\`npm run reference\` writes this page from the servers' own definitions, and \`npm run check\` fails when it is stale.
The web app's catalog shows the same in each language, with any [outside servers](outside-servers.md), and can try a tool.

Each tool is also \`POST /api/tools/{name}\`. One that writes is previewed, and in chat waits for a yes. A private
result reaches only the person's screen. A console-only tool is never offered to a model or an MCP client.
An Atrium-only tool works in the console and in chat, and is not served to an MCP client.`;

const escaped = (text) => text.replaceAll(/[\\|*_<`[]/g, '\\$&').replaceAll(/\s+/g, ' ');

async function listTools() {
  const postgres = await startScratchPostgres();
  let company;
  try {
    company = await TestCompany.create({ apps: serverApps(), processes: true, postgresUrl: postgres.url });
    await company.startAll();
    const admin = await company.signIn('admin');
    const { tools } = catalogSchema.parse((await admin.send('GET', '/api/catalog')).body);
    const silent = serverApps().filter((app) => !tools.some(({ server }) => server === app));
    if (silent.length > 0) throw new Error(`These servers listed no tools: ${silent.join(', ')}.`);
    return tools;
  } finally {
    await company?.stop();
    await postgres.stop();
  }
}

function describeTool(tool) {
  const marks = [
    tool.writes ? 'Writes' : 'Reads',
    tool.private && 'private',
    tool.consoleOnly && 'console only',
    tool.atriumOnly && 'Atrium only',
  ];
  const who = tool.roles?.map((role) => `\`${role}\``).join(', ') ?? 'everyone';
  const rows = argumentsOf(tool).map(
    ({ name, required, type, description }) =>
      `| \`${name}\` | ${escaped(type)} | ${required ? 'yes' : ''} | ${escaped(description)} |`,
  );
  const example = tool.examples.en?.[0];
  return [
    `### \`${tool.name}\``,
    `**${escaped(tool.title)}.** ${escaped(tool.description)}`,
    `${marks.filter(Boolean).join(', ')}. For ${who}.${example ? ` Example: “${escaped(example)}”` : ''}`,
    ...(rows.length > 0
      ? [['| Argument | Type | Required | Meaning |', '|-|-|-|-|', ...rows].join('\n')]
      : []),
  ];
}

const servers = Map.groupBy(await listTools(), ({ server }) => server);
const contents = [...servers]
  .map(([server, { length }]) => `[${server}](#${server}) (${length})`)
  .join(' · ');
const sections = [...servers].flatMap(([server, tools]) => [`## ${server}`, ...tools.flatMap(describeTool)]);
await savePage('docs/tools.md', [INTRODUCTION, contents, ...sections]);
