import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../api/http.js';

export interface Preview {
  kind: 'image' | 'pdf';
  url: string;
}

const KINDS: Partial<Record<string, Preview['kind']>> = {
  'image/jpeg': 'image',
  'image/png': 'image',
  'image/webp': 'image',
  ...(navigator.pdfViewerEnabled && { 'application/pdf': 'pdf' }),
};

/** Gives nothing for a file that cannot be shown or fetched. Its download button still works, or says why not. */
export function usePreview(path: string | undefined): Preview | undefined {
  const [loaded, setLoaded] = useState<Preview & { path: string }>();
  useEffect(() => {
    if (!path) return undefined;
    const aborter = new AbortController();
    const { signal } = aborter;
    const load = async (): Promise<void> => {
      const response = await request(path, { accept: '*/*', signal });
      // A blob has this page's origin, so only types that run no script may become one.
      const type = response.headers.get('content-type') ?? '';
      const kind = KINDS[type];
      if (!kind) return aborter.abort();
      const url = URL.createObjectURL(new Blob([await response.arrayBuffer()], { type }));
      signal.addEventListener('abort', () => {
        URL.revokeObjectURL(url);
        setLoaded(undefined);
      });
      setLoaded({ kind, url, path });
    };
    load().catch(() => undefined);
    return () => aborter.abort();
  }, [path]);
  return loaded?.path === path ? loaded : undefined;
}

export function FilePreview({
  preview: { kind, url },
  label,
}: {
  preview: Preview;
  label: string;
}): ReactNode {
  return kind === 'image' ? (
    <img src={url} alt={label} />
  ) : (
    <iframe src={`${url}#navpanes=0&view=FitH`} title={label} />
  );
}
