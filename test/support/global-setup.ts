import { startServices, stopServices } from './services';

export default async function globalSetup(): Promise<void> {
  // Jest has no teardown for Ctrl-C, and PostgreSQL, in a session of its own, would stay behind.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void stopServices().finally(() => process.exit(1)));
  }
  try {
    await startServices();
  } catch (error) {
    await stopServices();
    throw error;
  }
}
