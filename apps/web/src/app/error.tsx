'use client';

import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Standalone } from '../frame/standalone';
import { Button } from '../ui/button';

export default function ErrorPage({ error }: { error: Error }): ReactNode {
  return (
    <Standalone title={t('This page could not be shown')}>
      <p>{error.message}</p>
      <Button onClick={() => location.reload()}>{t('Reload')}</Button>
    </Standalone>
  );
}
