/** The dashboard's colours, for a page that stands alone. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --canvas: #f8f7f5; --surface: #fff; --line: #e4e0db; --text: #1c1917; --muted: #6c665f;
  --accent: #bf420a; --wash: #fff3ea; --bad: #bd2a2f;
}
@media (prefers-color-scheme: dark) {
  :root {
    --canvas: #0f0e0d; --surface: #171615; --line: #33302d; --text: #f3f0ec; --muted: #a09a92;
    --accent: #ff9552; --wash: #2c1d13; --bad: #ff8d87;
  }
}
body {
  max-width: 60rem; margin: 2.5rem auto; padding: 0 1rem; overflow-wrap: anywhere;
  background: var(--canvas); color: var(--text); font: 15px/1.55 system-ui, sans-serif;
}
h1 { font-size: 1.4rem; letter-spacing: -0.02em; }
h2 { margin: 2.5rem 0 0.75rem; font-size: 1.1rem; }
h3 { margin: 2rem 0 0.5rem; color: var(--muted); font-size: 0.85rem; }
p, summary { margin: 0.4rem 0; color: var(--muted); font-size: 0.85rem; }
summary { cursor: pointer; }
summary:hover { color: var(--text); }
.failed > summary { color: var(--bad); }
details > :not(summary) { margin-left: 1rem; }
figure, pre { margin: 0.6rem 0; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); }
figure { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.9rem; overflow-wrap: normal; }
th, td { padding: 0.45rem 0.9rem; text-align: left; vertical-align: top; }
td { border-top: 1px solid var(--line); }
td:not(:last-child) { width: 1%; white-space: nowrap; }
td:nth-child(5) { min-width: 14rem; }
div, pre, blockquote { white-space: pre-wrap; }
div { margin-bottom: 0.9rem; }
blockquote { margin: 0 0 0.9rem; padding: 0.7rem 1rem; border-left: 3px solid var(--accent); border-radius: 4px; background: var(--wash); }
pre { padding: 0.6rem 0.9rem; font: 0.8rem/1.5 ui-monospace, Menlo, Consolas, monospace; tab-size: 4; }
.diff { padding-inline: 0; }
.diff > * { display: block; padding-inline: 0.9rem; text-decoration: none; }
ins { background: #35a56a26; }
del { background: #e5604f26; }
i { color: var(--muted); font-style: normal; }
`;
