import type { ReactNode } from 'react';

const WIDTH = 88;
const HEIGHT = 22;

/** A trend's shape, from zero, to stand beside its figure. Unknown values are passed over. */
export function Sparkline({
  values,
  color,
}: {
  values: (number | null)[];
  color: string;
}): ReactNode {
  const top = Math.max(1, ...values.map((value) => value ?? 0));
  const step = WIDTH / Math.max(1, values.length - 1);
  const points = values.flatMap((value, index) =>
    value === null ? [] : [{ x: index * step, y: HEIGHT * (1 - value / top) }],
  );
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last) return null;
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <svg aria-hidden width={WIDTH} height={HEIGHT} overflow="visible" fill={color}>
      <polygon points={`${first.x},${HEIGHT} ${line} ${last.x},${HEIGHT}`} fillOpacity={0.1} />
      <polyline
        points={line}
        fill="none"
        stroke={color}
        strokeWidth={1.25}
        strokeLinejoin="round"
      />
      <circle cx={last.x} cy={last.y} r={1.75} />
    </svg>
  );
}
