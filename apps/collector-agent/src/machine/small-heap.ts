import { setFlagsFromString } from 'node:v8';

/**
 * V8 sizes its heap for speed: left alone it doubles the young generation up to 32 MB, and lets
 * the old one grow to four times what is alive. Shipping is background work, and holds little.
 * The earlier this is called, the smaller the young generation stays.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
