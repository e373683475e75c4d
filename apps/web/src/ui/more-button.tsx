import { Button } from '@mantine/core';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** Fetches a list's next page, while there is one. */
export function MoreButton({ list, label }: { list: UseInfiniteQueryResult; label: string }): ReactNode {
  if (!list.hasNextPage) return null;
  return (
    <Button
      variant="subtle"
      size="xs"
      fullWidth
      loading={list.isFetchingNextPage}
      onClick={() => void list.fetchNextPage()}
    >
      {label}
    </Button>
  );
}
