import type { Arguments, TableBlock, ToolInfo } from '@atrium/contracts';
import { defineMessages } from '@atrium/messages';
import { UnstyledButton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useLocale, useSay } from '../language/locale.js';
import { readQuery } from '../tools/requests.js';
import { useTool } from '../tools/use-tools.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Initials } from '../ui/initials.js';
import { Loading } from '../ui/loading.js';
import cardClasses from './card.module.css';
import { CellText } from './cell-text.js';
import classes from './tree-block.module.css';
import { nest, type TreeNode, underCurrent } from './tree-nodes.js';

const text = defineMessages({ more: { en: 'Show more', zh: '显示更多', pl: 'Pokaż więcej' } });

export function TreeBlock({ block }: { block: TableBlock }): ReactNode {
  if (block.rows.length === 0) return null;
  return (
    <ul className={classes.tree}>
      <Nodes nodes={nest(block.rows)} />
    </ul>
  );
}

function Nodes({ nodes }: { nodes: TreeNode[] }): ReactNode {
  return nodes.map((node, index) => <Item key={`${index} ${node.key}`} node={node} />);
}

/** The rows that came with the card always show. Opening its branch adds the others. */
function Item({ node: { row, children } }: { node: TreeNode }): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const tool = useTool(row.branch?.tool);
  const [name = '', ...details] = row.cells.slice(0, 3);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <li>
      <div className={classes.node} aria-current={row.current || undefined}>
        <Initials name={name} />
        <div className={classes.words}>
          <div id={id}>
            <CellText text={name} mark={row.marks?.[0]} />
          </div>
          <small>{details.filter(Boolean).join(' · ')}</small>
        </div>
        {row.branch && tool && (
          <UnstyledButton
            className={classes.toggle}
            aria-expanded={isOpen}
            aria-describedby={id}
            onClick={() => setOpen(!isOpen)}
          >
            {row.branch.label}
            <Chevron size={14} aria-hidden />
          </UnstyledButton>
        )}
      </div>
      {(isOpen || children.length > 0) && (
        <ul>
          <Nodes nodes={children} />
          {isOpen && tool && row.branch && (
            <Branch tool={tool} input={row.branch.arguments} shown={children} />
          )}
        </ul>
      )}
    </li>
  );
}

/** One page of a branch, and on request the next. */
function Branch({ tool, input, shown }: { tool: ToolInfo; input: Arguments; shown: TreeNode[] }): ReactNode {
  const say = useSay();
  const [wantsMore, setWantsMore] = useState(false);
  const { data, error, refetch } = useQuery(readQuery(tool, input, useLocale()));
  if (!data)
    return (
      <li>{error ? <ErrorNotice error={error} retry={refetch} /> : <Loading rows={1} height={52} />}</li>
    );
  const rows = data.card.blocks.flatMap((block) => (block.type === 'table' ? block.rows : []));
  const nodes = underCurrent(nest(rows)).filter(({ key }) => shown.every((each) => each.key !== key));
  const cursor = data.data.nextCursor;
  return (
    <>
      <Nodes nodes={nodes} />
      {typeof cursor === 'string' &&
        (wantsMore ? (
          <Branch tool={tool} input={{ ...input, cursor }} shown={shown} />
        ) : (
          <li className={classes.more}>
            <UnstyledButton className={cardClasses.followUp} onClick={() => setWantsMore(true)}>
              {say(text.more())}
            </UnstyledButton>
          </li>
        ))}
    </>
  );
}
