import { type Calendar, type Day, groupBy, type SharedRecord } from '@burnwhy/contract';
import type { ThreadLedger } from '@burnwhy/costs';
import { inEnglish } from '@burnwhy/messages';
import { textLookupOf } from '../text';
import { headlineOf, isFromHarness } from '../view/events';
import { unpricedTurnsOf } from '../view/turns';
import type { CallEvent, FileView, SessionEvent } from '../view/types';
import { fold, foldPath } from './fold';
import { isOpening } from './replies';

// What a server keeps of a session in order to search it: no text, and each repetition only once.

type MessageEvent = Exclude<SessionEvent, { kind: 'compaction' }>;

/** All that filters can ask of a message, folded. Most messages share theirs with many others. */
export interface Traits {
  kind: MessageEvent['kind'];
  day: Day;
  model: string | null;
  tool: string | null;
  server: string | null;
  failed: boolean;
  inherited: boolean;
  /** One to a line, which no folded text can span. Null unless it is a shell command. */
  programs: string | null;
  paths: string;
}

/** How a message is shown where there is no text. */
export type Caption = [
  kind: MessageEvent['kind'],
  headline: string,
  call?: Pick<CallEvent, 'tool' | 'failed'> & { files: Pick<FileView, 'path' | 'access'>[] },
];

export interface OutlinedMessage {
  /** These two are indexes into the outline's lists. */
  traits: number;
  caption: number;
  key: string;
  resultKey: string | null;
  thread: string | null;
  turn: number;
  at: number;
  inherited: boolean;
}

export interface Outline {
  traits: Traits[];
  captions: Caption[];
  /** In the order of a search's hits. */
  messages: OutlinedMessage[];
  /** The key of the first prompt. */
  opening: string | null;
}

/** Numbers values as they first appear. */
class Distinct<Value> {
  readonly values: Value[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(value: Value): number {
    const identity = JSON.stringify(value);
    const known = this.indexes.get(identity);
    if (known !== undefined) return known;
    this.indexes.set(identity, this.values.length);
    return this.values.push(value) - 1;
  }
}

function traitsOf(event: MessageEvent, model: string | null, day: Day): Traits {
  const call = event.kind === 'call' ? event : null;
  return {
    kind: event.kind,
    day,
    model,
    tool: call && fold(call.tool),
    server: call?.server ? fold(call.server) : null,
    failed: call?.failed ?? event.kind === 'api-error',
    inherited: event.inherited,
    programs: call?.commands?.map(fold).join('\n') ?? null,
    paths: call?.files.flatMap(({ path }) => (path ? foldPath(path) : [])).join('\n') ?? '',
  };
}

function captionOf(event: MessageEvent): Caption {
  if (event.kind !== 'call') return [event.kind, headlineOf(event)];
  const { kind, tool, failed } = event;
  const files = event.files.map(({ path, access }) => ({ path, access }));
  return [kind, headlineOf(event), { tool, failed, files }];
}

/** It takes the view's own turns, so that a hit names the turn that the session's page shows. */
export function outlineOf(
  ledgers: readonly ThreadLedger[],
  records: readonly SharedRecord[],
  calendar: Calendar,
): Outline {
  const recordsOf = groupBy(records, ({ thread }) => thread ?? null);
  const noText = textLookupOf([]);
  const turns = ledgers.flatMap(({ thread }) =>
    unpricedTurnsOf(thread, recordsOf.get(thread.id) ?? [], noText),
  );
  const [traits, captions] = [new Distinct<Traits>(), new Distinct<Caption>()];
  const messages: OutlinedMessage[] = [];
  let opening: string | null = null;

  for (const { events, model } of turns) {
    const foldedModel = model && fold(model);
    for (const event of events) {
      if (event.kind === 'compaction' || isFromHarness(event)) continue;
      const { key, thread, turn, at, inherited } = event;
      messages.push({
        traits: traits.indexOf(traitsOf(event, foldedModel, calendar(at))),
        caption: captions.indexOf(inEnglish(() => captionOf(event))),
        key,
        resultKey: event.kind === 'call' ? (event.result?.key ?? null) : null,
        thread,
        turn,
        at,
        inherited,
      });
      if (isOpening(event)) opening ??= key;
    }
  }
  return { traits: traits.values, captions: captions.values, messages, opening };
}
