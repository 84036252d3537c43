import { maxBy } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { formatCompact } from '../../format/numbers';
import type { CardFacts } from './card-facts';

type Pen = CanvasRenderingContext2D;

/** The shape that link previews use. It is drawn at twice that size. */
export const CARD = { width: 1200, height: 630, scale: 2 };
const CARD_FONT = '"Inter Variable", system-ui, sans-serif';

const LEFT = 64;
const RIGHT = CARD.width - LEFT;
const CURVE = { top: 352, bottom: 508 };

/** The dark theme's, whatever the page's: a card is seen elsewhere. */
const INK = {
  canvas: '#121110',
  line: '#3b3835',
  text: '#f3f0ec',
  muted: '#a09a92',
  accent: '#ff9552',
  bad: '#ff8d87',
  badWash: '#321b1a',
};

function setType(pen: Pen, size: number, weight: number, color: string): void {
  pen.font = `${weight} ${size}px ${CARD_FONT}`;
  pen.fillStyle = color;
}

function fitted(pen: Pen, text: string, width: number): string {
  if (pen.measureText(text).width <= width) return text;
  const kept = Array.from(text);
  while (kept.length > 0 && pen.measureText(`${kept.join('')}…`).width > width) kept.pop();
  return `${kept.join('')}…`;
}

function writeRight(pen: Pen, text: string, y: number): void {
  pen.fillText(text, RIGHT - pen.measureText(text).width, y);
}

function drawHeading(pen: Pen, { title, subtitle }: CardFacts): void {
  setType(pen, 40, 650, INK.text);
  pen.fillText(fitted(pen, title, 880), LEFT, 94);
  setType(pen, 21, 400, INK.muted);
  pen.fillText(fitted(pen, subtitle, RIGHT - LEFT), LEFT, 132);
  setType(pen, 26, 650, INK.accent);
  writeRight(pen, 'Burnwhy', 90);
}

function drawFigures(pen: Pen, { figures }: CardFacts): void {
  const leadWidth = 320;
  const width = (RIGHT - LEFT - leadWidth) / (figures.length - 1);
  for (const [index, { label, value }] of figures.entries()) {
    const isLead = index === 0;
    const x = isLead ? LEFT : LEFT + leadWidth + (index - 1) * width;
    setType(pen, 19, 450, INK.muted);
    pen.fillText(label, x, 202);
    setType(pen, isLead ? 64 : 42, 620, isLead ? INK.accent : INK.text);
    pen.fillText(value, x, isLead ? 268 : 256, (isLead ? leadWidth : width) - 16);
  }
}

function drawCurve(pen: Pen, { contexts, flagged }: CardFacts): void {
  const peak = maxBy(contexts, (tokens) => tokens);
  setType(pen, 19, 450, INK.muted);
  pen.fillText(peak ? t('Context, turn by turn') : t('No context size was recorded'), LEFT, 330);
  if (!peak) return;
  writeRight(pen, t('Peak: {amount} tokens', { amount: formatCompact(peak) }), 330);

  const step = (RIGHT - LEFT) / contexts.length;
  const yOf = (tokens = 0): number => CURVE.bottom - (tokens / peak) * (CURVE.bottom - CURVE.top);
  const curve = new Path2D();
  for (const [place, tokens] of contexts.entries()) {
    curve.lineTo(LEFT + place * step, yOf(tokens));
    curve.lineTo(LEFT + (place + 1) * step, yOf(tokens));
  }
  const area = new Path2D(curve);
  area.lineTo(RIGHT, CURVE.bottom);
  area.lineTo(LEFT, CURVE.bottom);
  const glow = pen.createLinearGradient(0, CURVE.top, 0, CURVE.bottom);
  glow.addColorStop(0, `${INK.accent}66`);
  glow.addColorStop(1, `${INK.accent}0a`);
  pen.fillStyle = glow;
  pen.fill(area);
  Object.assign(pen, { strokeStyle: INK.accent, lineWidth: 2.5, lineJoin: 'round' });
  pen.stroke(curve);
  pen.fillStyle = INK.line;
  pen.fillRect(LEFT, CURVE.bottom, RIGHT - LEFT, 1);

  Object.assign(pen, { strokeStyle: INK.canvas, fillStyle: INK.bad });
  for (const place of flagged) {
    pen.beginPath();
    pen.arc(LEFT + (place + 0.5) * step, yOf(contexts[place]), 7, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}

function drawFlags(pen: Pen, { flags }: CardFacts): void {
  const [top, padding, roomForRest] = [540, 16, 110];
  setType(pen, 19, 500, INK.muted);
  if (flags.length === 0) pen.fillText(t('No red flags'), LEFT, top + 27);
  let x = LEFT;
  for (const [index, flag] of flags.entries()) {
    const width = pen.measureText(flag).width + 2 * padding;
    if (x + width > RIGHT - roomForRest) {
      pen.fillStyle = INK.muted;
      pen.fillText(t('+{count} more', { count: flags.length - index }), x, top + 27);
      return;
    }
    pen.fillStyle = INK.badWash;
    pen.beginPath();
    pen.roundRect(x, top, width, 40, 10);
    pen.fill();
    pen.fillStyle = INK.bad;
    pen.fillText(flag, x + padding, top + 27);
    x += width + 10;
  }
}

export function drawCard(pen: Pen, facts: CardFacts): void {
  pen.setTransform(CARD.scale, 0, 0, CARD.scale, 0, 0);
  pen.fillStyle = INK.canvas;
  pen.fillRect(0, 0, CARD.width, CARD.height);
  for (const draw of [drawHeading, drawFigures, drawCurve, drawFlags]) draw(pen, facts);
}
