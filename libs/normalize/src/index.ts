export * from './dialects';
export * from './schemas';
