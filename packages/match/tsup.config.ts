import { packageBuild } from '../tooling/config/tsup.js';

export default packageBuild();
