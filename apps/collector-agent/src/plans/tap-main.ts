import { tap } from './tap';

// A bundle of its own: an agent starts it at every redraw, and the main one is slow to load.
tap({ line: process.argv.includes('--line') });
