// For the gateway, which checks a canary as hosts will read it, and answers them.
export { ACTIONS, countExamples, parseSkill, type Skill, tooManyExamples } from './load.ts';
export {
  cohortId,
  type CohortRatings,
  cohortRatingsSchema,
  RELEASES_METHOD,
  releasesRequestSchema,
  REPLY_METHOD,
  replyReportSchema,
  type Side,
  SKILL_META_KEY,
  type SkillRelease,
  skillTagSchema,
} from './release-protocol.ts';
