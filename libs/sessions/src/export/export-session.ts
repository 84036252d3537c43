import { inertJson } from '../text';
import type { SessionView } from '../view/types';
import type { ExportFormat, TextAmount } from './choices';
import { conversationOf } from './conversation';
import { toHtml } from './html';
import { toMarkdown } from './markdown';
import { summaryOf } from './summary';

const NOTES: Record<TextAmount, string> = {
  redacted: 'Known kinds of secret are redacted, and long texts are cut.',
  full: 'Nothing is redacted: this may hold secrets.',
  none: 'Prompts, replies and results are left out.',
};

interface ExportOptions {
  format: ExportFormat;
  /** What the view's text lookup gave. The export says so; it does not itself redact. */
  text: TextAmount;
  part?: 'all' | 'summary';
}

function withoutTurns(view: SessionView): SessionView {
  return { ...view, threads: view.threads.map((thread) => ({ ...thread, turns: [] })) };
}

export function exportSession(whole: SessionView, options: ExportOptions): string {
  const { format, part } = options;
  const text = part === 'summary' && options.text === 'redacted' ? 'none' : options.text;
  const view = part === 'summary' ? withoutTurns(whole) : whole;
  if (format === 'json') return inertJson({ text, ...view });
  const note = `${NOTES[text]} Costs are estimates at list or team prices, not an invoice.`;
  const blocks = [...summaryOf(view, note), ...conversationOf(view)];
  return format === 'html' ? toHtml(`Session ${view.sessionId}`, blocks) : toMarkdown(blocks);
}
