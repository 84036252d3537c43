import { z } from 'zod';

export interface LineReader<Value> {
  /** Undefined if the value does not fit. */
  read(value: unknown): Value | undefined;
  parse(value: unknown): Value;
}

/**
 * A schema as generated code, for the lines that a large history has by the million. It is
 * compiled at its first use, so that a command which reads no such line does not pay for it.
 */
export function compiled<Value>(schema: z.ZodType<Value>): LineReader<Value> {
  let fast: z.ZodType<Value> | undefined;
  return {
    read: (value) => (fast ??= z.compile(schema)).safeParse(value).data,
    parse: (value) => (fast ??= z.compile(schema)).parse(value),
  };
}
