import { pairsOf } from './collections.ts';
import { type Box, boxAround, type Point } from './page.ts';

/** An affine transformation, as in ISO 32000-1, 8.3.3. */
export type Matrix = [number, number, number, number, number, number];
export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The corners of one unbroken stroke of the pen. */
export type Outline = Point[];

export function apply(m: Matrix, x: number, y: number): Point {
  return { x: m[0] * x + m[2] * y + m[4], y: m[1] * x + m[3] * y + m[5] };
}

/** The transformation that applies `inner` and then `outer`. */
export function multiply(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const [p, q, r, s] = outer;
  const { x, y } = apply(outer, e, f);
  return [p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, x, y];
}

/** Where a rectangle, given by two opposite corners, lands on the page. */
export function place(matrix: Matrix, [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: Iterable<number>): Box {
  return boxAround([x0, x1].flatMap((x) => [apply(matrix, x, y0), apply(matrix, x, y1)]));
}

/** pdf.js packs a path as a command followed by its points: move, line, two curves, close. */
const POINTS_OF_COMMAND = [1, 1, 3, 2, 0];
const MOVE = 0;
const CLOSE = 4;

/** A curve is taken as straight lines through its control points, which is near enough here. */
export function outlinesOf(path: ArrayLike<number>, matrix: Matrix): Outline[] {
  const outlines: Outline[] = [];
  for (let at = 0; at < path.length;) {
    const command = path[at++] ?? CLOSE;
    if (command === MOVE) outlines.push([]);
    const outline = outlines.at(-1) ?? [];
    if (command === CLOSE && outline[0]) outline.push(outline[0]);
    for (let count = POINTS_OF_COMMAND[command] ?? 0; count > 0; count--)
      outline.push(apply(matrix, path[at++] ?? 0, path[at++] ?? 0));
  }
  return outlines.filter(({ length }) => length > 1);
}

/** In points: how far a line may lean and still be horizontal or vertical. */
const MAX_LEAN = 0.5;

export function isUpright([from, to]: [Point, Point]): boolean {
  return Math.min(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) <= MAX_LEAN;
}

/** Four corners, of which the first may come twice more: drawn to, and then closed. */
export function isRectangle(outline: Outline): boolean {
  return outline.length >= 4 && outline.length <= 6 && pairsOf(outline).every(isUpright);
}

/** Whether filling the outlines paints a point, by either rule of ISO 32000-1, 8.5.3.3. */
export function fills(outlines: Outline[], { x, y }: Point, evenOdd: boolean): boolean {
  let winding = 0;
  for (const outline of outlines) {
    for (const [index, from] of outline.entries()) {
      const to = outline[(index + 1) % outline.length] ?? from;
      if (from.y <= y === to.y <= y) continue;
      if (from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x) > x)
        winding += to.y > from.y ? 1 : -1;
    }
  }
  return evenOdd ? winding % 2 !== 0 : winding !== 0;
}
