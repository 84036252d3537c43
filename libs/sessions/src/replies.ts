import {
  MAX_TEXT_CHARS,
  type SessionEvent,
  type SessionPage,
  type SessionTexts,
  type SessionTextsQuery,
  type SessionView,
  type TextPart,
  type Turn,
} from '@burnwhy/contract';

// What the session page is sent, whether by a team's server or by the local viewer.

function eventWithoutText(event: SessionEvent): SessionEvent {
  if (event.kind === 'compaction') return event;
  if (event.kind !== 'call') return { ...event, text: null };
  return { ...event, text: null, result: event.result && { ...event.result, text: null } };
}

function turnWithoutText(turn: Turn): Turn {
  if (turn.events.every((event) => textsIn(event).every(({ text }) => text === null))) return turn;
  return { ...turn, events: turn.events.map(eventWithoutText) };
}

/** The reply of `GET /api/v1/sessions/ID/view`. Text can run to 100 MB, so it is left out. */
export function pageReply(view: SessionView, about: Omit<SessionPage, 'view'>): SessionPage {
  const threads = view.threads.map((thread) => ({
    ...thread,
    turns: thread.turns.map(turnWithoutText),
  }));
  return { ...about, view: { ...view, threads } };
}

/** `cut` says that the text is already less than the original. */
export function textPartOf({ key, text, cut }: Omit<TextPart, 'more'>, maxChars: number): TextPart {
  if (text.length <= maxChars) return { key, text, more: false, cut };
  // A cut between the halves of a surrogate pair would leave a broken character.
  const start = text.slice(0, maxChars).replace(/\p{Cs}$/u, '');
  const more = maxChars < MAX_TEXT_CHARS;
  return { key, text: start, more, cut: cut || text.length > MAX_TEXT_CHARS };
}

function textsIn(event: SessionEvent): { key: string; text: string | null }[] {
  if (event.kind === 'compaction') return [];
  return event.kind === 'call' && event.result ? [event, event.result] : [event];
}

/** The reply of `GET /api/v1/sessions/ID/view/texts`, from a view that holds its text. */
export function textsReply(view: SessionView, query: SessionTextsQuery): SessionTexts {
  const wanted = new Set(query.keys);
  const turns = view.threads.find(({ id }) => id === (query.thread ?? null))?.turns ?? [];
  const texts = turns
    .flatMap(({ events }) => events.flatMap(textsIn))
    .flatMap(({ key, text }) =>
      text !== null && wanted.has(key) ? textPartOf({ key, text, cut: false }, query.maxChars) : [],
    );
  return { texts };
}
