import { Conversation } from '@burnwhy/costs/testing';
import { replayOf } from './replay';
import { amended, viewOf } from './testing/views';

const chaptersOf = (talk: Conversation) => replayOf(viewOf(talk).threads[0]!);

test('what the harness says first is no chapter of its own', () => {
  const chapters = chaptersOf(new Conversation().prompt(50, 'injected').prompt().respond({}));
  expect(chapters).toMatchObject([
    { prompt: { origin: 'human' }, events: [{ origin: 'injected' }, { kind: 'call' }] },
  ]);
});

test("a fork's own work is never inside an inherited chapter", () => {
  const chapters = chaptersOf(new Conversation().prompt().respond({}).fork().respond({}));
  expect(chapters).toMatchObject([
    { inherited: true, usd: null },
    { inherited: false, prompt: null, usd: expect.any(Number), events: [{ turn: 2 }] },
  ]);
});

test('thinking of which nothing was recorded is left out', () => {
  const talk = amended(new Conversation().prompt().request().reply(), { thinking: true, chars: 0 });
  expect(chaptersOf(talk.reply())[0]!.events).toMatchObject([{ kind: 'reply' }]);
});
