import { useElementSize, useMergedRef } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef } from 'react';

/** Lets wide content scroll by itself. It is a tab stop only while there is something to scroll to. */
export function SidewaysScroll({ children }: { children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const { ref: measured } = useElementSize<HTMLDivElement>();
  const ref = useMergedRef(frame, measured);
  useEffect(() => {
    const element = frame.current;
    if (element && element.scrollWidth > element.clientWidth) element.tabIndex = 0;
    else element?.removeAttribute('tabindex');
  });
  return (
    <div ref={ref} style={{ overflowX: 'auto', position: 'relative' }}>
      {children}
    </div>
  );
}
