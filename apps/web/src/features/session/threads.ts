import {
  type CallEvent,
  type DescribedFlag,
  type SessionView,
  sumOf,
  type ThreadView,
  type Turn,
} from '@burnwhy/contract';

/** Subagents are numbered, since several are often of one kind. */
export function threadName({ threads }: SessionView, id: string | null): string {
  if (id === null) return 'Main thread';
  const place = threads.findIndex((thread) => thread.id === id);
  return `${threads[place]?.subagent ?? 'Subagent'} #${place}`;
}

export function subagentsOf({ threads }: SessionView, parent: string | null): ThreadView[] {
  return threads.filter(({ spawnedBy }) => spawnedBy?.thread === parent);
}

export function callsOf({ events }: Turn): CallEvent[] {
  return events.filter((event) => event.kind === 'call');
}

/** Those that the lists and figures elsewhere count. */
export function isCounted({ severity, dismissed }: DescribedFlag): boolean {
  return severity !== 'info' && !dismissed;
}

export function spans({ turns }: DescribedFlag, { number }: Turn): boolean {
  return turns.first <= number && number <= turns.last;
}

/** In tokens. Null where the agent does not record it. */
export function contextSize({ context }: Turn): number | null {
  return context.length > 0 ? sumOf(context, ({ tokens }) => tokens) : null;
}

/** What a call was about, as far as that is known without its text. */
export function subjectOf({ commands, files }: CallEvent): string {
  const known = commands?.length ? commands : files.flatMap(({ path }) => path ?? []);
  return [...new Set(known)].join(', ');
}
