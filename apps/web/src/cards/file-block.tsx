import type { Block } from '@atrium/contracts';
import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../api/http.js';
import { ErrorNotice } from '../ui/error-notice.js';

const KEEP_BLOB_MS = 60_000;

/** A plain link would not carry the token. */
async function save(path: string): Promise<void> {
  const response = await request(path, { accept: '*/*' });
  const disposition = response.headers.get('content-disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const link = document.createElement('a');
  link.download = encoded
    ? decodeURIComponent(encoded)
    : (/filename="?([^";]+)/.exec(disposition)?.[1] ?? '');
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}

export function FileBlock({ block }: { block: Extract<Block, { type: 'file' }> }): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: () => save(block.path) });
  return (
    <div>
      <Button
        variant="default"
        size="xs"
        leftSection={<Download size={14} />}
        loading={isPending}
        onClick={() => mutate()}
      >
        {block.label}
      </Button>
      {error && <ErrorNotice error={error} />}
    </div>
  );
}
