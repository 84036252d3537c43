import type { SessionEvent, Turn } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { headlinePartsOf, oneLine, readablePrompt } from '@burnwhy/sessions';
import { CircleX, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCompact, formatUsdEach } from '../../../format/numbers';
import { ROW_STOP } from '../../../keyboard/rows';
import { Clipped, Swatch } from '../../../ui/figures';
import { LINE_LENGTH } from '../call-input';
import { subjectOf } from '../call-wording';
import { callsOf, contextSize, isCounted, spans } from '../threads';
import type { Texts } from '../use-texts';
import { isFailure, isTyped } from './marks';
import { CAUSE_COLORS, type Palette } from './palette';
import styles from './turn-list.module.css';
import type { TimelineState } from './use-timeline';

/** The one event that says most about a turn. */
export function leadEventOf(turn: Turn): SessionEvent | undefined {
  const { events } = turn;
  const reply = events.find(({ kind }) => kind === 'reply');
  return events.find(isTyped) ?? events.find(isFailure) ?? callsOf(turn)[0] ?? reply ?? events[0];
}

function lineOf(
  event: SessionEvent | undefined,
  texts: Texts,
  palette: Palette,
): Record<'color' | 'name' | 'detail', string> {
  if (!event) return { color: CAUSE_COLORS.unrecorded, name: t('Request'), detail: '' };
  const text = texts.of(event)?.text;
  if (event.kind === 'call') {
    const { tool } = event;
    return { color: palette.toolColor(tool), name: tool, detail: subjectOf(event, text) };
  }
  const isPrompt = event.kind === 'prompt';
  const [name, rest = ''] = headlinePartsOf(event);
  return {
    color: isPrompt ? CAUSE_COLORS.prompts : CAUSE_COLORS.output,
    name,
    detail: text ? oneLine(isPrompt ? readablePrompt(text) : text, LINE_LENGTH) : rest,
  };
}

interface TurnRowProps {
  turn: Turn;
  texts: Texts;
  state: TimelineState;
}

export function TurnRow({ turn, texts, state }: TurnRowProps): ReactNode {
  const lead = leadEventOf(turn);
  const { color, name, detail } = lineOf(lead, texts, state.palette);
  const others = callsOf(turn).filter((call) => call !== lead).length;
  const isFlagged = state.thread.flags.some((flag) => isCounted(flag) && spans(flag, turn));
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          {...ROW_STOP}
          aria-label={t('Turn {turn}', { turn: turn.number })}
          aria-current={turn === state.selected}
          onClick={() => state.select(turn)}
        >
          {turn.number}
        </button>
      </th>
      <td>
        <div className={styles.line}>
          <Swatch color={color} />
          <strong>{name}</strong>
          <Clipped>{detail}</Clipped>
          {others > 0 && <small title={t('Other calls in this turn')}>+{others}</small>}
          {turn.events.some(isFailure) && <CircleX size={13} role="img" aria-label={t('Failed')} />}
          {isFlagged && <Flag size={12} role="img" aria-label={t('Flagged')} fill="currentcolor" />}
        </div>
      </td>
      <td>{formatCompact(contextSize(turn))}</td>
      <td>{turn.inherited ? t('Inherited') : formatUsdEach(turn.usd)}</td>
    </tr>
  );
}
