/** Office drawings are measured in "English metric units". */
export const EMUS_PER_POINT = 12_700;
/** Word measures pages and tables in "twips". */
export const TWIPS_PER_POINT = 20;

const POINTS_PER_UNIT = new Map(
  Object.entries({ pt: 1, pc: 12, in: 72, cm: 72 / 2.54, mm: 72 / 25.4, px: 0.75 }),
);

/** A length such as "2.5cm", in points. */
export function pointsOf(length: string | undefined): number | undefined {
  const [, number, unit = ''] = /^\s*(-?[\d.]+)([a-z]+)\s*$/.exec(length ?? '') ?? [];
  const points = Number(number) * (POINTS_PER_UNIT.get(unit) ?? NaN);
  return Number.isFinite(points) ? points : undefined;
}
