import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Search' };

export { Search as default } from '../../../features/search/search';
