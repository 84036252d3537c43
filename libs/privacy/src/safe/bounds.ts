import { EARLIEST_INSTANT, LATEST_INSTANT, MAX_COUNT, MAX_LIST_LENGTH } from '@burnwhy/contract';

// Each of these brings a value within the wire format's limits, so that no record is rejected.
// `undefined` is a field that JSON leaves out.

function clamp(value: number, least: number, most: number): number {
  return Number.isNaN(value) ? least : Math.min(Math.max(Math.round(value), least), most);
}

export function count(value: number): number {
  return clamp(value, 0, MAX_COUNT);
}

export function countOrNull(value: number | null): number | null {
  return value === null ? null : count(value);
}

export function optionalCount(value: number | null): number | undefined {
  return value === null ? undefined : count(value);
}

export function positiveCount(value: number): number | undefined {
  return count(value) || undefined;
}

export function optionalInteger(value: number | null): number | undefined {
  return value !== null && Number.isSafeInteger(value) ? value : undefined;
}

export function instant(value: number): number {
  return clamp(value, EARLIEST_INSTANT, LATEST_INSTANT);
}

/** A time outside the format's century is a placeholder or a fault, so it counts as missing. */
export function usableInstant(value: number | null): number | undefined {
  const usable = value !== null && value >= EARLIEST_INSTANT && value <= LATEST_INSTANT;
  return usable ? Math.floor(value) : undefined;
}

export function mark(value: boolean): true | undefined {
  return value || undefined;
}

export function list<Item>(items: readonly Item[]): Item[] | undefined {
  return items.length > 0 ? items.slice(0, MAX_LIST_LENGTH) : undefined;
}

/** Repairs after cutting, because the cut itself can split a surrogate pair. */
export function clip(text: string, maxLength: number): string | undefined {
  return text.slice(0, maxLength).replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD') || undefined;
}
