/**
 * A page of positioned text, whether a PDF drew it or OCR found it. Distances are in points (1/72
 * inch) from the top left corner, so `y` grows downwards.
 */
export interface Page {
  height: number;
  /** In any order. The order of drawing is best, as it helps to tell columns from a table. */
  fragments: Fragment[];
  /** Horizontal and vertical lines, which may be the borders of a table. */
  rules?: Box[];
  /** Filled rectangles, which may be the rows of a table. */
  shading?: Box[];
}

/** A word, or several words with no wide gap between them. */
export interface Fragment {
  text: string;
  left: number;
  right: number;
  /** The baseline. */
  y: number;
  /** The font size, and not the height of these letters: "was" and "Why" have the same. */
  size: number;
  bold?: boolean;
  /** Whether the file has a space before it. If not, the gap decides. */
  spaced?: boolean;
  /** Whether it runs up, down or across the page, and so is part of no line. */
  turned?: boolean;
  /** Whether it is the value of a form field. */
  field?: boolean;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}
