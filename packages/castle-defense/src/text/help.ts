export const HELP = `Commands (only the first character of a line picks one):
  p                       print the realm
  n                       advance the enemies one step
  d                       let the towers, and the enemies at the Castle, do their damage
  e PLACE NAME HP         add an enemy
  t PREV NAME POWER USES  build a tower next to PREV, on the Lair's side
  b TERM h|p|u AMOUNT     add AMOUNT to enemies' HP, or to towers' power or uses
  f TERM n|i|p            set towers' effect to none, ice or portal
  / TEXT                  a comment
  ?                       show this help
  q                       quit
A TERM picks every name that begins with it. [a-f] in one stands for any of those characters.
`;
