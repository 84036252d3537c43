import { reportSkips } from './optional';
import { stopServices } from './services';

export default async function globalTeardown(): Promise<void> {
  reportSkips();
  await stopServices();
}
