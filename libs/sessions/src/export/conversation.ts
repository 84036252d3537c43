import { dollars } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { editsIn } from '../lenses/edits';
import { type Chapter, replayOf } from '../replay';
import { readablePrompt } from '../text';
import { threadName } from '../thread-names';
import { characterCount, headlineOf, isFromHarness, textOf } from '../view/events';
import type { CallEvent, ResultView, SessionEvent, SessionView, ThreadView } from '../view/types';
import { type Block, joined, turnsLabel } from './document';

function resultFacts({ chars, durationMs, carrying }: ResultView): string {
  return joined(
    chars !== null && characterCount(chars),
    durationMs !== null && t('{seconds} s', { seconds: (durationMs / 1000).toFixed(1) }),
    carrying?.usd ? t('{cost} to carry', { cost: dollars(carrying.usd) }) : null,
  );
}

function textBlock(type: 'prompt' | 'text' | 'code', text: string | null | undefined): Block[] {
  return text ? [{ type, text }] : [];
}

function inputBlocks(call: CallEvent): Block[] {
  // A command that holds a patch does other things too, so it is shown as it was written.
  const edits = call.category === 'edit' && call.text !== null ? editsIn(call.text) : [];
  if (edits.length === 0) return textBlock('code', textOf(call));
  return edits.map(({ path, lines }) => ({
    type: 'diff',
    lines: path === null ? lines : [{ sign: '@', text: path }, ...lines],
  }));
}

function folded(title: string, blocks: Block[], failed = false): Block {
  return blocks.length > 0
    ? { type: 'fold', title, failed, blocks }
    : { type: 'line', text: title };
}

function eventBlocks(event: SessionEvent): Block[] {
  const title = t('Turn {turn}: {headline}', { turn: event.turn, headline: headlineOf(event) });
  if (event.kind === 'call') {
    const { result, failed } = event;
    const blocks = [...inputBlocks(event), ...textBlock('code', result?.text)];
    return [folded(joined(title, result && resultFacts(result)), blocks, failed)];
  }
  const text = textOf(event);
  if (event.kind === 'reply' && text) {
    return [
      { type: 'line', text: t('Turn {turn}: Reply', { turn: event.turn }) },
      ...textBlock('text', text),
    ];
  }
  if (isFromHarness(event) || (event.kind === 'thinking' && !text)) return [];
  return [folded(title, textBlock('text', text), event.kind === 'api-error')];
}

function promptBlocks({ prompt }: Chapter): Block[] {
  if (!prompt) return [];
  if (!prompt.text) return [{ type: 'line', text: headlineOf(prompt) }];
  return textBlock('prompt', readablePrompt(prompt.text));
}

function chapterBlocks(chapter: Chapter): Block[] {
  const { turns, usd, inherited, abandoned, events } = chapter;
  const title = joined(
    turnsLabel(turns),
    usd !== null && dollars(usd),
    inherited && t('inherited'),
  );
  const blocks = [...promptBlocks(chapter), ...events.flatMap(eventBlocks)];
  if (blocks.length === 0) return [];
  if (abandoned) return [folded(t('Abandoned branch: {title}', { title }), blocks)];
  return [{ type: 'heading', level: 3, text: title }, ...blocks];
}

function threadBlocks(view: SessionView, thread: ThreadView): Block[] {
  const text =
    thread.id === null ? t('Conversation') : `${threadName(view, thread.id)} (${thread.id})`;
  const blocks = replayOf(thread).flatMap(chapterBlocks);
  return blocks.length > 0 ? [{ type: 'heading', level: 2, text }, ...blocks] : [];
}

export function conversationOf(view: SessionView): Block[] {
  return view.threads.flatMap((thread) => threadBlocks(view, thread));
}
