import type { ToolInfo } from '@atrium/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { CardBlocks } from '../cards/card-view.js';
import { RefusalNotice } from '../forms/refusal-notice.js';
import { refusalOf } from '../forms/refusal.js';
import { useLocale, useSay } from '../language/locale.js';
import { personPath } from '../navigation/paths.js';
import { readQuery } from '../tools/requests.js';
import { useTools } from '../tools/use-tools.js';
import { ErrorNotice } from '../ui/error-notice.js';
import { Initials } from '../ui/initials.js';
import { Loading } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { text } from './messages.js';
import { PageButtons } from './page-buttons.js';
import classes from './person-page.module.css';
import { ToolPage } from './tool-page.js';

interface Props {
  tool: ToolInfo;
  person: string;
  /** The name of its tool. By default the first. */
  tab: string | undefined;
}

/** A record with tabs. Only the open tab is read, so nothing private is fetched until it is asked for. */
export function PersonPage({ tool, person, tab }: Props): ReactNode {
  const say = useSay();
  const tools = useTools().data?.tools ?? [];
  const { data, error, refetch } = useQuery(readQuery(tool, { employee: person }, useLocale()));
  const refusal = refusalOf(error);
  if (refusal) return <RefusalNotice refusal={refusal} />;
  if (!data) return error ? <ErrorNotice error={error} retry={refetch} /> : <Loading rows={6} height={44} />;

  const { title, subtitle, blocks, followUps = [] } = data.card;
  const tabs = (data.card.tabs ?? []).flatMap((each) => {
    const read = tools.find(({ name, writes }) => name === each.tool && !writes);
    return read ? { ...each, read } : [];
  });
  const open = tab ? tabs.find((each) => each.tool === tab) : tabs[0];
  return (
    <>
      <div className={classes.head}>
        <div className={classes.who}>
          <Initials name={title} />
          <div>
            <h2>{title}</h2>
            <p>{subtitle}</p>
          </div>
        </div>
        <div className={classes.actions}>
          <PageButtons tool={tool} followUps={followUps} />
        </div>
      </div>
      <CardBlocks blocks={blocks} />
      {tabs.length > 1 && (
        <nav className={classes.tabs} aria-label={title}>
          {tabs.map((each) => (
            <Link
              key={each.tool}
              href={personPath(person, each.tool)}
              aria-current={each === open ? 'page' : undefined}
            >
              {each.label}
            </Link>
          ))}
        </nav>
      )}
      {open ? (
        <ToolPage
          key={open.tool}
          tool={open.read}
          tab={{ of: title, fixed: open.arguments, pathOf: (input) => personPath(person, open.tool, input) }}
        />
      ) : (
        <Notice tone="warning">{say(text.noSuchPage())}</Notice>
      )}
    </>
  );
}
