import { runExecutable } from '@linkworks/engine-kit/cli';
import { version } from '../../package.json';
import { DESCRIPTION, FLAGS, start } from './start.js';

void runExecutable({ name: 'pacman', version, description: DESCRIPTION, flags: FLAGS, start });
