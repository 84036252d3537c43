import type { NextConfig } from 'next';

// Set here, since an npm script cannot set a variable in a way that every shell understands.
process.env.NEXT_TELEMETRY_DISABLED = '1';

const config: NextConfig = {
  output: 'export',
  distDir: '../../dist/web',
  trailingSlash: true,
  // `npm run typecheck` does that, and a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  experimental: { agentUpgrade: false },
};

export default config;
