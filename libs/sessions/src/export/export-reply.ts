import { z } from 'zod';
import type { SessionView } from '../view/types';
import { EXPORT_FORMATS, type ExportFormat, exportNameOf, TEXT_AMOUNTS } from './choices';
import { type ExportOptions, exportSession } from './export-session';

/** `GET /api/v1/sessions/ID/export`, which a team's server and the local viewer both answer. */
export const exportQuerySchema = z.object({
  format: z.enum(EXPORT_FORMATS).default('markdown'),
  text: z.enum(TEXT_AMOUNTS).default('redacted'),
  /** `summary` ends before the conversation. */
  part: z.enum(['all', 'summary']).default('all'),
});
export type ExportQuery = z.infer<typeof exportQuerySchema>;

export const EXPORT_TYPES: Record<ExportFormat, string> = {
  markdown: 'text/markdown',
  html: 'text/html',
  json: 'application/json',
};

interface ExportReply {
  /** For `Content-Type` and `Content-Disposition`. */
  type: string;
  disposition: string;
  body: string;
}

/** `view` must hold no more text than `query.text` allows. */
export function exportReply(view: SessionView, query: ExportOptions): ExportReply {
  return {
    type: `${EXPORT_TYPES[query.format]}; charset=utf-8`,
    disposition: `attachment; filename="${exportNameOf(view.sessionId, query.format)}"`,
    body: `${exportSession(view, query)}\n`,
  };
}
