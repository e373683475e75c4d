import { hash } from 'node:crypto';

/** The same label gives the same UUID in every app and on every run. */
export function stableId(label: string): string {
  const hex = hash('sha256', `atrium-demo/${label}`);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** A repeatable stream of choices. Give each subject its own, so that one's history never shifts another's. */
export class Random {
  private state: number;

  constructor(label: string) {
    this.state = hash('sha256', label, 'buffer').readUInt32LE() || 1;
  }

  /** From 0 up to, but not including, 1. It is Marsaglia's 32-bit xorshift. */
  fraction(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}
