import { availableParallelism } from 'node:os';

/** With this many CPUs, sparing one costs less than a sixth of the speed. */
const ENOUGH_TO_SPARE_ONE = 7;

/**
 * llama.cpp's threads spin while they wait for each other, so one too many slows it many times over, and its own
 * default is at least four. `cpus` follows the process's affinity and a container's limit, which `cores` does not.
 */
export function threadsFor(cores: number, cpus: number = availableParallelism()): number {
  const free = cpus >= ENOUGH_TO_SPARE_ONE ? cpus - 1 : cpus;
  return Math.max(1, Math.min(cores, free));
}
