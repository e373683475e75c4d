import type { Tone } from '@atrium/contracts';
import { CircleCheck, CircleX, Info, type LucideIcon, Minus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Minus,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleX,
};

/** Gives each tone a shape, for those who cannot tell its colour. */
export function ToneIcon({ tone, size = 16 }: { tone: Tone; size?: number }): ReactNode {
  const Icon = ICONS[tone];
  return <Icon size={size} color="var(--tone)" data-tone={tone} aria-hidden />;
}
