/** What Word's three formats (docx, doc and RTF) mean in the same way. */

/** The outline level of ordinary text. Those of headings count from 0. */
const BODY_TEXT = 9;
/** In half points. Text that is raised by less is only being lined up with its neighbours. */
export const MIN_RAISE = 6;
/** The kinds of form field whose value is stored apart from the text. */
export const [CHECK_BOX, LIST] = [1, 2];
/** The result of a form field that nobody has changed, so that its default holds. */
export const UNCHANGED = 25;

/** A paragraph's level as a heading, by the name of its style or else by its outline level. */
export function headingLevel(styleName = '', outline = BODY_TEXT): number | undefined {
  const named = /^(?:title|heading (\d))$/i.exec(styleName);
  if (named) return Number(named[1] ?? 1);
  return outline < BODY_TEXT ? outline + 1 : undefined;
}
