import type { Action, Card } from '@atrium/contracts';
import type { ReactNode } from 'react';
import { CardContent } from '../cards/card-view.js';
import { useDescribeArguments } from '../forms/describe-arguments.js';
import { useTool } from '../tools/use-tools.js';

/** What an action did or would do. A receipt shows only for one that is done. */
export function ActionTerms({ action }: { action: Action }): ReactNode {
  const describeArguments = useDescribeArguments();
  const tool = useTool(action.tool);
  if (action.status === 'done' && action.receipt) return <CardContent card={action.receipt.card} />;
  // A preview's buttons would act on a record that does not exist.
  if (action.preview) return <CardContent card={{ ...action.preview, followUps: [] }} />;

  const items = describeArguments(tool, action.arguments);
  const card: Card = { title: action.title, blocks: items.length > 0 ? [{ type: 'facts', items }] : [] };
  return <CardContent card={card} />;
}
