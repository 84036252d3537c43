const MAX_STEPS = 5;

/** Round values from zero that only just cover `max`, so that the data fills the chart. */
export function ticksUpTo(max: number): number[] {
  if (max <= 0) return [0, 1];
  const unit = 10 ** Math.floor(Math.log10(max / MAX_STEPS));
  const factor = [1, 2, 2.5, 5].find((one) => one * unit * MAX_STEPS >= max) ?? 10;
  const step = factor * unit;
  return Array.from({ length: Math.ceil(max / step) + 1 }, (_, index) =>
    Number((index * step).toPrecision(6)),
  );
}
