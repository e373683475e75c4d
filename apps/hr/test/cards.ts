import type { Card } from '@atrium/contracts';

export const rowsOf = ({ card }: { card?: Card }) =>
  card?.blocks.flatMap((block) => (block.type === 'table' ? block.rows : [])) ?? [];

export const rowButtons = (reply: { card?: Card }) => rowsOf(reply).map(({ followUps = [] }) => followUps);
