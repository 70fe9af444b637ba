const DIGITS = /^\d+$/;

/**
 * Finds a person's rows by employee number. A spreadsheet or a directory may have dropped leading
 * zeros, and that is forgiven only where the export shows that they cannot tell two people apart.
 */
export function byEmployee<Row extends { employeeNumber: string }>(
  rows: Row[],
): (employeeNumber: string | undefined) => Row[] {
  const index = new Map<string, Row[]>();
  for (const row of rows) {
    const own = index.get(row.employeeNumber);
    if (own) own.push(row);
    else index.set(row.employeeNumber, [row]);
  }
  const numeric = [...index.keys()].filter((number) => DIGITS.test(number));
  const hasZeros = numeric.some((number) => number.startsWith('0'));
  const [width = 0, otherWidth] = new Set(numeric.map(({ length }) => length));

  return (wanted) => {
    if (!wanted) return [];
    if (index.has(wanted) || !DIGITS.test(wanted)) return index.get(wanted) ?? [];
    if (!hasZeros) return index.get(wanted.replace(/^0+/, '')) ?? [];
    return otherWidth ? [] : (index.get(wanted.padStart(width, '0')) ?? []);
  };
}
