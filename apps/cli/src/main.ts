#!/usr/bin/env node
import { GRANTED_ROLES } from '@atrium/contracts';
import { StartError } from '@atrium/processes';
import { Command } from 'commander';
import type { AskOptions } from './ask/ask.js';
import type { BackupOptions } from './data/backup.js';
import type { RestoreOptions } from './data/restore.js';
import { CommandError, EXIT } from './exit.js';
import type { ImportOptions } from './import/import-file.js';
import type { WithdrawOptions } from './import/withdraw-import.js';
import type { InviteOptions } from './invite.js';
import type { ManifestOptions } from './slack-manifest.js';
import type { ConnectOptions } from './mcp/connect.js';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

// Each command loads its own code, so that a short one starts quickly.
const program = new Command('atrium')
  .description('A self-hosted intranet assistant. Settings come from ATRIUM_* environment variables.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.usage));

program
  .command('demo')
  .description('run everything, with a made-up company, for this machine only')
  .action(async () => (await import('./stack/run-stack.js')).runStack('demo'));

program
  .command('start')
  .description('run everything for your own company')
  .action(async () => (await import('./stack/run-stack.js')).runStack('company'));

program
  .command('serve')
  .description('run one app, configured from the environment')
  .argument('<app>', 'host, or a department such as hr')
  .action(async (app: string) => (await import('./serve.js')).serve(app));

program
  .command('ask')
  .description('send one message to the host at ATRIUM_URL, signed in with ATRIUM_TOKEN')
  .argument('<text...>', 'the message')
  .option('--as <email>', 'sign in as this person (demo only)')
  .option('-y, --yes', 'confirm the changes that are proposed')
  .option('--json', 'print the turn as JSON')
  .action(async (words: string[], options: AskOptions) =>
    (await import('./ask/ask.js')).ask(words.join(' '), options),
  );

program
  .command('import')
  .description('import a file into the host at ATRIUM_URL, signed in with ATRIUM_TOKEN')
  .argument('<kind>', 'such as employees, punches or payroll')
  .argument('<file>')
  .option('--month <YYYY-MM>', 'the month, where the file names none')
  .option('--office <office>', 'the office, where the file names none')
  .option('--map <header=column>', 'say which column a header is, or with no column to skip it', collect)
  .option(
    '--set <name=value>',
    "answer a question, such as dateOrder=dmy, or set another of the kind's options",
    collect,
  )
  .option('--encoding <name>', 'such as windows-1250 or gb18030, if the letters come out wrong')
  .option('--reapply', 'also apply what only repeats an earlier import, over any later change')
  .option('--rejected <file>', 'save the rejected rows, as CSV or xlsx')
  .option('--dry-run', 'show what would change, and change nothing')
  .option('--as <email>', 'sign in as this person (demo only)')
  .option('--json', 'print the result as JSON')
  .action(async (kind: string, file: string, options: ImportOptions) =>
    (await import('./import/import-file.js')).importFile(kind, file, options),
  );

program
  .command('withdraw')
  .description('take back an import of punches or payroll')
  .argument('<kind>')
  .argument('<import>', 'the id that the import printed')
  .option('--dry-run', 'show what would change, and change nothing')
  .option('--as <email>', 'sign in as this person (demo only)')
  .option('--json', 'print the result as JSON')
  .action(async (kind: string, id: string, options: WithdrawOptions) =>
    (await import('./import/withdraw-import.js')).withdrawImport(kind, id, options),
  );

program
  .command('mcp')
  .description('serve MCP on stdio, from the host at ATRIUM_URL, signed in with ATRIUM_TOKEN')
  .argument('[department]', 'only this one, such as hr')
  .option('--as <email>', 'sign in as this person (demo only)')
  .action(async (department: string | undefined, options: { as?: string }) =>
    (await import('./mcp/bridge.js')).bridge(department, options.as),
  );

program
  .command('connect')
  .description("print an MCP client's configuration for the host at ATRIUM_URL")
  .argument('<client>', 'claude-desktop, claude-code, cursor or vscode')
  .argument('[department]', 'only this one, such as hr')
  .option('--stdio', 'through "atrium mcp" and a token, instead of OAuth')
  .option('--as <email>', 'the same, signed in as this person (demo only)')
  .action(async (client: string, department: string | undefined, options: ConnectOptions) =>
    (await import('./mcp/connect.js')).connect(client, department, options),
  );

program
  .command('invite')
  .description('create an account, and print a one-time sign-in link')
  .argument('<email>')
  .option('--role <role...>', `roles to grant: ${GRANTED_ROLES.join(', ')}`)
  .option('--token', 'print a token for ATRIUM_TOKEN instead of a link')
  .action(async (email: string, options: InviteOptions) =>
    (await import('./invite.js')).invite(email, options),
  );

program
  .command('migrate')
  .description("bring the data folder's databases, or ATRIUM_DATABASE_URL, up to this release")
  .argument('[app]', 'only this one, such as hr')
  .action(async (app: string | undefined) => (await import('./data/migrate.js')).migrateCommand(app));

program
  .command('backup')
  .description("save the data folder's databases, or ATRIUM_DATABASE_URL, also while Atrium runs")
  .argument('<file>', 'a new file, or - for standard output')
  .option('--app <app>', 'only this one, such as hr')
  .option('--recipient <key>', 'encrypt it with age to this public key; may be repeated', collect)
  .option('--passphrase-file <file>', 'encrypt it with age under the first line of this file')
  .action(async (file: string, options: BackupOptions) =>
    (await import('./data/backup.js')).backup(file, options),
  );

program
  .command('restore')
  .description('load a backup into the data folder, or ATRIUM_DATABASE_URL, while its apps are stopped')
  .argument('<file>', 'the backup, or - for standard input')
  .option('--app <app>', 'only this one, such as hr')
  .option('--replace', 'discard what is there now')
  .option('--check', 'only check that the file is whole')
  .option('--identity <file>', 'the age key file that opens an encrypted backup')
  .option('--passphrase-file <file>', 'a file whose first line opens an encrypted backup')
  .action(async (file: string, options: RestoreOptions) =>
    (await import('./data/restore.js')).restoreCommand(file, options),
  );

program
  .command('new')
  .description('in a checkout, write a working server for a new department')
  .argument('<name>', 'such as helpdesk')
  .action(async (name: string) => (await import('./new/new-department.js')).newDepartment(name));

program
  .command('doctor')
  .description('check the settings, the database, the servers, the model and Slack')
  .action(async () => (await import('./doctor.js')).doctor());

program
  .command('slack-manifest')
  .description('print the manifest from which Slack creates the app')
  .option('--url <address>', 'take events over HTTP at this public address, and not in Socket Mode')
  .action(async (options: ManifestOptions) =>
    (await import('./slack-manifest.js')).printSlackManifest(options),
  );

program
  .command('keys')
  .description('print a new key pair for an app that "atrium serve" runs')
  .action(async () => {
    const { generateKeyPair } = await import('@atrium/service/settings');
    console.log(JSON.stringify(generateKeyPair(), null, 2));
  });

// A reader that has gone, as after `| head`, must not end a command halfway.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartError || error instanceof CommandError ? error.message : error);
  process.exit(error instanceof CommandError ? error.exitCode : EXIT.failed);
}
