import { WIRE_FORMAT, WIRE_FORMATS_HEADER } from '@burnwhy/contract';
import { z } from 'zod';
import { required } from '../shipping/retry';
import { answerOf } from './answers';

function answerTo(formats: number[], body = '{"email":"ada@example.com","later":1}') {
  const headers = formats.length > 0 ? { [WIRE_FORMATS_HEADER]: formats.join(',') } : {};
  const reply = { status: 200, headers, body: Buffer.from(body) };
  return answerOf('https://team', reply, z.object({ email: z.string() }));
}

test('a server that reads this format among others, or names none, is used', () => {
  expect(answerTo([WIRE_FORMAT, WIRE_FORMAT + 1]).kind).toBe('ok');
  expect(answerTo([]).kind).toBe('ok');
});

test.each([
  [answerTo([WIRE_FORMAT + 1]), /too old .+ Run "burnwhy update"/],
  [answerTo([WIRE_FORMAT - 1]), /too new .+ upgrade the server/],
  [answerTo([WIRE_FORMAT], '{}'), /does not understand .+ Run "burnwhy update"/],
])('an incompatible shipper is told what to do: %j', (answer, advice) => {
  expect(answer.kind).toBe('incompatible');
  expect(() => required(answer)).toThrow(advice);
});
