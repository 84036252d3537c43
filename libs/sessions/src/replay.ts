import { isFromHarness } from './view/events';
import { costOf } from './view/turns';
import type { PromptEvent, SessionEvent, ThreadView, Turn } from './view/types';

/** A prompt, and all the work until the next. */
export interface Chapter {
  /** That of its prompt, or else of its first event. */
  key: string;
  at: number;
  /** Null for work that no prompt in this thread asked for. */
  prompt: PromptEvent | null;
  turns: { first: number; last: number };
  usd: number | null;
  inherited: boolean;
  abandoned: boolean;
  events: SessionEvent[];
}

/** Most agents record that the model thought, and not one word of what. */
function isBlank(event: SessionEvent): boolean {
  return event.kind === 'thinking' && event.chars === 0;
}

function chapterFrom(event: SessionEvent, prompt: PromptEvent | null): Chapter {
  const { key, at, turn, inherited, abandoned } = event;
  const turns = { first: turn, last: turn };
  return { key, at, prompt, turns, usd: null, inherited, abandoned, events: [] };
}

/** What the harness says just before a first prompt is a part of that prompt's chapter. */
function isPreamble({ prompt, events, usd }: Chapter): boolean {
  return prompt === null && usd === null && events.every(isFromHarness);
}

/** A prompt that got no answer is listed in the turn before it, and owes nothing for that turn. */
function payingEvent({ events }: Turn): SessionEvent | undefined {
  return events.find(({ kind }) => kind !== 'prompt' && kind !== 'compaction') ?? events.at(-1);
}

/** The spine of a thread. */
export function replayOf(thread: ThreadView): Chapter[] {
  return chaptersOf(thread, ['human', 'agent']);
}

/** What each of a person's prompts led to, with whatever other agents said meanwhile. */
export function answersOf(thread: ThreadView): Chapter[] {
  return chaptersOf(thread, ['human']);
}

function chaptersOf({ turns }: ThreadView, askers: PromptEvent['origin'][]): Chapter[] {
  const chapters: Chapter[] = [];
  let current: Chapter | undefined;

  function open(event: SessionEvent, prompt: PromptEvent | null): Chapter {
    const preamble = prompt && current && isPreamble(current) ? chapters.pop() : undefined;
    const chapter = { ...chapterFrom(event, prompt), events: preamble?.events ?? [] };
    chapters.push(chapter);
    return chapter;
  }

  for (const turn of turns) {
    const paying = payingEvent(turn);
    let payer = current;
    for (const event of turn.events) {
      const prompt = event.kind === 'prompt' && askers.includes(event.origin) ? event : null;
      // A fork can carry on from its inherited history without a prompt of its own.
      if (!current || prompt || (current.inherited && !event.inherited)) {
        current = open(event, prompt);
      }
      if (event !== current.prompt && !isBlank(event)) current.events.push(event);
      current.turns.last = turn.number;
      if (event === paying) payer = current;
    }
    if (!payer) continue;
    payer.turns.last = turn.number;
    payer.usd = costOf([payer, turn]);
  }
  return chapters;
}
