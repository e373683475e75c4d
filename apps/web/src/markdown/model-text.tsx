import { Anchor } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { SidewaysScroll } from '../ui/sideways-scroll.js';
import { linkTarget } from './link-target.js';
import classes from './model-text.module.css';

/** Only the address itself can be clicked. The words that the model chose for it stay plain text. */
function Link({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  const target = linkTarget(href);
  if (!target) return children;
  const address = (
    <Anchor href={target} target="_blank" rel="noopener noreferrer" underline="always" inherit>
      <bdi dir="ltr">{target}</bdi>
    </Anchor>
  );
  if (typeof children === 'string' && linkTarget(children) === target) return address;
  return (
    <>
      {children} ({address})
    </>
  );
}

/** A reply's headings are not part of the page's outline. */
function Heading({ children }: { children?: ReactNode }): ReactNode {
  return (
    <p>
      <strong>{children}</strong>
    </p>
  );
}

const components: Components = {
  a: Link,
  h1: Heading,
  h2: Heading,
  h3: Heading,
  h4: Heading,
  h5: Heading,
  h6: Heading,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  table: ({ children }) => (
    <SidewaysScroll>
      <table>{children}</table>
    </SidewaysScroll>
  ),
};
// One tilde means "about" far more often than it means struck out.
const plugins = [[remarkGfm, { singleTilde: false }]] satisfies [typeof remarkGfm, object][];
// Loading an image would send its address, and whatever the model put in it, to a stranger.
const disallowed = ['img'];

/** Text from a language model, which anything that the model has read may have steered. HTML stays text. */
export const ModelText = memo(function ModelText({ text }: { text: string }): ReactNode {
  return (
    <div className={classes.text}>
      <Markdown remarkPlugins={plugins} components={components} disallowedElements={disallowed}>
        {text}
      </Markdown>
    </div>
  );
});
