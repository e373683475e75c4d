import type { Block } from '@atrium/contracts';
import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveFile } from '../api/files.js';
import { ErrorNotice } from '../ui/error-notice.js';

export function FileBlock({ block }: { block: Extract<Block, { type: 'file' }> }): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: () => saveFile(block.path) });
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
