import fc from 'fast-check';
import { anySession, Conversation, RUNS } from '../testing';
import type { Step } from './thread';
import { threadsOf } from './threads-of';

const stepsOf = ({ records, billed }: Conversation) => threadsOf(records, billed)[0]!.steps;

/** `what arrived > calls made`; `?` marks a call without a result, `x` a step without a request. */
function sketch({ arrivals, exchanges, request }: Step) {
  const arrived = arrivals.map((one) => (one.kind === 'tool-result' ? one.call : one.kind));
  const made = exchanges.map(({ call, result }) => (result ? call.call : `${call.call}?`));
  return [...arrived, request ? '>' : 'x', ...made].join(' ');
}

const FIRST = { request: 'first' };
const asked = () => new Conversation().prompt();

describe('steps are the same', () => {
  it.each([
    [
      'when the request record comes first',
      asked().request({}, { key: 'first' }).reply().call('a', FIRST).call('b', FIRST),
      (rest: Conversation) => rest.result('a').result('b').request().reply(),
    ],
    [
      'when results come while the response is still being written',
      asked().request({}, { key: 'first' }).call('a', FIRST).result('a').reply(),
      (rest: Conversation) => rest.call('b', FIRST).result('b').request(),
    ],
    [
      'when the request record comes among its calls',
      asked().call('a', FIRST).request({}, { key: 'first' }).call('b', FIRST),
      (rest: Conversation) => rest.result('a').result('b').request(),
    ],
    [
      'when it comes after them',
      asked().reply().call('a').call('b').request(),
      (rest: Conversation) => rest.result('a').result('b').reply().request(),
    ],
    [
      'when it comes after their results',
      asked().reply().call('a').result('a').call('b').result('b').request(),
      (rest: Conversation) => rest.reply().request(),
    ],
    [
      'when results are written before their calls',
      asked().result('a').result('b').call('a').call('b').request(),
      (rest: Conversation) => rest.request(),
    ],
  ])('%s', (_, opening, finish) => {
    expect(stepsOf(finish(opening)).map(sketch)).toEqual(['prompt > a b', 'a b >']);
  });
});

describe('threadsOf', () => {
  it('leaves for the next request what was injected after a response began', () => {
    const steps = stepsOf(asked().reply().prompt(10, 'injected').request().request());
    expect(steps.map(sketch)).toEqual(['prompt >', 'prompt >']);
    expect(steps.map(({ turn }) => turn)).toEqual([1, 1]);
  });

  it('keeps an aborted response out of the next turn', () => {
    const steps = stepsOf(asked().call('a').prompt().call('b').request().result('b'));
    expect(steps.map(sketch)).toEqual(['prompt x a?', 'prompt > b', 'b x']);
    expect(steps.map(({ turn }) => turn)).toEqual([1, 2, 2]);
  });

  it('marks as inherited everything up to the last unpaid claim, with its calls', () => {
    const steps = stepsOf(asked().respond({}).respond({}).fork().prompt().respond({}));
    const marks = steps.map((step) => [step.inherited, step.billed, step.exchanges.length]);
    expect(marks).toEqual([
      [true, false, 1],
      [true, false, 1],
      [false, true, 1],
      [false, false, 0],
    ]);
  });

  it('inherits nothing from a session total that finer rows replaced', () => {
    const conversation = asked().respond({}).request({ scope: 'session' });
    conversation.billed.pop();
    expect(stepsOf(conversation).some(({ inherited }) => inherited)).toBe(false);
  });

  it('uses the settled request in place of the claim, and sets side requests apart', () => {
    const { records, billed } = asked().request({ output: 1 }).request({ purpose: 'advisor' });
    const settled = { ...billed[0]!, usage: { ...billed[0]!.usage, output: 70 } };
    expect(threadsOf(records, [settled, billed[1]!])).toMatchObject([
      { id: null, steps: [{ request: settled, billed: true }], sideRequests: [billed[1]] },
    ]);
  });

  it('holds each billed request once, whatever the order of records', () => {
    fc.assert(
      fc.property(anySession, ({ records, billed }) => {
        const threads = threadsOf(records, billed);
        const held = threads.flatMap(({ steps, sideRequests }) => [
          ...steps.filter((step) => step.billed).map(({ request }) => request!.key),
          ...sideRequests.map(({ key }) => key),
        ]);
        expect(held.sort()).toEqual(billed.map(({ key }) => key).sort());
        expect(threadsOf(records.toReversed(), billed.toReversed())).toEqual(threads);
      }),
      { ...RUNS, numRuns: 100 },
    );
  });
});
