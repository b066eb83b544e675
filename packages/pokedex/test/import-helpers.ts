import { parseSpecies } from '../src/import/index.js';

export const BULBASAUR = {
  id: 1,
  name: 'Bulbasaur',
  types: ['grass', 'poison'],
  height: 0.7,
  weight: 6.9,
};
export const FLABEBE = { id: 669, name: 'Flabébé', types: ['fairy'], height: 0.1, weight: 0.1 };
export const CLEAN = { species: [BULBASAUR, FLABEBE], warnings: [] };

export const CSV = `id,name,type1,type2,height,weight
1,Bulbasaur,grass,poison,0.7,6.9
669,Flabébé,fairy,,0.1,0.1
`;

export const problemsIn = (input, options?) =>
  parseSpecies(input, options).warnings.map(({ row, code }) => `${row} ${code}`);
