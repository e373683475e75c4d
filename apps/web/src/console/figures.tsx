import type { ToolInfo } from '@atrium/contracts';
import { format } from '@atrium/messages';
import { UnstyledButton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { refusalOf } from '../forms/refusal.js';
import { useLocale, useSay } from '../language/locale.js';
import { pagePath } from '../navigation/paths.js';
import { firstRowQuery } from '../tools/requests.js';
import classes from './figures.module.css';

/** The numbers that pages declare for the overview, each a link to its rows. */
export function Figures({ pages }: { pages: ToolInfo[] }): ReactNode {
  return (
    <div className={classes.figures}>
      {pages.flatMap((tool) => (tool.page?.figures ? <FiguresOf key={tool.name} tool={tool} /> : []))}
    </div>
  );
}

/** A number that is not known is a dash, and never a zero. */
function FiguresOf({ tool }: { tool: ToolInfo }): ReactNode {
  const say = useSay();
  const { data: answer, error } = useQuery(firstRowQuery(tool, useLocale()));
  // Such as the own requests of an admin who is no employee.
  if (refusalOf(error)) return null;
  return tool.page?.figures?.map(({ of, label, filters = {}, tone }) => {
    const value = answer?.data[of];
    return (
      <UnstyledButton
        key={of}
        component={Link}
        href={pagePath(tool.name, filters)}
        className={classes.figure}
      >
        <b data-tone={value ? tone : undefined}>
          {typeof value === 'number' ? say(format.number(value)) : '–'}
        </b>{' '}
        <span>{label}</span>
      </UnstyledButton>
    );
  });
}
