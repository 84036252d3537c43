import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Tools' };

export { Tools as default } from '../../../features/tools/tools';
