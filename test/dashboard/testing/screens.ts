// The dashboard speaks the browser's language, which would otherwise be this machine's.
export const PHONE = { viewport: { width: 390, height: 844 }, locale: 'en-US' };
export const DESKTOP = { viewport: { width: 1440, height: 900 }, locale: 'en-US' };
