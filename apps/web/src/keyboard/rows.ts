/** Spread on a row's link, to make it a stop for J and K. */
export const ROW_STOP = { 'data-row': '' };

function rows(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-row]')];
}

export function openRow(): HTMLElement | undefined {
  return rows().find((row) => row.getAttribute('aria-current') === 'true');
}

/** Moves the focus by one row. While a row's details are open, they move along. */
export function stepThroughRows(step: 1 | -1): void {
  const all = rows();
  const open = openRow();
  const current = all.find((row) => row === document.activeElement) ?? open;
  const next = all[current ? all.indexOf(current) + step : 0];
  next?.focus();
  if (open) next?.click();
}
