// The entry of the process that counts for the board. It ends when the board does.

import { messageOf } from '../errors';
import type { Request, Response } from './background-counter';
import { Counter } from './counter';

let counter: Counter | undefined;

function respond({ options, question }: Request): Response {
  try {
    return { answer: (counter ??= new Counter(options)).answer(question) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

process.on('message', (request: Request) => process.send?.(respond(request), () => undefined));
