import { pagePolicy } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { Handler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { CommandError } from '../errors';

const PACKED = '.gz';

/** Each file by the path at which it is served. No request's path ever reaches the file system. */
function filesIn(folder: string): Map<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => name.endsWith(PACKED))
      .map((name) => {
        const path = `/${name.slice(0, -PACKED.length).replaceAll(sep, '/')}`;
        return [path.replace(/index\.html$/, ''), join(folder, name)];
      }),
  );
}

/** Serves the dashboard's session pages. They hold no data, so they need no secret. */
export function servePages(folder: string): Handler {
  if (!existsSync(folder)) {
    throw new CommandError(
      t("The viewer's pages are missing from {folder}. Install Burnwhy again.", { folder }),
    );
  }
  const files = filesIn(folder);

  return (context) => {
    const { path } = context.req;
    const file = files.get(path);
    if (file === undefined) return context.notFound();
    const content = gunzipSync(readFileSync(file));
    if (path.endsWith('/')) {
      const html = content.toString();
      const policy = pagePolicy(html, (code) => hash('sha256', code, 'base64'));
      return context.html(html, 200, { 'content-security-policy': policy });
    }
    return context.body(new Uint8Array(content), 200, {
      'content-type': getMimeType(path) ?? 'application/octet-stream',
      ...(path.startsWith('/_next/') && { 'cache-control': 'max-age=31536000, immutable' }),
    });
  };
}
