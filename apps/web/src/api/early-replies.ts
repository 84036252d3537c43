import { language } from '@burnwhy/messages';

/** What `AskEarlyScript` has asked for. */
interface EarlyReplies {
  language: string;
  byAddress: Map<string, Promise<Response>>;
}

declare global {
  var earlyReplies: EarlyReplies | undefined;
}

/** The reply to a GET that has left already. Each is given once. */
export function takeEarlyReply(address: string): Promise<Response> | undefined {
  const early = globalThis.earlyReplies;
  const reply = early?.language === language() ? early.byAddress.get(address) : undefined;
  early?.byAddress.delete(address);
  return reply;
}

/** They no longer hold after any change, such as signing in. */
export function dropEarlyReplies(): void {
  globalThis.earlyReplies = undefined;
}
