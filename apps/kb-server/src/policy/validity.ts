import type { EditionState, OtherEdition, Validity } from '../domain/knowledge.ts';
import { type Audience, audienceLabel, intersect } from './audience.ts';
import type { Catalog, Policy } from './catalog.ts';
import { dayBefore, overlap, type Period } from './periods.ts';

/** For whom, and as of which day, policies are judged. */
export interface Viewpoint {
  catalog: Catalog;
  today: string;
  /** What is known of the person who asks. */
  person: Audience;
  /** The same, with any office or other value that they named in the place of their own. */
  audience: Audience;
}

/** Stands for whatever value no document mentions, when the company has not listed them all. */
const ANY_OTHER = '';

export function appliesTo(policy: Policy, audience: Audience): boolean {
  return policy.isOnTrial || intersect(policy.appliesTo, audience);
}

/** The days on which it is the rule for anyone in the audience, or if it is for others, for them. */
export function periodOf(policy: Policy, viewpoint: Viewpoint): Period {
  const replacedOn = dayReplaced(policy, viewpoint);
  const ends = [policy.expires, replacedOn && dayBefore(replacedOn)];
  return { from: policy.effective, until: earliest(ends) };
}

export function validityOf(policy: Policy, viewpoint: Viewpoint): Validity | undefined {
  const { catalog, today, person } = viewpoint;
  const period = periodOf(policy, viewpoint);
  const state = stateOf(policy, period, today);
  const isLimited = Object.keys(policy.appliesTo).length > 0;
  // A successor with no date took over on a day that nobody recorded.
  const isEndUnknown =
    period.until === dayBefore(today) &&
    policy.expires !== period.until &&
    policy.successors.every(({ effective }) => effective !== today);
  const { from, until }: Period =
    state === 'in_doubt' ? {} : isEndUnknown ? { from: period.from } : period;
  if (state === 'in_force' && !from && !until && !isLimited) return undefined;
  return {
    state,
    from,
    until: overlap(period, period) ? until : undefined,
    appliesTo: isLimited ? policy.appliesTo : undefined,
    audience: isLimited
      ? {
          en: audienceLabel(policy.appliesTo, catalog.company, 'en'),
          zh: audienceLabel(policy.appliesTo, catalog.company, 'zh'),
        }
      : undefined,
    isForOthers: state !== 'in_doubt' && !intersect(policy.appliesTo, person),
  };
}

function mentionOf(policy: Policy, viewpoint: Viewpoint): OtherEdition {
  const validity = validityOf(policy, viewpoint) ?? { state: 'in_force', isForOthers: false };
  return { id: policy.id, title: policy.title, validity };
}

/** What a reader of this edition should know of: today's rule if it is not, and announced changes. */
export function editionsBeside(policy: Policy, viewpoint: Viewpoint): OtherEdition[] {
  const state = stateOf(policy, periodOf(policy, viewpoint), viewpoint.today);
  const predecessors = [...viewpoint.catalog.policies.values()].filter(
    ({ successors }) => state === 'future' && successors.includes(policy),
  );
  const readers = narrowed(viewpoint.audience, policy.appliesTo);
  return [...predecessors, ...policy.successors]
    .filter((other) => other.title && appliesTo(other, readers))
    .map((other) => mentionOf(other, viewpoint))
    .filter(
      ({ validity }) =>
        validity.state === 'future' || (validity.state === 'in_force' && state !== 'in_force'),
    )
    .sort((a, b) => (a.validity.from ?? '').localeCompare(b.validity.from ?? ''));
}

function stateOf(policy: Policy, period: Period, today: string): EditionState {
  const { from, until } = period;
  if (policy.isDraft) return 'draft';
  if (policy.isInDoubt) return 'in_doubt';
  if (until && (until < today || !overlap(period, period)))
    return until === policy.expires ? 'expired' : 'superseded';
  return from && from > today ? 'future' : 'in_force';
}

/** Those of the audience that a policy is for, or with none, those that it is for. */
function narrowed(audience: Audience, limits: Audience): Audience {
  const shared = Object.entries(limits).map(([attribute, values]): [string, string[]] => {
    const both = values.filter((value) => intersect({ [attribute]: [value] }, audience));
    return [attribute, both.length > 0 ? both : values];
  });
  return { ...audience, ...Object.fromEntries(shared) };
}

/**
 * The day from which everyone in the audience has a successor. A rule that only Shanghai has replaced
 * goes on for someone who may be in Singapore. It does not come back when its successor expires.
 */
function dayReplaced(policy: Policy, { catalog, audience, today }: Viewpoint): string | undefined {
  if (policy.successors.length === 0) return undefined;
  const readers = new Map(Object.entries(narrowed(audience, policy.appliesTo)));
  const valuesOf = (attribute: string): string[] =>
    readers.get(attribute) ?? [
      ...Object.keys(catalog.company.attributes[attribute] ?? {}),
      ...(catalog.isListed ? [] : [ANY_OTHER]),
    ];

  /** Divides the audience by one attribute after another. The last group to be reached decides. */
  function forAll(successors: Policy[], [attribute, ...rest]: string[]): string | undefined {
    if (attribute === undefined || successors.length === 0)
      return earliest(successors.map(({ effective }) => effective ?? today));
    const groups = new Map(
      valuesOf(attribute).map((value) => {
        const theirs = successors.filter((one) => appliesTo(one, { [attribute]: [value] }));
        return [theirs.map(({ id }) => id).join(), theirs];
      }),
    );
    const days = [...groups.values()].map((theirs) => forAll(theirs, rest));
    return days.includes(undefined)
      ? undefined
      : days.toSorted((a = '', b = '') => a.localeCompare(b)).at(-1);
  }
  const attributes = policy.successors.flatMap((one) => Object.keys(one.appliesTo));
  return forAll(policy.successors, [...new Set(attributes)]);
}

function earliest(days: (string | undefined)[]): string | undefined {
  return days.filter((day) => day !== undefined).toSorted()[0];
}
