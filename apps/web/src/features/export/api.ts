import type { ExportQuery } from '@burnwhy/sessions';
import { getFile } from '../../api/client';

export function fetchExport(id: string, query: ExportQuery): Promise<Blob> {
  return getFile(`/v1/sessions/${encodeURIComponent(id)}/export`, query);
}
