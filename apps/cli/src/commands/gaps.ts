import { getGaps } from '@kb/api/gaps';
import { callRoute } from '../call-route.ts';
import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { report } from '../output.ts';

export const gaps = deploymentCommand('gaps')
  .description('list what several people asked and the knowledge base could not answer')
  .option('--days <days>', 'how far back to look', '30')
  .action(async (options: DeploymentOptions & { days: string }) => {
    const query = { days: Number(options.days) };
    const answer = await callRoute(options, getGaps, { query });
    report(options, answer, ({ days, min_people, gaps: found }) =>
      found.length === 0
        ? `No question went unanswered for ${min_people} or more people in the last ${days} days.`
        : [
            `Unanswered in the last ${days} days, most widely asked first. Only words that ${min_people} people share are shown.`,
            ...found.map(({ question, also_asked_as, people, last_asked }) =>
              [
                `\n${question}`,
                `  ${people} people, last on ${last_asked}`,
                ...also_asked_as.map((wording) => `  also: ${wording}`),
              ].join('\n'),
            ),
          ].join('\n'),
    );
  });
