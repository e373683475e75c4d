import type { ToolAnswer, ToolInfo } from '@atrium/contracts';
import { Button, Group, Progress, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useQueries } from '@tanstack/react-query';
import { Circle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ImportButtons } from '../imports/import-button.js';
import { useLocale, useSay } from '../language/locale.js';
import { pagePath } from '../navigation/paths.js';
import { useProfile } from '../session/profile.js';
import { firstRowQuery } from '../tools/requests.js';
import layout from '../ui/page.module.css';
import { ToneIcon } from '../ui/tone-icon.js';
import classes from './console.module.css';
import { stepText, text } from './messages.js';

const ICONS = {
  done: <ToneIcon tone="success" size={20} />,
  open: <Circle size={20} color="var(--mantine-color-dimmed)" aria-hidden />,
  unknown: <ToneIcon tone="warning" size={20} />,
};

function stateOf(answer: ToolAnswer | undefined): keyof typeof ICONS {
  if (!answer) return 'unknown';
  const hasRow = answer.card.blocks.some(
    (block) => block.type === 'table' && block.rows.some(({ total }) => !total),
  );
  return hasRow ? 'done' : 'open';
}

/** Shown for as long as a step that this person can take is open. It can be folded, since not every company wants every step. */
export function SetupChecklist({ pages }: { pages: ToolInfo[] }): ReactNode {
  const say = useSay();
  const locale = useLocale();
  const [folded, setFolded] = useLocalStorage({
    key: `atrium.checklist-folded.${useProfile().email}`,
    defaultValue: false,
  });
  const steps = pages
    .filter(({ page }) => page?.setupStep !== undefined)
    .toSorted((a, b) => (a.page?.setupStep ?? 0) - (b.page?.setupStep ?? 0));
  const reads = useQueries({
    queries: steps.map((tool) => firstRowQuery(tool, locale)),
  });
  const states = reads.map(({ data }) => stateOf(data));
  const done = states.filter((state) => state === 'done').length;
  if (reads.some(({ isPending }) => isPending) || done === steps.length) return null;
  const progress = say(text.setupProgress({ done, total: steps.length }));

  return (
    <section className={layout.panel} aria-label={say(text.setup())}>
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <div>
          <h2 className={layout.heading}>{say(text.setup())}</h2>
          <Text size="sm" c="dimmed">
            {progress}
          </Text>
        </div>
        <Button
          variant="subtle"
          size="xs"
          flex="none"
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        >
          {say(folded ? text.showSteps() : text.hideSteps())}
        </Button>
      </Group>
      <Progress value={(done / steps.length) * 100} aria-label={progress} />
      <ol className={classes.steps} hidden={folded}>
        {steps.map(({ name, title }, index) => {
          const state = states[index] ?? 'unknown';
          return (
            <li key={name}>
              <Link href={pagePath(name)} data-next={index === states.indexOf('open') || undefined}>
                {ICONS[state]}
                <span>{title}</span> <small>{say(stepText[state]())}</small>
              </Link>
              <span className={classes.stepButtons}>
                <ImportButtons page={name} size="xs" />
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
