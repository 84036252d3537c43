export { anySession, RUNS } from './arbitraries';
export { Conversation, type PlannedCall } from './conversation';
export { aRequest, aSession, ROUND_PRICES, START } from './records';
