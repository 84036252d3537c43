/** Nothing is loaded from, or sent to, another origin. Inline scripts run only by their hash. */
export function contentSecurityPolicy(scriptHashes: readonly string[] = []): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...scriptHashes.map((hash) => `'sha256-${hash}'`)].join(' '),
    // Charts and menus position themselves with style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Next starts a page with inline scripts, and a static export cannot give them a nonce. */
export function pagePolicy(html: string, sha256Base64: (text: string) => string): string {
  const scripts = [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)];
  return contentSecurityPolicy(scripts.flatMap(([, code]) => (code ? [sha256Base64(code)] : [])));
}
