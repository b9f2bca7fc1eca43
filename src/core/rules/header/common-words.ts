/** Words that place a piece of work, and say nothing of who wrote it or what it does. */
const COURSE_WORDS = `
assignment assn bonus chapter class cmput comp computer course cpsc cs csc exam exercise exercises fall final homework hw id
instructor lab lecture midterm mini number part problem prof professor project question quiz science section semester spring
student summer ta task term tut tutorial ucalgary ucid university college school version week winter
january february september october november december feb sep sept oct nov dec`;

/** Common in titles and comments, and rare in people's names. */
const OTHER_WORDS = `
about above add adds adventure after age all also and answer any are area array ask asks at author average background bank
based be before begin below between binary board bug bugs but by calculate calculates can card cards change check checks cipher
circle clock code coin color colors colour colours comment comments complete compute constant constants convert converter
converts copyright count counter create created creates data date debug decimal define description dice display does done door
draw draws dungeon each edit editor end enter error escape example factorial features fibonacci file files find finder first
fixed for from function functions game games generate get gets global globals grade grades graph graphics grid guess hangman has
header hello helper here house how if image import imported imports incomplete information initialize input inputs intro into
is it its know known last letter letters libraries library license limitations line lines list lists load logic loop loops made
magic main make makes manager map math matrix maze menu method methods module modules move name names need new no none not note
notes numbers of off on one open or out output outputs paper password pattern picture piece play player point points practice
prime print prints program programs prompt puzzle py pygame python random read reads reserved result return returns reversi rights
room rules run sample scene scissors score screen script search set sets settings setup shape shapes simple snake solution
solver sort square start starter starts state step string strings sum system table tac take takes temperature template test
tested tests text that the then these this three tic time title todo toe total triangle turtle two type unit up update use used
user uses using value values variable variables was we welcome what when where which while window with word words work works
world write written you your`;

const words = (list: string) => new Set(list.trim().split(/\s+/));
const COURSE = words(COURSE_WORDS);
const OTHER = words(OTHER_WORDS);
const ENGLISH_ENDING = /^.{3,}(tions?|sions?|ments?|ators?|ity|ness|ical|ized?|ology|.{2}ing)$/;

export function isCourseWord(word: string): boolean {
  return COURSE.has(word.toLowerCase());
}

export function isCommonWord(word: string): boolean {
  const lower = word.toLowerCase();
  return COURSE.has(lower) || OTHER.has(lower) || ENGLISH_ENDING.test(lower);
}
