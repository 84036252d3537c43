import { type Markup, partsOf } from '@burnwhy/messages';
import { createElement, Fragment, type ReactNode } from 'react';

/** As arguments, the parts need no keys. */
const joined = (parts: ReactNode[]): ReactNode => createElement(Fragment, null, ...parts);

const COMMON_TAGS: Record<string, Tag> = {
  code: (content) => <code>{content}</code>,
  kbd: (content) => <kbd>{content}</kbd>,
  strong: (content) => <strong>{content}</strong>,
};

type Tag = (content: ReactNode) => ReactNode;

/** As `t`, for a sentence that holds elements: a value may be one, and a function makes a `<tag>`. */
export function rich(message: string, values: Record<string, ReactNode | Tag> = {}): ReactNode {
  const all = Object.entries({ ...COMMON_TAGS, ...values }).map(
    ([name, value]): [string, ReactNode | Markup<ReactNode>] => [
      name,
      typeof value === 'function' ? (parts) => value(joined(parts)) : value,
    ],
  );
  return joined(partsOf<ReactNode>(message, Object.fromEntries(all)));
}
