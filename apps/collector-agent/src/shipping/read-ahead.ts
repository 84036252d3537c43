import { setTimeout as sleep } from 'node:timers/promises';

/** Sends in order and one at a time, but reads the next item while the server has the last. */
export async function sendReadingAhead<Item>(
  items: Iterable<Item>,
  send: (item: Item) => Promise<void>,
): Promise<void> {
  let sending = Promise.resolve();
  try {
    for (const item of items) {
      await sending;
      sending = send(item);
      // Reading blocks, so the request has to leave first.
      await Promise.race([sending, sleep(1)]);
    }
  } finally {
    await sending;
  }
}
