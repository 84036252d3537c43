import type { Block, BlockOf, Bulletin } from '@burnwhy/contract';
import { language } from '@burnwhy/messages';
import { STYLE_SHEET, STYLES } from './html-styles';
import { html, type Html } from './html-tag';

function tableOf({ columns, rows }: BlockOf<'table'>): Html {
  const styleOf = (index: number): string => (index === 0 ? STYLES.nameCell : STYLES.figureCell);
  const header = (name: string, index: number): Html =>
    html`<th scope="col" style="${styleOf(index)};${STYLES.columnName}">${name}</th>`;
  const cell = (text: string, index: number): Html =>
    html`<td style="${styleOf(index)}">${text}</td>`;
  const row = (cells: Html[]): Html =>
    html`<tr>
      ${cells}
    </tr>`;
  return html`<table class="whole" width="100%" style="${STYLES.table}">
    ${[columns.map(header), ...rows.map((texts) => texts.map(cell))].map(row)}
  </table>`;
}

function actionOf({ title, worth, text, snippets, caveat }: BlockOf<'action'>): Html {
  const pasted = snippets.map(
    (snippet) =>
      html`<p style="${STYLES.aside}">${snippet.label}</p>
        <pre style="${STYLES[snippet.kind]}">${snippet.text}</pre>`,
  );
  return html`<div class="whole" style="${STYLES.action}">
    <h3 style="${STYLES.actionTitle}">${title}: <span style="${STYLES.worth}">${worth}</span></h3>
    <p style="${STYLES.text}">${text}</p>
    ${pasted} ${caveat && html`<p style="${STYLES.aside}">${caveat}</p>`}
  </div>`;
}

function blockOf(block: Block): Html {
  switch (block.type) {
    case 'text':
      return html`<p style="${STYLES.text}">${block.text}</p>`;
    case 'list':
      return html`<ul class="whole" style="${STYLES.list}">
        ${block.items.map((item) => html`<li>${item}</li>`)}
      </ul>`;
    case 'table':
      return tableOf(block);
    case 'action':
      return actionOf(block);
  }
}

function figuresOf(figures: Bulletin['figures']): Html | null {
  if (figures.length === 0) return null;
  const cells = figures.map(
    ({ label, value, note }) =>
      html`<td style="${STYLES.figure}">
        <p style="${STYLES.small}">${label}</p>
        <p style="${STYLES.value}">${value}</p>
        <p style="${STYLES.small}">${note}</p>
      </td>`,
  );
  return html`<table role="presentation" width="100%" cellspacing="0" style="${STYLES.figures}">
    <tr>
      ${cells}
    </tr>
  </table>`;
}

function contentOf({ title, subtitle, lead, figures, sections, link, footnote }: Bulletin): Html {
  const body = sections.map(
    ({ heading, blocks }) =>
      html`<h2 style="${STYLES.heading}">${heading}</h2>
        ${blocks.map(blockOf)}`,
  );
  return html`<p style="${STYLES.brand}">Burnwhy</p>
    <h1 style="${STYLES.title}">${title}</h1>
    <p style="${STYLES.subtitle}">${subtitle}</p>
    <p style="${STYLES.lead}">${lead}</p>
    ${figuresOf(figures)} ${body}
    <p class="screen-only" style="${STYLES.linkLine}">
      <a href="${link.url}" style="${STYLES.link}">${link.label}</a>
    </p>
    <p style="${STYLES.aside}">${footnote}</p>`;
}

/** One file for mail, browser and paper. It has no script, and loads nothing. */
export function htmlOf(bulletin: Bulletin): string {
  return html`<!doctype html>
    <html lang="${language()}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light" />
        <title>${bulletin.title} · ${bulletin.subtitle}</title>
        ${STYLE_SHEET}
      </head>
      <body style="${STYLES.body}">
        <table
          class="sheet"
          role="presentation"
          align="center"
          width="100%"
          style="${STYLES.sheet}"
        >
          <tr>
            <td class="page" style="${STYLES.page}">${contentOf(bulletin)}</td>
          </tr>
        </table>
      </body>
    </html>`.source;
}
