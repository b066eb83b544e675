// Every word that the importer knows, in lower case and without accents. A list is one string, with
// spaces between its words, or with commas if one of its entries contains a space.
import type { PokemonType } from '../../rules/pokemon-type.js';

/** What a column can hold: one of a species' fields, or the second of its types. */
export type Role =
  | 'id'
  | 'name'
  | 'types'
  | 'secondType'
  | 'height'
  | 'weight'
  | 'found'
  | 'evolvesTo'
  | 'evolvesFrom';

const NUMBER = 'id n no nr num number numero nummer';
const DEX = 'dex pokedex';
const NATIONAL = 'national nat natl nationale nationaler nationalen nacional nazionale';
const OF = 'de del dela della nel du do da na im en enla';
const POKEMON = 'pokemon poke pkmn';
const ENGLISH = 'english eng en';
const TYPE = 'type types typ tipo element';
const ANSWER = 'yn yesno x on ouinon jn janein sn sino simnao';
const EVOLUTION = `evolution evolutions evolucion evoluciones entwicklung entwicklungen evoluzione
  evoluzioni evolucao evolucoes`;
const EVOLVES = 'evolue evoluciona evolui evolve sievolve entwickeltsich entwickelt';
const NEXT = `next suivante suivantes prochaine siguiente siguientes posterior posteriores proxima
  proximas nachste naechste weiter successiva successive prossima seguinte seguintes`;
const PREVIOUS = `pre prev previous precedente precedentes precedenti sous anterior anteriores previa
  previas vor vorherige`;

/** The rank of a `found` header that may mean something else, and so counts only above ticks. */
export const VAGUE_TICKS = 2;

/** One word from each list in turn, with or without punctuation. `[Brackets]` are optional. */
export type Phrase = readonly (string | readonly [string])[];

/** Of two columns for one role, the one with the lower rank is read. */
export const HEADERS: readonly (readonly [role: Role, rank: number, ...Phrase])[] = [
  ['id', 0, NATIONAL, [DEX], [NUMBER]],
  ['id', 0, DEX, NATIONAL, [NUMBER]],
  ['id', 0, NUMBER, [OF], [DEX], NATIONAL, [DEX]],
  ['id', 0, 'ndex'],
  ['id', 1, 'dex pokedex species', NUMBER],
  ['id', 1, NUMBER, [OF], DEX],
  ['id', 2, [POKEMON], 'id no nr num number idnumber numero nummer'],
  ['id', 2, DEX],
  ['id', 2, 'id numero', [OF], 'pokemon'],
  ['id', 3, 'entry pokedexentry pokedexindex'],
  ['name', 0, [POKEMON], 'name nom nombre nome', ['pokemon']],
  ['name', 1, ENGLISH, 'name'],
  ['name', 1, 'name names', ENGLISH],
  ['name', 2, 'pokemon speciesname'],
  ['name', 3, 'identifier english'],
  ['name', 4, 'names'],
  ['name', 5, 'species'],
  ['types', 0, ['pokemon'], TYPE, ['slot'], '0 1 i one a primary', ['name typename']],
  ['types', 0, 'primary first 1st main', 'type typing'],
  ['types', 1, ['pokemon'], 'type types typing typ typen tipo tipos typeofpokemon', ['en english']],
  ['secondType', 0, ['pokemon'], TYPE, ['slot'], '2 ii two b secondary', ['name typename']],
  ['secondType', 0, 'secondary second 2nd other sub', 'type typing'],
  ['secondType', 1, 'secondary second'],
  ['found', 0, ['is'], 'found caught', [ANSWER]],
  ['found', 1, ['is'], 'captured owned obtained collected registered', [ANSWER]],
  ['found', 1, ['is'], 'have got', ['it'], [ANSWER]],
  ['found', VAGUE_TICKS, 'tick pokemoncaught caughtpokemon'],
  ['found', VAGUE_TICKS, 'capture attrape trouve obtenu possede', ['e s es'], [ANSWER]],
  ['found', VAGUE_TICKS, 'gefangen gefunden erhalten registriert besitz imbesitz', [ANSWER]],
  ['found', VAGUE_TICKS, 'capturad atrapad encontrad obtenid registrad', 'o a os as', [ANSWER]],
  ['found', VAGUE_TICKS, 'catturat trovat ottenut possedut registrat pres', 'o a i e', [ANSWER]],
  ['found', VAGUE_TICKS, 'apanhad conseguid obtid peg', 'o a os as', [ANSWER]],
  ['evolvesTo', 0, 'evo evolve evolves', 'to into'],
  ['evolvesTo', 0, EVOLVES, 'en vers zu in para em'],
  // Spanish only, because the French `Évolue à` heads a column of levels.
  ['evolvesTo', 0, 'evoluciona', 'a'],
  ['evolvesTo', 1, 'evos'],
  ['evolvesTo', 1, NEXT, EVOLUTION],
  ['evolvesTo', 1, EVOLUTION, NEXT],
  ['evolvesTo', 1, EVOLUTION, 'to'],
  ['evolvesFrom', 0, 'evo evolve evolves evolved', 'from', ['species'], ['id']],
  ['evolvesFrom', 0, EVOLVES, 'de depuis desde aus von da'],
  ['evolvesFrom', 1, PREVIOUS, EVOLUTION],
  ['evolvesFrom', 1, EVOLUTION, PREVIOUS],
  ['evolvesFrom', 1, EVOLUTION, 'from'],
  ['evolvesFrom', 1, 'prevo'],
];

