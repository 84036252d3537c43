/** A credential that its own shape gives away: one of the prefixes, then the body. */
export type VendorFormat = [name: string, prefixes: string, body: RegExp];

// A body's least length is at or a little under the vendor's. Its greatest is generous, because
// vendors lengthen their tokens, and the end of one must not be left behind.
const alphanumeric = (least: number): RegExp => new RegExp(`[A-Za-z\\d]{${least},1024}`);
const hex = (least: number): RegExp => new RegExp(`[a-fA-F\\d]{${least},1024}`);
const urlSafe = (least: number): RegExp => new RegExp(`[\\w-]{${least},4096}`);
const dotted = (least: number): RegExp => new RegExp(`[\\w.-]{${least},4096}(?<!\\.)`);
const base64 = (least: number): RegExp => new RegExp(`[\\w+/-]{${least},8192}={0,2}`);

export const VENDOR_FORMATS: VendorFormat[] = [
  // Models
  ['anthropic-key', 'sk-ant-', urlSafe(24)],
  ['openrouter-key', 'sk-or-', urlSafe(32)],
  ['openai-key', 'sk-proj- sk-svcacct- sk-admin- sk-None-', urlSafe(24)],
  ['langfuse-key', 'sk-lf-', urlSafe(32)],
  ['api-key', 'sk- sk_', alphanumeric(20)],
  ['bedrock-key', 'ABSK bedrock-api-key-', base64(60)],
  ['cerebras-key', 'csk-', alphanumeric(40)],
  ['fireworks-key', 'fw_', alphanumeric(22)],
  ['groq-key', 'gsk_', alphanumeric(40)],
  ['huggingface-token', 'hf_ api_org_', alphanumeric(30)],
  ['langsmith-key', 'lsv2_pt_ lsv2_sk_', urlSafe(32)],
  ['nvidia-key', 'nvapi-', urlSafe(40)],
  ['perplexity-key', 'pplx-', alphanumeric(40)],
  ['pinecone-key', 'pcsk_', urlSafe(40)],
  ['replicate-token', 'r8_', alphanumeric(32)],
  ['tavily-key', 'tvly- tvly-dev- tvly-prod-', alphanumeric(24)],
  ['together-key', 'tgp_v1_', urlSafe(32)],
  ['xai-key', 'xai-', alphanumeric(40)],

  // Clouds and hosting
  ['alibaba-key-id', 'LTAI', alphanumeric(16)],
  ['aws-key-id', 'AKIA ASIA ABIA ACCA', /[A-Z\d]{16}(?![A-Z\d])/],
  ['aws-session-token', 'IQoJb3JpZ2lu FwoGZXIvYXdz', base64(60)],
  ['digitalocean-token', 'dop_v1_ doo_v1_ dor_v1_', hex(60)],
  ['fly-token', 'fo1_ fm1a_ fm1r_ fm2_', base64(40)],
  ['google-key', 'AIza', urlSafe(30)],
  ['google-oauth', 'ya29.', dotted(20)],
  ['google-oauth', 'GOCSPX-', urlSafe(24)],
  ['google-oauth', '1//0', urlSafe(40)],
  ['heroku-token', 'HRKU-', urlSafe(32)],
  ['netlify-token', 'nfp_ nfc_ nfo_', alphanumeric(32)],
  ['openshift-token', 'sha256~', urlSafe(40)],
  ['pulumi-token', 'pul-', hex(40)],
  ['render-key', 'rnd_', alphanumeric(24)],
  ['tailscale-key', 'tskey-', urlSafe(24)],
  ['vercel-token', 'vcp_ vck_ vci_ vca_ vcr_', alphanumeric(24)],
  ['vercel-token', 'vercel_blob_rw_', urlSafe(30)],

  // Code, builds and packages
  ['artifactory-token', 'AKCp cmVmdGtu', alphanumeric(50)],
  ['atlassian-token', 'ATATT ATCTT ATBB', /[\w=-]{28,1024}/],
  ['buildkite-token', 'bkua_ bkct_', dotted(40)],
  ['circleci-token', 'CCIPAT_ CCIPRJ_', urlSafe(40)],
  ['docker-token', 'dckr_pat_ dckr_oat_', urlSafe(24)],
  ['github-token', 'ghp_ gho_ ghu_ ghs_ ghr_', alphanumeric(20)],
  ['github-token', 'github_pat_', urlSafe(36)],
  ['gitlab-token', 'glpat- gldt- glrt- glptt- glcbt- glft- gloas- glagent- GR1348941', dotted(19)],
  ['npm-token', 'npm_', alphanumeric(32)],
  ['nuget-key', 'oy2', /[a-z\d]{43}/],
  ['pypi-token', 'pypi-Ag', urlSafe(50)],
  ['rubygems-key', 'rubygems_', hex(48)],
  ['sonar-token', 'squ_ sqp_ sqa_', hex(40)],
  ['sourcegraph-token', 'sgp_', urlSafe(40)],

  // Databases and secret stores
  ['1password-token', 'ops_eyJ', base64(60)],
  ['age-key', 'AGE-SECRET-KEY-1', alphanumeric(50)],
  ['databricks-token', 'dapi', hex(32)],
  ['doppler-token', 'dp.pt. dp.st. dp.ct. dp.sa.', dotted(40)],
  ['neon-key', 'napi_', /[a-z\d]{50,128}/],
  ['neon-password', 'npg_', alphanumeric(12)],
  ['planetscale-token', 'pscale_tkn_ pscale_pw_ pscale_oauth_', dotted(32)],
  ['supabase-key', 'sbp_ sb_secret_', urlSafe(28)],
  ['vault-token', 'hvs. hvb. hvr.', urlSafe(24)],

  // Monitoring
  ['dynatrace-token', 'dt0c01.', dotted(60)],
  ['grafana-token', 'glsa_ glc_ eyJrIjoi', base64(32)],
  ['new-relic-key', 'NRAK- NRII- NRAA-', urlSafe(24)],
  ['posthog-key', 'phx_', alphanumeric(40)],
  ['sentry-token', 'sntrys_ sntryu_', /[\w+/=]{40,1024}/],

  // Payments and shops
  ['braintree-token', 'access_token$production$', /[\w$]{40,128}/],
  ['shopify-token', 'shpat_ shpca_ shppa_ shpss_', hex(32)],
  ['square-token', 'sq0atp- sq0csp-', urlSafe(22)],
  ['stripe-key', 'sk_live_ sk_test_ rk_live_ rk_test_', alphanumeric(16)],
  ['webhook-secret', 'whsec_', base64(24)],

  // Messages and teamwork
  ['airtable-token', 'pat', /[A-Za-z\d]{14}\.[a-f\d]{64}/],
  ['brevo-key', 'xkeysib- xsmtpsib-', urlSafe(60)],
  ['facebook-token', 'EAA', /[A-Za-z\d]{90,1024}(?![A-Za-z\d+/=])/],
  ['figma-token', 'figd_', urlSafe(32)],
  ['linear-key', 'lin_api_ lin_oauth_', alphanumeric(32)],
  ['mailgun-key', 'key-', /(?<!-key-)[a-f\d]{32}(?![a-f\d])/],
  ['mapbox-token', 'sk.eyJ', dotted(40)],
  ['notion-token', 'ntn_ secret_', alphanumeric(40)],
  ['postman-key', 'PMAK-', urlSafe(50)],
  ['resend-key', 're_', /[A-Za-z\d]{8}_[A-Za-z\d]{24}/],
  ['sendgrid-key', 'SG.', /[\w-]{16,32}\.[\w-]{32,128}/],
  ['slack-token', 'xoxb- xoxp- xoxa- xoxr- xoxs- xoxc- xoxe- xapp-', urlSafe(20)],
  ['slack-token', 'xoxd-', /[\w%+/=-]{40,1024}/],
  ['twilio-key', 'SK', /[a-f\d]{32}(?![a-f\d])/],

  // Hashes in crypt's format can be cracked offline.
  ['password-hash', '$2a$ $2b$ $2y$ $5$ $6$ $y$ $apr1$', /[\w./$=]{30,256}/],
  ['password-hash', '$argon2', /[\w+/$=,]{40,256}(?<!,)/],

  // The header is JSON, so its base64 always starts alike.
  ['jwt', 'eyJ', /[\w-]{8,512}\.[\w-]{0,8192}(?:\.[\w-]{0,8192}){1,3}(?<!\.)/],
];
