import { stopOnRequest } from '@atrium/processes';
import {
  ChatSettings,
  encoderVariables,
  readSettings,
  retentionVariables,
  SlackSettings,
  TelemetrySettings,
} from '@atrium/service/settings';
import { offerLocalModel, someoneIsWatching } from './model-offer.js';
import { type StackKind, StackSettings } from './stack-settings.js';
import { Stack } from './stack.js';

/** Time for the apps and then PostgreSQL to use up their own deadlines. */
const STOP_DEADLINE_MS = 25_000;

const NEXT_STEP: Record<StackKind, string> = {
  demo: 'Open it and pick an account.',
  company: 'Let people in with "atrium invite <email>"; the first becomes the admin.',
};

export async function runStack(kind: StackKind): Promise<void> {
  const settings = new StackSettings(kind);
  const slack = SlackSettings.areGiven(process.env) ? new SlackSettings(process.env) : undefined;
  // The apps read these again; a wrong one is better named before anything starts.
  readSettings(retentionVariables);
  readSettings(encoderVariables);
  const { metricsPort } = new TelemetrySettings(process.env);
  for (const name of settings.ignored) console.error(`${name} is ignored: this command has no use for it.`);

  const stack = new Stack(settings, console.log);
  const [model] = new ChatSettings({ ...process.env, ...stack.modelEnv }).models;
  stopOnRequest(() => stack.stop(), STOP_DEADLINE_MS);
  // The watch mode names the apps whose code it has rebuilt.
  process.on('message', ({ restart = [] }: { restart?: string[] }) => void stack.restart(restart));

  try {
    await stack.start();
  } catch (error) {
    if (stack.isStopping) return;
    await stack.stop();
    throw error;
  }
  if (stack.isStopping) return;

  const lines = [
    `\nAtrium is ready at ${settings.localUrl}`,
    ...(settings.publicUrl === settings.localUrl ? [] : [`People reach it at ${settings.publicUrl}`]),
    model ? `It uses the model ${model.label}.` : 'It runs without a model; set ATRIUM_MODEL to use one.',
    ...(slack ? [`It answers in Slack, ${slack.appToken ? 'in Socket Mode' : 'over HTTP'}.`] : []),
    ...(metricsPort
      ? [`The host's metrics are on port ${metricsPort}, and the departments' on the next ones.`]
      : []),
    `${NEXT_STEP[kind]} Ctrl-C stops everything.`,
  ];
  console.log(lines.join('\n'));

  const mayOffer = !stack.modelEnv.ATRIUM_MODEL && someoneIsWatching();
  if (mayOffer && (await offerLocalModel(stack.folder, process.stdin, process.stdout)))
    await stack.changeModel();
}