/** The header of a measure is a prefix, a name and a unit. Only a `whole` name needs a space after it. */
export const MEASURE_HEADERS = {
  prefixes: 'pokemon poke pkmn base avg average',
  height: { names: 'height taille altura altezza große grosse groesse', whole: 'ht' },
  weight: { names: 'weight poids peso gewicht', whole: 'wt mass' },
  metric: 'metric si eu',
  notMetric: 'us imperial',
  statistics: 'base avg average min minimum max maximum',
};

export const UNIT_NAMES = {
  m: 'm meter meters metre metres metro metros',
  dm: 'dm decimeter decimeters decimetre decimetres',
  cm: 'cm centimeter centimeters centimetre centimetres',
  mm: 'mm millimeter millimeters millimetre millimetres',
  ft: "ft feet foot '",
  in: `in inch inches " ''`,
  kg: 'kg kgs kilo kilos kilogram kilograms kilogramme kilogrammes',
  hg: 'hg hectogram hectograms hectogramme hectogrammes',
  g: 'g gram grams gramme grammes',
  lb: 'lb lbs pound pounds',
  oz: 'oz ounce ounces',
};

export const JSON_KEYS = {
  /** A list under one of these is surely the species, and not the moves or the types. */
  lists: 'pokemon pokemons pokedex species entries data results',
  /** These only group a species' own fields, unlike the `ability` of `ability.name`. */
  groups:
    'profile about info details data fields attributes stats base size dimensions measurements physical',
  /** The keys that identify an object in a list of evolutions, the preferred first. */
  mentions: 'num number pokedex_id id name',
};

export const CELLS = {
  /** What people, Excel, pandas, R and databases write for "no value". */
  blank: `"" na n/a n.a. <na> #na #nd #nv #n/a #n/d #n/v #null! nan -nan nat null nil none undefined
    unknown (blank) \\n na_real_ na_integer_ na_character_ na_complex_`,
  /** Blanks in a column of names. Case matters, as `Nan`, `Null` and `None` could be names. */
  noName: 'NA N/A #N/A <NA> NaN nan NULL \\N ""',
  noType: '-1, false, no, no type',
  /** As in R's `c("grass", NA)`, or `Grass and Poison`. */
  aroundTypes: 'c and type 0',
  noEvolution: `-1, false, no, does not evolve, character(0), integer(0), numeric(0), aucune, keine,
    ninguna, no evoluciona, nessuna, nenhuma, nao evolui`,
  /** As a header, each is the word `tick`. */
  tickSigns: '✓ ✔ ✅ ☑ √ 🗸',
  /** Where one of these means yes, an `x` beside it may be a cross that means no. */
  oppositeOfX: '✓ ✔ ✅ ☑ √ 🗸 [✓] [✔] v o ○ ◯ 〇 ⭕',
  yes: `true t yes y x 1 1.0 1,0 found caught owned ✓ ✔ ✅ ☑ √ 🗸 ☒ [x] [✓] [✔] vrai oui wahr ja verdadero si vero
    verdadeiro sim capture attrape gefangen capturado atrapado catturato`,
  no: `false, f, no, n, 0, 0.0, 0,0, unfound, uncaught, not found, not caught, missing, ✗, ✘, ❌, ☐, □, ⬜, [ ], [],
    faux, non, falsch, nein, falso, nao`,
};

