import { argumentsOf, type CatalogTool } from '@atrium/contracts';
import { format, roleNames } from '@atrium/messages';
import { Anchor } from '@mantine/core';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { FollowUpButtons } from '../cards/follow-ups.js';
import { updateChat } from '../chat/chat-store.js';
import { useLocale, useSay } from '../language/locale.js';
import { SidewaysScroll } from '../ui/sideways-scroll.js';
import classes from './catalog.module.css';
import { text } from './messages.js';

const EXAMPLES_SHOWN = 4;

export function ToolEntry({ tool }: { tool: CatalogTool }): ReactNode {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const marks = [
    !tool.allowed && text.notYours(),
    tool.private && text.private(),
    tool.consoleOnly && text.consoleOnly(),
    tool.atriumOnly && text.atriumOnly(),
    tool.writes ? text.asksFirst() : text.reads(),
  ].flatMap((mark) => (mark ? say(mark) : []));
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={classes.summary}>
        <ChevronRight size={15} aria-hidden />
        <b>{tool.title}</b>
        <code className={classes.name}>{tool.name}</code>
        {marks.map((mark) => (
          <span key={mark} className={classes.mark}>
            {mark}
          </span>
        ))}
      </summary>
      {isOpen && <Details tool={tool} />}
    </details>
  );
}

function Details({ tool }: { tool: CatalogTool }): ReactNode {
  const say = useSay();
  const examples = tool.examples[useLocale()]?.slice(0, EXAMPLES_SHOWN) ?? [];
  const roles = tool.roles?.map(
    (role) => Object.entries(roleNames).find(([name]) => name === role)?.[1]() ?? role,
  );
  return (
    <div className={classes.details}>
      <p lang={tool.outside ? undefined : 'en'}>{tool.description}</p>
      <p>{say(text.whoMayUse({ who: roles ? format.list(roles) : text.everyone() }))}</p>
      <ArgumentTable tool={tool} />
      {examples.length > 0 && (
        <div>
          {say(text.examples())}
          <ul>
            {examples.map((draft) => (
              <li key={draft}>
                {tool.allowed ? (
                  <Anchor
                    component={Link}
                    href="/"
                    underline="always"
                    inherit
                    onClick={() => updateChat(undefined, { draft })}
                  >
                    {draft}
                  </Anchor>
                ) : (
                  draft
                )}
              </li>
            ))}
          </ul>
        </div>
      )}
      {tool.allowed && (
        <FollowUpButtons followUps={[{ label: say(text.tryIt()), tool: tool.name, arguments: {} }]} />
      )}
    </div>
  );
}

function ArgumentTable({ tool }: { tool: CatalogTool }): ReactNode {
  const say = useSay();
  const rows = argumentsOf(tool);
  if (rows.length === 0) return <p>{say(text.noArguments())}</p>;
  return (
    <SidewaysScroll>
      <table>
        <thead>
          <tr>
            <th>{say(text.argument())}</th>
            <th>{say(text.type())}</th>
            <th>{say(text.meaning())}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, required, type, label, description }) => (
            <tr key={name}>
              <td>
                <code>{name}</code> {required && <span className={classes.mark}>{say(text.required())}</span>}
              </td>
              <td>{type}</td>
              <td>{[label, description].filter(Boolean).join(' · ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </SidewaysScroll>
  );
}
