'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Standalone } from '../../frame/standalone';
import { Command } from '../../ui/command';
import { Notice } from '../../ui/notice';

export function SignIn(): ReactNode {
  const linkFailed = useSearchParams().has('error');
  return (
    <Standalone title="Sign in">
      {linkFailed && (
        <Notice tone="caution">That link has been used already, or has expired.</Notice>
      )}
      <p>
        You sign in with a link that works once. Whoever runs this server can make one for you, with
        this command:
      </p>
      <Command>burnwhy-server sign-in-link --email you@example.com</Command>
      <p>
        If you started Burnwhy with <code>npm start</code>, it printed a link in that terminal.
      </p>
    </Standalone>
  );
}