/** The words around the species of a checklist: in its titles, headings and headers. */
export const CHECKLIST_WORDS = {
  /** Any one of these makes a header or a heading mean "not caught". */
  negative: `missing absent need needs needed want wants wanted wish wishlist lack lacks lacking remaining
    left todo not without never dont haven havent lf looking hunting manque manquent manquant manquants
    manquante manquantes besoin cherche recherche recherches veux voulu voulus restant restants non pas
    fehlt fehlen fehlend fehlende brauche benotigt suche gesucht wunschliste nicht falta faltan faltante
    faltantes necesito necesarios quiero busco buscados deseados pendiente pendientes sin manca mancano
    mancante mancanti cerco cercati voglio serve servono faltam faltando preciso quero procuro
    procurados pendente pendentes nao`,
  /** One of these and then one of `toCatch` means the same, as in `to catch` and `por capturar`. */
  beforeToCatch: 'to a zu por para da',
  toCatch: `catch get find do obtain collect capturer attraper trouver obtenir fangen finden capturar
    atrapar conseguir catturare prendere trovare pegar apanhar`,
  /** A heading made only of these words, numbers and types does not say what is caught. */
  section: `gen generation generacion generazione geracao box boite caja caixa route page region type
    types i ii iii iv v vi vii viii ix st nd rd th kanto johto hoenn sinnoh unova kalos alola galar
    hisui paldea pokemon pokedex dex national starters legendary legendaries mythical shiny shinies`,
  /** One of these makes a line above the list a title, even if it has a species or a mark too. */
  title:
    'pokemon pokemons pokedex dex list liste lista checklist collection tracker let legends evolutions',
  /** These say that a species is not in the collection, though it is not wanted either. */
  seen: 'seen vu vus gesehen visto vistos visti released',
  /** One of these makes a line a heading, and not a misspelt name. */
  status: 'trade trades traded still maybe later rest',
  /** Beside a species, these suggest that it is caught, but are too vague to be ticks. */
  done: 'done ok okay check checked mine fait erledigt hecho fatto feito',
  /** One of these with one of `capture` heads the dates on which species were caught. */
  date: 'date datum fecha data when on at am',
  capture: 'caught found obtained captured capture captura cattura fang gefangen',
  total: 'total totals totale totaux sum subtotal count summe gesamt',
  months: `jan feb mar apr may jun jul aug sep oct nov dec fev avr mai juin juil aou okt dez ene abr ago
    dic gen mag giu lug set ott out`,
};

/** What may stand beside a name to say which form of the species it is. */
export const FORM_WORDS = `alola alolan galar galarian hisui hisuian paldea paldean kanto kantonian
  johto johtonian hoenn sinnoh unova unovan kalos mega gmax gigantamax dynamax primal shiny shadow
  purified lucky alpha totem male female form forme forma mode style size cloak pattern trim flower
  sea face rider drive mask cap breed plumage build type d de di altered amped antique aqua aquatic
  archipelago aria artisan ash attack autumn average baile battle belle belly black blade blaze
  bloodmoon blue bond bug burn busted caramel chest chill combat confined construct continental core
  cornerstone cosplay counterfeit cream crowned curly dada dandy dark dawn debutante defense diamond
  disguised douse dragon droopy dusk eared east electric elegant eternal eternamax fairy fan fancy
  fighting fire flying frost full garden ghost glide gliding gorging grass green ground gulping hangry
  heart hearthflame heat hero high ice icy incarnate indigo jungle kabuki key la land large lemon libre
  limited low mane marine masterpiece matcha matron meadow meteor midday midnight mint modern monsoon
  mow natural neutral noice normal ocean orange ordinary origin original overcast pau pa u partner
  pharaoh phd phony pirouette plains plant poison poke ball pokeball polar pom pop power psychic rainbow
  rainy rapid red reine resolute river roaming rock ruby salted sandstorm sandy savanna school segment
  sensu shield shock single sky small snow snowy solo speed spiky spring sprinting standard star starter
  steel stellar stretchy strike striped summer sun sunny sunshine super swimming swirl teal tempo tera
  terastal therian trash tundra ultra unbound unremarkable vanilla violet wash water wellspring west
  white wings winter world yellow zen`;

/** Form words of one species, by `nameKey`. Beside another, they could be a mark, a level or a heading. */
export const OWN_FORM_WORDS: Readonly<Record<string, string>> = {
  CHARIZARD: 'x y',
  MEWTWO: 'x y',
  MEGARAICHU: 'x y',
  UNOWN: 'a b c d e f g h i j k l m n o p q r s t u v w x y z exclamation question',
  XERNEAS: 'active',
  ZYGARDE: '10 50 complete',
  ROCKRUFF: 'own',
  MAUSHOLD: 'family of three four',
  PALAFIN: 'zero',
  DUDUNSPARCE: 'two three',
};

/** In French, German, Spanish, Italian and Portuguese, and as the early games abbreviate them. */
export const TYPE_NAMES: Record<PokemonType, string> = {
  bug: 'insecte kafer bicho coleottero inseto',
  dark: 'tenebres unlicht siniestro obscur buio sombrio noturno',
  dragon: 'drache drago dragao',
  electric: 'electrik electrique elektro electrico electr elettro eletrico',
  fairy: 'fee hada folletto fada',
  fighting: 'combat kampf lucha fight lotta lutador',
  fire: 'feu feuer fuego fuoco fogo',
  flying: 'vol flug volador volante voador',
  ghost: 'spectre geist fantasma spettro',
  grass: 'plante pflanze planta herbe erba grama',
  ground: 'sol boden tierra terra terrestre',
  ice: 'glace eis hielo ghiaccio gelo',
  normal: 'normale',
  poison: 'gift veneno veleno venenoso',
  psychic: 'psy psycho psiquico psychc psico',
  rock: 'roche gestein roca roccia pedra',
  steel: 'acier stahl acero acciaio aco',
  water: 'eau wasser agua acqua',
};
