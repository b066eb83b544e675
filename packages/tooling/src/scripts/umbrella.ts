// What `npm install git+...` runs, by way of the root's `prepare`.
import { assembleUmbrella } from '../release/umbrella.js';
import { ROOT } from '../workspace.js';

assembleUmbrella(ROOT);
