/** Puts brackets round anything but one number or name, so that a line means what the drawing did. */
export function grouped(text: string): string {
  const term = text.trim();
  return /^([\p{L}\d.,% ]*|\([^()]*\))$/u.test(term) ? term : `(${term})`;
}

/** The spaces keep a whole number apart from its fraction: one and a half is not 11/2. */
export function fraction(numerator: string, denominator: string): string {
  return numerator || denominator ? ` ${grouped(numerator)}/${grouped(denominator)} ` : '';
}
