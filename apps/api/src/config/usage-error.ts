/** Wrong usage or configuration. The message alone tells a person what to change. */
export class UsageError extends Error {}
