#!/usr/bin/env node
import { GRANTED_ROLES } from '@atrium/contracts';
import { StartError } from '@atrium/processes';
import { Command } from 'commander';
import type { AskOptions } from './ask/ask.js';
import { CommandError, EXIT } from './exit.js';
import type { InviteOptions } from './invite.js';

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
  .command('invite')
  .description('create an account, and print a one-time sign-in link')
  .argument('<email>')
  .option('--role <role...>', `roles to grant: ${GRANTED_ROLES.join(', ')}`)
  .option('--token', 'print a token for ATRIUM_TOKEN instead of a link')
  .action(async (email: string, options: InviteOptions) =>
    (await import('./invite.js')).invite(email, options),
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
