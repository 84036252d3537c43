import { language, t, tAs } from '@burnwhy/messages';
import { readableInput } from '../text';
import type { CallEvent, SessionEvent } from './types';
import type { MessagesView } from './view-messages';

/** Every event, a thread at a time. */
export function eventsOf({ threads }: Pick<MessagesView, 'threads'>): SessionEvent[] {
  return threads.flatMap(({ turns }) => turns).flatMap(({ events }) => events);
}

/** The calls that the session made itself, in time order across its threads. */
export function ownCallsOf(view: Pick<MessagesView, 'threads'>): CallEvent[] {
  return eventsOf(view)
    .filter((event) => event.kind === 'call')
    .filter(({ inherited }) => !inherited)
    .sort((left, right) => left.at - right.at);
}

/** Its words as a person would read them. A call's are those of its input. */
export function textOf(event: SessionEvent): string | null {
  if (event.kind === 'compaction' || event.text === null) return null;
  return event.kind === 'call' ? readableInput(event.text) : event.text;
}

/** Context that nobody typed. Only its size is kept. */
export function isFromHarness(event: SessionEvent): boolean {
  return event.kind === 'prompt' && ['injected', 'instructions'].includes(event.origin);
}

const PROMPT_TITLES = {
  human: () => t('Prompt'),
  agent: () => t('Prompt from an agent'),
  injected: () => t('Context from the harness'),
  instructions: () => t('Instruction files'),
  summary: () => tAs('of a conversation', 'Summary'),
};

const TRIGGERS = {
  auto: () => tAs('compaction', 'auto'),
  manual: () => tAs('compaction', 'manual'),
};

type Headline = [name: string, detail?: string];

export function characterCount(count: number): string {
  return t('{count, plural, one {# character} other {# characters}}', { count });
}

function callHeadline({ tool, commands, files, failed, result }: CallEvent): Headline {
  const subject = commands?.[0] ?? files[0]?.path;
  const name = subject ? `${tool} ${subject}` : tool;
  if (!result) return [name, t('no result')];
  if (failed) return [name, t('failed')];
  return result.error && result.error !== 'other' ? [name, result.error] : [name];
}

export function headlinePartsOf(event: SessionEvent): Headline {
  switch (event.kind) {
    case 'prompt':
      return [PROMPT_TITLES[event.origin](), characterCount(event.chars)];
    case 'reply':
      return [t('Reply'), characterCount(event.chars)];
    case 'thinking':
      return [t('Thinking')];
    case 'call':
      return callHeadline(event);
    case 'compaction':
      return event.trigger ? [t('Compaction'), TRIGGERS[event.trigger]()] : [t('Compaction')];
    case 'api-error':
      return [t('API error'), event.error];
  }
}

/** What an event is, in a few words that need no text. */
export function headlineOf(event: SessionEvent): string {
  return headlinePartsOf(event).join(language() === 'ja' ? '、' : ', ');
}
