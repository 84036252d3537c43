/** How often an open page asks again. With shipping and analysis, new work shows within 20 s. */
export const REFRESH_MS = 10_000;
