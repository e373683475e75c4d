import type { Step } from '@atrium/contracts';
import type { ReactNode } from 'react';
import { useDescribeArguments } from '../forms/describe-arguments.js';
import { useLocale, useSay } from '../language/locale.js';
import { useTool } from '../tools/use-tools.js';
import { ToneIcon } from '../ui/tone-icon.js';
import { text } from './messages.js';
import classes from './turn.module.css';

const TONES = { ok: 'success', refused: 'warning', failed: 'danger' } as const;

export function StepList({ steps, reply }: { steps: Step[]; reply: string }): ReactNode {
  const say = useSay();
  if (steps.length === 0) return null;
  return (
    <ul className={classes.steps} aria-label={say(text.steps())}>
      {steps.map((step, index) => (
        <StepLine key={index} step={step} reply={reply} />
      ))}
    </ul>
  );
}

function StepLine({ step, reply }: { step: Step; reply: string }): ReactNode {
  const locale = useLocale();
  const describeArguments = useDescribeArguments();
  const tool = useTool(step.tool);
  const terms = describeArguments(tool, step.arguments);
  const outcome = { ok: undefined, refused: text.stepRefused(), failed: text.stepFailed() }[step.status];
  const details = [outcome?.(locale), ...terms.map((term) => text.term(term)(locale))].filter(Boolean);

  return (
    <li>
      <ToneIcon tone={TONES[step.status]} size={14} />
      <div>
        <span className={classes.stepTitle}>{step.title}</span>
        {details.map((detail) => ` · ${detail}`)}
        {step.note && !reply.includes(step.note) && <div>{step.note}</div>}
      </div>
    </li>
  );
}
