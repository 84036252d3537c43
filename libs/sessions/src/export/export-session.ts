import { sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { inertJson } from '../text';
import type { SessionView } from '../view/types';
import type { ExportFormat, TextAmount } from './choices';
import { conversationOf } from './conversation';
import { toHtml } from './html';
import { toMarkdown } from './markdown';
import { summaryOf, timeOf } from './summary';

const NOTES: Record<TextAmount, () => string> = {
  redacted: () => t('Known kinds of secret are redacted, and long texts are cut.'),
  full: () => t('Nothing is redacted: this may hold secrets.'),
  none: () => t('Prompts, replies and results are left out.'),
};

export interface ExportOptions {
  format: ExportFormat;
  /** What the view's text lookup gave. The export says so; it does not itself redact. */
  text: TextAmount;
  part?: 'all' | 'summary';
  /** Up to this instant, a server has kept only the session's requests. */
  expiredUntil?: number | null;
}

function expiryNote(until: number): string {
  return t(
    'The prompts and calls up to {time} have expired. Their requests, costs and red flags are kept.',
    { time: timeOf(until) },
  );
}

function withoutTurns(view: SessionView): SessionView {
  return { ...view, threads: view.threads.map((thread) => ({ ...thread, turns: [] })) };
}

/** A view holds sentences, so one that is exported as JSON must have been made in English. */
export function exportSession(whole: SessionView, options: ExportOptions): string {
  const { format, part, expiredUntil = null } = options;
  const text = part === 'summary' && options.text === 'redacted' ? 'none' : options.text;
  const view = part === 'summary' ? withoutTurns(whole) : whole;
  if (format === 'json') return inertJson({ text, expiredUntil, ...view });
  const note = sentences(
    NOTES[text](),
    ...(expiredUntil === null ? [] : [expiryNote(expiredUntil)]),
    t('Costs are estimates at list or team prices, not an invoice.'),
  );
  const blocks = [...summaryOf(view, note), ...conversationOf(view)];
  return format === 'html'
    ? toHtml(t('Session {id}', { id: view.sessionId }), blocks)
    : toMarkdown(blocks);
}
