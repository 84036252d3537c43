import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Standalone } from '../frame/standalone';

export const metadata: Metadata = { title: 'Page not found' };

export default function NotFound(): ReactNode {
  return (
    <Standalone title="Page not found">
      <p>
        There is nothing at this address. <Link href="/">Go to the overview</Link>.
      </p>
    </Standalone>
  );
}
