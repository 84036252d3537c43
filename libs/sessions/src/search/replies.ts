import { oneLine, readablePrompt } from '../text';
import { eventsOf } from '../view/events';
import type { PromptEvent, SessionEvent } from '../view/types';
import type { MessagesView } from '../view/view-messages';

const OPENING_LENGTH = 160;

export function isOpening(event: SessionEvent): event is PromptEvent {
  return event.kind === 'prompt' && event.origin === 'human' && event.thread === null;
}

export function openingLine(prompt: string | null | undefined): string | null {
  return oneLine(readablePrompt(prompt ?? ''), OPENING_LENGTH) || null;
}

/** The start of a session's first prompt, by which a person knows it again. */
export function openingOf(view: Pick<MessagesView, 'threads'>): string | null {
  return openingLine(eventsOf(view).find(isOpening)?.text);
}

/** A hit or a touch as the API gives it. */
export function withIsoTime<Item extends { at: number }>(
  item: Item,
): Omit<Item, 'at'> & { at: string } {
  return { ...item, at: new Date(item.at).toISOString() };
}
