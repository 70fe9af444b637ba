import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setting } from '@kb/runtime';
import { Command, InvalidArgumentError } from 'commander';
import { deploymentCommand, type DeploymentOptions } from '../deployment.ts';
import { type Question, readBeirQuestions, readQuestionList } from '../knowledge/question-sets.ts';
import { askDeployment, searchCorpus } from '../knowledge/run-questions.ts';
import { isRight, type Outcome, score, type Scores } from '../knowledge/scores.ts';
import { report, table } from '../output.ts';
import { existingPath } from '../paths.ts';
import { evalCalls } from './eval-calls.ts';

interface SearchOptions extends DeploymentOptions {
  ask?: boolean;
  corpus?: string;
  data?: string;
  database?: string;
  sample?: number;
}

const search = deploymentCommand('search')
  .description('score search on a BEIR folder, or a deployment on your own questions (the default)')
  .argument('<path>', 'a BEIR folder, or a YAML or JSON list of {question, sources}', existingPath)
  .option('--ask', 'with a list: score the answers of `ask`, not the hits of search_kb')
  .option('--corpus <dir>', "with a BEIR folder: search this folder's corpus instead")
  .option('--data <dir>', 'with a BEIR folder: keep the index here, so that a second run is quick')
  .option('--database <url>', 'with a BEIR folder: keep it in this PostgreSQL database instead')
  .option('--sample <count>', 'use only this many questions, evenly spaced', parseCount)
  .action(async (path: string, options: SearchOptions) => {
    const isBeir = statSync(path).isDirectory();
    const outcomes = isBeir
      ? await searchCorpus(
          corpusIn(options.corpus ?? path),
          sample(readBeirQuestions(path), options.sample),
          options,
        )
      : await askDeployment(options, sample(readQuestionList(path), options.sample));
    const wrong = isBeir ? [] : outcomes.filter((outcome) => !isRight(outcome)).map(describeMiss);
    report(options, { ...score(outcomes), wrong }, (scores) =>
      [summarise(scores), ...wrong.map(({ question, got }) => `\n${question}\n  ${got}`)].join(
        '\n',
      ),
    );
  });

export const evaluate = new Command('eval')
  .description('measure how well the assistant does')
  .addCommand(search, { isDefault: true })
  .addCommand(evalCalls);

function corpusIn(folder: string): string {
  const path = join(folder, 'corpus.jsonl');
  if (existsSync(path)) return path;
  throw new Error(`${folder} has no corpus.jsonl.`);
}

function sample(questions: Question[], count = Infinity): Question[] {
  const step = Math.max(questions.length / count, 1);
  return questions.filter(
    (_, index) => Math.floor(index / step) !== Math.floor((index - 1) / step),
  );
}

function describeMiss({ text, paths, answered }: Outcome): { question: string; got: string } {
  const [first = 'nothing'] = paths;
  return {
    question: text,
    got: answered ? `answered from ${first}` : `declined; nearest was ${first}`,
  };
}

function summarise(scores: Scores): string {
  const rows: [string, number | null][] = [
    ['nDCG@10', scores.ndcg_at_10],
    ['Recall@10', scores.recall_at_10],
    ['Right document first', scores.right_first],
    ['Answered, from the right document', scores.answered_right],
    ['Declined, when there is no answer', scores.declined],
  ];
  return [
    `${scores.answerable} questions with an answer, and ${scores.unanswerable} with none`,
    table(rows.flatMap(([name, value]) => (value === null ? [] : [[name, value.toFixed(3)]]))),
  ].join('\n');
}

function parseCount(text: string): number {
  const count = setting.count.safeParse(text).data;
  if (count) return count;
  throw new InvalidArgumentError('Give a whole number above 0.');
}
