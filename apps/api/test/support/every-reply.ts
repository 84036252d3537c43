import type { Scene } from '../access/route';
import { ROUTES } from '../access/routes';
import type { Headers, TestServer } from './server';

interface Operation {
  parameters?: { name: string; schema?: { enum?: string[] } }[];
}

/** Parameters with more choices than this are filters and orders, which show nothing new. */
const FORMS = 3;

/** Queries that between them take each choice of a parameter such as `by` or `whose`. */
function formsOf({ parameters = [] }: Operation = {}) {
  // One with a single value, such as `pinned`, only narrows, and would hide what the others show.
  const choices = parameters.filter(
    ({ schema }) => schema?.enum && schema.enum.length > 1 && schema.enum.length <= FORMS,
  );
  return Array.from({ length: FORMS }, (_, form) =>
    choices.map(({ name, schema }) => `${name}=${schema!.enum![form % schema!.enum!.length]}`),
  );
}

/** Every GET in the access table: as its row arranges it, and with each of `ids` for its `:id`. */
export async function everyGet(scene: Omit<Scene, 'caller'>, ids: string[] = []) {
  const document = await scene.server.call('GET /api/docs/openapi.json');
  const { paths } = (await document.json()) as { paths: Record<string, { get?: Operation }> };
  const targets = new Set<string>();
  for (const [route, { arrange }] of Object.entries(ROUTES)) {
    if (!route.startsWith('GET')) continue;
    const arranged = (await arrange?.({ ...scene, caller: 'member' })) ?? {};
    const operation = paths[route.replace('GET ', '').replace(':id', '{id}')]?.get;
    for (const form of formsOf(operation)) {
      const query = new URLSearchParams([arranged.query ?? '', ...form].join('&'));
      const lastOfEach = new URLSearchParams(Object.fromEntries(query)).toString();
      for (const id of [arranged.id ?? '', ...ids]) {
        targets.add(`${route.replace(':id', id)}?${lastOfEach}`);
      }
    }
  }
  return [...targets];
}

/** The bodies of the replies that succeed, by their targets. */
export async function repliesTo(server: TestServer, targets: string[], headers: Headers) {
  const bodies = new Map<string, string>();
  for (const target of targets) {
    const reply = await server.call(target, headers);
    const body = await reply.text();
    if (reply.status >= 500) throw new Error(`${target} failed: ${server.logLines.join('')}`);
    if (reply.ok) bodies.set(target, body);
  }
  return bodies;
}

/** The paths whose replies hold any of these words. */
export function showing(replies: Map<string, string>, words: string[]) {
  const found = [...replies].filter(([, body]) => words.some((word) => body.includes(word)));
  return [...new Set(found.map(([target]) => target.replace(/^GET (\/api\/v1\/)?|\?.*/g, '')))];
}
