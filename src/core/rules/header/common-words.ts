/** Words that place or date a piece of work. They are no part of its author's name or of what it does. */
const COURSE_WORDS = `
assignment assn author bonus by change chapter class cmput college comp computer course cpsc created cs csc
date dec december edit edited exam exercise exercises fall feb february final homework hw id instructor
january lab last lecture made midterm mini modified name nov november number oct october part problem prof
professor project question quiz school science section semester sep sept september spring student summer ta
task term tut tutorial ucalgary ucid university updated ver version week winter written`;

/** Common in titles and comments, and rare in people's names. */
const OTHER_WORDS = `
about above add adds adventure after age all also and answer any are area array as ask asks at average
background bank based be been before begin being below between binary board bug bugs but calculate
calculates can card cards check checks cipher circle clock code coin color colors colour colours comment
comments complete compute constant constants convert converter converts copyright could count counter create
creates data debug decimal define description dice display does done door draw draws dungeon each editor end
enter error escape example factorial features fibonacci file files find finder first fixed for from function
functions game games generate get gets global globals grade grades graph graphics grid guess had hangman has
have header hello helper here house how if image import imported imports in incomplete information
initialize input inputs into intro is it its just know known letter letters libraries library license
limitations line lines list lists load logic loop loops magic main make makes manager map math matrix maze
me menu method methods module modules more most move must my names need new no none not note notes numbers
of off on one only open or our out output outputs paper password pattern per picture piece pixels play
player point points practice prime print prints program programs prompt puzzle py pygame python random read
reads reserved result return returns reversi rights room rules run sample scene scissors score screen script
search set sets settings setup shape shapes should simple sky snake solution solver some sort square start
starter starts state step string strings sum system table tac take takes temperature template test tested
tests text than that the their them then there these they this three tic time title to todo toe total
triangle turtle two type unit up update us use used user uses using value values variable variables via was
we welcome were what when where which while window with word words work working works world would write you
your`;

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
