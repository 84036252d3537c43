import '@fontsource-variable/inter';
import '../styles/tokens.css';
import '../styles/base.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AskEarlyScript } from '../api/ask-early-script';
import { Providers } from './providers';

export const metadata: Metadata = {
  description: 'What your coding agents cost, why, and what to change.',
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    // The theme and the language are put on this element before React starts.
    <html lang="en" suppressHydrationWarning>
      <body>
        <AskEarlyScript />
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
