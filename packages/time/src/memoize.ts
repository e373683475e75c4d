const MOST_KEPT = 20_000;

/** Making a date is slow, and colleagues share most of theirs. Temporal's values never change, so they can be shared. */
export function memoize<Keys extends (string | number)[], Value>(
  make: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  const made = new Map<string, Value>();
  return (...keys) => {
    const key = keys.join();
    const value = made.get(key) ?? make(...keys);
    if (made.size >= MOST_KEPT) made.clear();
    made.set(key, value);
    return value;
  };
}
