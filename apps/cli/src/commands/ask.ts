import { randomUUID } from 'node:crypto';
import { answer, languageAsked, plainText, toolboxOf } from '@kb/agent';
import { stageOf } from '@kb/agent/card';
import type { Citation } from '@kb/agent/reply';
import { isScanned } from '@kb/text/scanned';
import type { Command } from 'commander';
import { failIn } from '../asking-failure.ts';
import { deploymentCommand, type DeploymentOptions, withClient } from '../deployment.ts';
import { withAgent } from '../local-agent.ts';
import { notice, report } from '../output.ts';

export const ask = deploymentCommand('ask')
  .description('ask a question; the answer is extracts, or written by the model in KB_MODEL')
  .argument('<question...>', 'such as "How many days of annual leave do I get?"')
  .action(async (words: string[], options: DeploymentOptions, command: Command) => {
    const question = words.join(' ');
    const reply = await withAgent((agent) =>
      withClient(options, (client) =>
        answer(agent, { question, toolbox: toolboxOf(client, randomUUID()) }),
      ),
    ).catch(failIn(languageAsked(question)));
    const text = plainText(reply, languageAsked(question));
    const { answered, related = [] } = reply;
    const sources = [...reply.citations, ...related].flatMap(
      ({ verified, path, section, source_id, updated_at }, index) =>
        verified
          ? `[${index + 1}] Quoted from ${[path, section].filter(Boolean).join(', ')} (${source_id}, updated ${updated_at.slice(0, 10)})`
          : [],
    );
    const forScripts = (quotes: Citation[]): object[] =>
      quotes.flatMap(({ verified, source_id, path, quote, section, edition }) =>
        verified
          ? { source_id, path, quote, edition, scanned: isScanned(section) || undefined }
          : [],
      );
    report(
      options,
      {
        answered,
        answer: text,
        citations: forScripts(reply.citations),
        related: answered ? [] : forScripts(related).slice(0, 3),
        other_editions: reply.otherEditions,
      },
      () => [text, sources.join('\n')].join('\n\n').trim(),
    );

    const previews = options.json ? [] : reply.cards.filter((card) => stageOf(card) === 'preview');
    for (const { tool, arguments: args, about } of previews) {
      const forReal = about.write?.preview ? { [about.write.preview]: false } : {};
      const json = JSON.stringify({ ...args, ...forReal }).replaceAll("'", '\\u0027');
      const program =
        process.env.npm_lifecycle_event === 'kb' ? 'npm run -s kb --' : 'kb-assistant';
      const flags = [
        command.getOptionValueSource('url') === 'cli' ? ` --url ${options.url}` : '',
        options.as ? ` --as ${options.as}` : '',
      ];
      notice(`\nTo confirm it: ${program} call ${tool} '${json}'${flags.join('')}`);
    }
  });
