import { HTTPException } from 'hono/http-exception';

/** The request was sound, but the session or its terminal is in no state for it. */
export class Refusal extends HTTPException {
  constructor(message: string) {
    super(409, { message });
  }
}
