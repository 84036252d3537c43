/** SVG strokes on a grid of 16, by agent id. They are our own signs, not the vendors' logos. */
export const AGENT_MARKS = new Map([
  ['claude-code', 'M8 2 14 8 8 14 2 8ZM8 8h.01'],
  ['codex', 'M5.5 3.5 1.75 8l3.75 4.5M10.5 3.5 14.25 8l-3.75 4.5M8 8h.01'],
]);
