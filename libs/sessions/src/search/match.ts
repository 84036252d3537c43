import type { Calendar, Flag } from '@burnwhy/contract';
import type { FlagDescription } from '@burnwhy/detectors';
import { t } from '@burnwhy/messages';
import { unstyled } from '../text';
import { headlineOf, isFromHarness, textOf } from '../view/events';
import type { CallEvent, EventBase, FileView, SessionEvent } from '../view/types';
import type { MessagesView } from '../view/view-messages';
import { fold, foldPath } from './fold';
import type { MessageKind, Query } from './query';
import { patternOf, snippetOf } from './snippet';

export interface Hit extends Pick<EventBase, 'thread' | 'turn' | 'at' | 'inherited'> {
  kind: MessageKind | 'api-error' | 'flag';
  tool: string | null;
  snippet: string;
}

interface Surroundings {
  calendar: Calendar;
  /** Those that its owner gave the session. */
  tags?: readonly string[];
}

type Names = readonly (string | null)[];

function equals(wanted: readonly string[], names: Names): boolean {
  const isWanted = (name: string | null): boolean =>
    name !== null && wanted.some((one) => fold(one) === fold(name));
  return wanted.length === 0 || names.some(isWanted);
}

/** Some name holds one of the parts, or none is wanted. */
export function contains(wanted: readonly string[], names: Names): boolean {
  const holds = (name: string | null): boolean =>
    name !== null && wanted.some((part) => fold(name).includes(fold(part)));
  return wanted.length === 0 || names.some(holds);
}

export function matchesPath(
  wanted: readonly string[],
  { path, absolutePath }: Pick<FileView, 'path'> & Partial<FileView>,
): boolean {
  const paths = [path, absolutePath].flatMap((name) => (name ? foldPath(name) : []));
  return contains(wanted.map(foldPath), paths);
}

function fitsCall({ filters }: Query, call: CallEvent | null): boolean {
  const { tool, server, path, cmd } = filters;
  return (
    equals(tool, [call?.tool ?? null]) &&
    equals(server, [call?.server ?? null]) &&
    (cmd.length === 0 || contains(cmd, call?.commands ? [textOf(call), ...call.commands] : [])) &&
    (path.length === 0 || (call?.files ?? []).some((file) => matchesPath(path, file)))
  );
}

function messagesOf(event: SessionEvent): { kind: Hit['kind']; text: string | null }[] {
  if (event.kind === 'compaction') return [];
  const own = { kind: event.kind, text: textOf(event) };
  const hasResult = event.kind === 'call' && event.result;
  return hasResult ? [own, { kind: 'result', text: event.result?.text ?? null }] : [own];
}

function hitsIn(event: SessionEvent, query: Query, patterns: RegExp[]): Hit[] {
  const call = event.kind === 'call' ? event : null;
  const isError = event.kind === 'api-error' || call?.failed;
  if ((query.errorsOnly && !isError) || !fitsCall(query, call)) return [];
  const { thread, turn, at, inherited } = event;
  return (
    messagesOf(event)
      .filter(({ kind }) => equals(query.filters.kind, [kind]))
      .map(({ kind, text }) => ({ kind, text: text && unstyled(text) }))
      .filter(({ text }) => patterns.every((pattern) => text !== null && pattern.test(text)))
      // Without words, a call and its result would be the same hit twice.
      .slice(0, patterns.length > 0 ? undefined : 1)
      .map(({ kind, text }) => {
        const snippet = snippetOf(text?.trim() ? text : headlineOf(event), patterns[0]);
        return { thread, turn, at, inherited, kind, tool: call?.tool ?? null, snippet };
      })
  );
}

export function flagHit({ thread, turns, from, title, summary }: Flag & FlagDescription): Hit {
  const place = { thread, turn: turns.first, at: Date.parse(from), inherited: false };
  return {
    ...place,
    kind: 'flag',
    tool: null,
    snippet: snippetOf(t('{title}. {summary}', { title, summary })),
  };
}

/** False where the query only describes sessions, by such as `repo:` or `flag:`. */
export function asksForMessages({ terms, errorsOnly, filters }: Query): boolean {
  const { tool, kind, path, cmd, server } = filters;
  return errorsOnly || [terms, tool, kind, path, cmd, server].some(({ length }) => length > 0);
}

/**
 * The places in one session that fit, a thread at a time. A query that only describes sessions
 * gives the flags that it names, else the first message that fits.
 */
export function searchSession(view: MessagesView, query: Query, around: Surroundings): Hit[] {
  const { filters, after, before } = query;
  const flags = view.threads.flatMap((thread) => thread.flags ?? []);
  const flagKinds = flags.map(({ kind }) => kind);
  const fitsSession =
    equals(filters.agent, [view.agent]) &&
    contains(filters.repo, [view.repo]) &&
    contains(filters.branch, [view.branch]) &&
    equals(filters.flag, flagKinds) &&
    equals(filters.tag, around.tags ?? []);
  if (!fitsSession) return [];

  const inDays = ({ at }: Hit): boolean =>
    (!after || around.calendar(at) >= after) && (!before || around.calendar(at) <= before);
  if (!asksForMessages(query) && filters.flag.length > 0) {
    return flags
      .filter(({ kind, model }) => equals(filters.flag, [kind]) && contains(filters.model, [model]))
      .map(flagHit)
      .filter(inDays);
  }

  const patterns = query.terms.map(patternOf);
  const hits = view.threads
    .flatMap(({ turns }) => turns)
    .filter(({ model }) => contains(filters.model, [model]))
    .flatMap(({ events }) => events)
    .filter((event) => !isFromHarness(event))
    .flatMap((event) => hitsIn(event, query, patterns))
    .filter(inDays);
  return asksForMessages(query) ? hits : hits.slice(0, 1);
}
