import {
  agentIdSchema,
  causeKindSchema,
  daySchema,
  dimensionSchema,
  flagKindSchema,
  labelSchema,
  OTHER,
  savingKindSchema,
  sessionQuerySchema,
  severitySchema,
  tagSchema,
  toolGroupingSchema,
  whoseSchema,
} from '@burnwhy/contract';
import {
  createParser,
  createSerializer,
  type inferParserType,
  type Nullable,
  type SingleParserBuilder,
} from 'nuqs/server';
import { z } from 'zod';
import { PRESETS } from './periods';

/** A parameter that is ignored unless its schema accepts it. */
function param<Value extends string | number>(
  schema: z.ZodType<Value>,
): SingleParserBuilder<Value> {
  return createParser({ parse: (text) => schema.safeParse(text).data ?? null, serialize: String });
}

/** The period and the filters, which follow a person from page to page. */
const SCOPE_PARAMS = {
  period: param(z.enum(PRESETS.map(({ id }) => id))),
  from: param(daySchema),
  to: param(daySchema),
  agent: param(agentIdSchema),
  model: param(labelSchema),
  repo: param(labelSchema),
  squad: param(labelSchema),
};

/** The session list's own filters, each of which leads there from a figure on another page. */
const SESSION_PARAMS = {
  branch: param(labelSchema),
  clientVersion: param(labelSchema),
  cause: param(causeKindSchema),
  causeName: param(labelSchema),
  tool: param(labelSchema),
  server: param(labelSchema),
  skill: param(labelSchema),
  saving: param(savingKindSchema),
  savingName: param(labelSchema),
  flag: param(flagKindSchema),
  minSeverity: param(severitySchema),
  tag: param(tagSchema),
  pinned: param(z.literal('true')),
};

export const VIEW_PARAMS = {
  ...SCOPE_PARAMS,
  ...SESSION_PARAMS,
  by: param(dimensionSchema).withDefault('model'),
  expand: param(z.enum([...dimensionSchema.options, 'cause', 'driver', 'flag', 'version'])),
  sort: param(sessionQuerySchema.shape.sort).withDefault('recent'),
  measure: param(z.enum(['cost', 'count', 'rate'])).withDefault('cost'),
  dismissed: param(z.literal('only')),
  inspect: param(labelSchema),
  group: param(toolGroupingSchema).withDefault('tool'),
  rank: param(z.enum(['cost', 'calls', 'size', 'largest', 'errors', 'repeats'])).withDefault(
    'cost',
  ),
  page: param(z.coerce.number().int().min(1).max(10_000)).withDefault(1),
  whose: param(whoseSchema),
  tab: param(z.enum(['summary', 'conversation'])),
  session: param(z.string().regex(/^[\w-]{1,100}$/)),
};

/** All that decides what a page shows. It lives in the URL and nowhere else. */
export type View = inferParserType<typeof VIEW_PARAMS>;
export type ViewChange = Partial<Nullable<View>>;

export const NO_FILTERS: ViewChange = Object.fromEntries(
  ['agent', 'model', 'repo', 'squad', ...Object.keys(SESSION_PARAMS)].map((name) => [name, null]),
);

/** Folded names are no filter. A saving's name also says which one is open, and any can be. */
export function filtersByOther(change: ViewChange = {}): boolean {
  return Object.entries(change).some(
    ([name, value]) => value === OTHER && name in NO_FILTERS && name !== 'savingName',
  );
}

const serialize = createSerializer(VIEW_PARAMS);

/** Adds what follows from a change: one way to name a period, and a new list starts at its top. */
export function withConsequences(change: ViewChange): ViewChange {
  const names = Object.keys(change);
  const setsPeriod = names.some((name) => ['period', 'from', 'to'].includes(name));
  const keepsList = names.every((name) => name === 'session' || name === 'tab');
  return {
    ...(setsPeriod && { period: null, from: null, to: null }),
    ...(!keepsList && { page: null }),
    ...change,
  };
}

/** The address of this page after a change. */
export function hrefAfter(path: string, view: View, change: ViewChange): string {
  return serialize(path, { ...view, ...withConsequences(change) });
}

/** The address of another page, with the same period and filters. */
export function hrefOfPage(path: string, view: View, change: ViewChange = {}): string {
  const scope = Object.fromEntries(Object.entries(view).filter(([name]) => name in SCOPE_PARAMS));
  return serialize(path, { ...scope, ...withConsequences(change) });
}
