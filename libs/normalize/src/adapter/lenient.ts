import { z } from 'zod';

// Transcript formats are unpublished and change often. A field of an unexpected type reads as
// missing, so that it costs that field and not the entry around it.

export function lenient<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodCatch<z.ZodOptional<z.ZodNullable<Schema>>> {
  return schema.nullish().catch(null);
}

export const optionalText = lenient(z.string());
/** Some gateways quote their counts, and agents store what they are sent. */
export const optionalNumber = lenient(
  z.union([
    z.number(),
    z
      .string()
      .regex(/^-?\d{1,15}$/)
      .transform(Number),
  ]),
);
export const optionalFlag = lenient(z.boolean());

/** A whole, non-negative count; null when there is none. */
export function countOrNull(value: number | null | undefined): number | null {
  if (typeof value !== 'number' || value < 0) return null;
  return Math.min(Math.round(value), Number.MAX_SAFE_INTEGER);
}

/** For token counts, which providers leave out when they are zero. */
export function countOf(value: number | null | undefined): number {
  return countOrNull(value) ?? 0;
}

export function textOrNull(value: string | null | undefined): string | null {
  return value === undefined || value === '' ? null : value;
}

/** As nearly every line has it. */
const USUAL_TIMESTAMP =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/;

/** An instant in ISO 8601 and UTC, whichever offset it was written with. */
export function timestampOf(value: string | null | undefined): string | null {
  if (value && USUAL_TIMESTAMP.test(value)) return value;
  if (!value || !/^\d{4}-\d\d-\d\d[T ]\d/.test(value)) return null;
  const hasZone = /(Z|[+-]\d\d:?\d\d)$/.test(value);
  const instant = Date.parse(hasZone ? value : `${value}Z`);
  if (Number.isNaN(instant)) return null;
  return value.length === 24 && value.endsWith('Z') ? value : new Date(instant).toISOString();
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** 9999-12-31, past which ISO 8601 needs more digits. */
const LAST_INSTANT = 253_402_214_400_000;

/** Milliseconds since the epoch, in ISO 8601. */
export function instantOf(epochMs: number | null | undefined): string | null {
  if (typeof epochMs !== 'number' || !(epochMs > 0 && epochMs <= LAST_INSTANT)) return null;
  return new Date(epochMs).toISOString();
}

/** An exit status, written as a number or in digits. */
export function exitCodeOf(value: number | string | null | undefined): number | null {
  const code = typeof value === 'string' && value !== '' ? Number(value) : value;
  return typeof code === 'number' && Number.isSafeInteger(code) ? code : null;
}
