'use client';

import { t } from '@burnwhy/messages';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Standalone } from '../frame/standalone';
import { rich } from '../language/rich';

export default function NotFound(): ReactNode {
  return (
    <Standalone title={t('Page not found')}>
      <p>
        {rich('There is nothing at this address. <link>Go to the overview</link>.', {
          link: (text) => <Link href="/">{text}</Link>,
        })}
      </p>
    </Standalone>
  );
}
