// Apart from the rest, so that a command line can list them without loading any analysis.

export const EXPORT_FORMATS = ['markdown', 'html', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const TEXT_AMOUNTS = ['redacted', 'full', 'none'] as const;
export type TextAmount = (typeof TEXT_AMOUNTS)[number];

const EXTENSIONS: Record<ExportFormat, string> = { markdown: 'md', html: 'html', json: 'json' };

/** An id comes from a transcript, and must not steer a header or a path. */
export function fileStemOf(sessionId: string): string {
  return `session-${sessionId.replace(/[^\w-]+/g, '-').slice(0, 64)}`;
}

export function exportNameOf(sessionId: string, format: ExportFormat): string {
  return `${fileStemOf(sessionId)}.${EXTENSIONS[format]}`;
}
