import { sendReadingAhead } from './read-ahead';

/** Each send ends only when the next item has been read, or there is none. */
function line({ failingSend = 0, failingRead = 0 }) {
  const events: string[] = [];
  let release = (): void => undefined;
  function* items() {
    try {
      for (const item of [1, 2, 3]) {
        if (item === failingRead) throw new Error('unreadable');
        events.push(`read ${item}`);
        release();
        yield item;
      }
    } finally {
      events.push('closed');
      release();
    }
  }
  const done = sendReadingAhead(items(), async (item) => {
    await new Promise<void>((resolve) => (release = resolve));
    if (item === failingSend) throw new Error('refused');
    events.push(`sent ${item}`);
  });
  return { events, done };
}

test('reads one item ahead, and no further', async () => {
  const { events, done } = line({});
  await done;
  expect(events.join()).toBe('read 1,read 2,sent 1,read 3,sent 2,closed,sent 3');
});

test('sends nothing after a failure, and closes what it reads', async () => {
  const { events, done } = line({ failingSend: 1 });
  await expect(done).rejects.toThrow('refused');
  expect(events.join()).toBe('read 1,read 2,closed');
});

test('finishes the send under way when reading fails', async () => {
  const { events, done } = line({ failingRead: 2 });
  await expect(done).rejects.toThrow('unreadable');
  expect(events.join()).toBe('read 1,closed,sent 1');
});
