import { z } from 'zod';
import { keepViewerSecret } from './api/local-viewer';
import { settleLanguage } from './language/choice';

// The server's content security policy forbids eval, which zod tries as soon as a schema is
// built. Next runs this file before any other of ours.
z.config({ jitless: true });

// Before the router reads the address.
keepViewerSecret();

// Before any module words a label.
settleLanguage();
