import type { Migration } from 'kysely';

/** Notes on each turn which side of a Skill's release answered it. A rating itself never says. */
export const turnCohorts: Migration = {
  async up({ schema }) {
    await schema.alterTable('turns').addColumn('cohort', 'text').execute();
    await schema.createIndex('turns_by_cohort').on('turns').column('cohort').execute();
  },
};
