const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });

export function figure(value: number): string {
  return WHOLE.format(value);
}

/** `1 call`, `2 calls`. */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${count === 1 ? noun : `${noun}s`}`;
}
