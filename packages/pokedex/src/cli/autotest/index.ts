import { autotestCommand } from '@linkworks/engine-kit/autotest';
import { STAGES } from './stages.js';

export const autotest = autotestCommand(STAGES);
