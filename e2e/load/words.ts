export type Random = () => number;

/** Numbers from 0 to 1, the same on every run (the Lehmer generator). */
export function seededRandom(seed: number): Random {
  let state = (seed * 7919 + 104_729) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const VOCABULARY = 20_000;
const SYLLABLES =
  'bak cid dol fum gap hex jol kur lam mip nok pax qur rab sot tuv vok wim yap zub'.split(' ');

/** Made-up words, a few common and most rare, as in real text (Zipf's law). */
export function sentence(random: Random, length: number): string {
  const word = (): string => {
    const rank = Math.floor(VOCABULARY ** random()) + SYLLABLES.length;
    return rank
      .toString(SYLLABLES.length)
      .replace(/./g, (digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)] ?? '');
  };
  return Array.from({ length }, word).join(' ');
}
