import { type Language, languageOf, simplifyText, type Span } from '@kb/text';
import { type Company, listedValue } from '../domain/company.ts';
import { placeNames } from './place-names.ts';

/**
 * Values by attribute, such as `{ location: ['Shanghai'] }`. For an edition, an attribute that is
 * absent admits everyone. For a person, it is one that we do not know.
 */
export type Audience = Record<string, string[]>;

/** A value that a question names. */
export interface NamedValue extends Span {
  attribute: string;
  value: string;
}

/** Whether one person could be in both. */
export function intersect(a: Audience, b: Audience): boolean {
  return Object.entries(a).every(
    ([attribute, values]) =>
      !Object.hasOwn(b, attribute) || values.some((value) => b[attribute]?.includes(value)),
  );
}

/** Each value under the name that the company lists it by, so that 上海 and shanghai are Shanghai. */
export function canonical(audience: Audience, company: Company): Audience {
  return Object.fromEntries(
    Object.entries(audience)
      .filter(([, values]) => values.length > 0)
      .map(([attribute, values]) => [
        attribute,
        [...new Set(values.map((name) => listedValue(company, attribute, name) ?? name))],
      ]),
  );
}

/** For a company that lists no attributes: the values that its documents use. */
export function companyOf(audiences: Audience[]): Company {
  const company: Company = { groups: [], attributes: {} };
  for (const [attribute, values] of audiences.flatMap((audience) => Object.entries(audience))) {
    for (const value of values) {
      if (listedValue(company, attribute, value)) continue;
      const listed = { ...company.attributes[attribute], [value]: placeNames(value) };
      company.attributes = { ...company.attributes, [attribute]: listed };
    }
  }
  return company;
}

function namesOf({ attributes }: Company, attribute: string, value: string): string[] {
  const listed = Object.entries(attributes[attribute] ?? {}).find(([one]) => one === value);
  return [value, ...(listed?.[1] ?? [])];
}

/** Such as "Shanghai, Singapore · intern", with each value's name in this language if it has one. */
export function audienceLabel(audience: Audience, company: Company, language: Language): string {
  const nameOf = (attribute: string, value: string): string =>
    namesOf(company, attribute, value).find((name) => languageOf(name) === language) ?? value;
  return Object.entries(audience)
    .map(([attribute, values]) =>
      values.map((value) => nameOf(attribute, value)).join(language === 'zh' ? '、' : ', '),
    )
    .join(' · ');
}

/** Where a text names a value. Of two names that overlap, as York and New York, the longer counts. */
export function valuesNamedIn(text: string, { attributes }: Company): NamedValue[] {
  const plain = simplifyText(text);
  const found = Object.entries(attributes).flatMap(([attribute, values]) =>
    Object.entries(values).flatMap(([value, others]) =>
      [value, ...others]
        .filter((name) => name.trim())
        .flatMap((name) =>
          Array.from(plain.matchAll(patternOf(name)), ({ 0: words, index: start }) => ({
            attribute,
            value,
            start,
            end: start + words.length,
          })),
        ),
    ),
  );
  return found.filter(
    ({ start, end }) =>
      !found.some(
        (other) =>
          other.start <= start && other.end >= end && other.end - other.start > end - start,
      ),
  );
}

function patternOf(name: string): RegExp {
  const escaped = simplifyText(name.trim())
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[ -]+/g, '[ -]?');
  // An abbreviation keeps its capitals, since "US" and "IN" are also words.
  const flags = /^[A-Z]{1,3}$/.test(name) ? 'g' : 'gi';
  const [start, end] = [/^\w/.test(name), /\w$/.test(name)];
  return new RegExp(
    `${start ? String.raw`\b` : ''}${escaped}${end ? String.raw`s?\b` : ''}`,
    flags,
  );
}
