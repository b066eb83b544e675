import type { Options } from 'tsup';
import { packageBuild } from '../tooling/config/tsup.js';

export default {
  ...(packageBuild({ dataFrom: ['@pkmn/sim'] }) as Options),
  // On a page with an AMD loader, Papa Parse would register with that and export nothing.
  define: { define: 'undefined' },
} satisfies Options;
