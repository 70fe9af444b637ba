import { cite, type Document, type Hit, readDocument, search } from '../knowledge.ts';
import { fixedReply, type Reply } from '../reply.ts';
import type { Task } from '../task.ts';
import { notesFor, wording } from '../wording.ts';
import { isAnswerable } from './answerable.ts';
import { type Choice, chooseQuotes } from './choose.ts';
import { isFollowUp, type Question, waysToAsk } from './question.ts';
import { rankSentences } from './rank.ts';

const SOURCES_READ = 3;
const MAX_QUERY = 1000;

/** The steps of the kb-answering Skill, in code: search, reword, read, quote, verify. */
export async function answerFromDocuments(task: Task): Promise<Reply> {
  const { question, language } = task;
  const documents = new Map<string, Document>();

  const ways = waysToAsk(question, isFollowUp(question) ? subjectSoFar(task) : undefined);
  for (const way of ways) {
    const choice = await lookUp(task, way, documents, way === ways[0] ? undefined : ways[0]);
    if (!choice) continue;
    const checked = await cite(
      task,
      choice.quotes.map(({ source, quote }) => ({ source_id: source.source_id, quote })),
      new Map(choice.quotes.map(({ source }) => [source.source_id, source])),
    );
    const citations = checked
      .map((citation, at) =>
        choice.quotes[at] === choice.superseded ? { ...citation, superseded: true } : citation,
      )
      .filter(({ verified }) => verified);
    if (citations.every(({ superseded }) => superseded)) continue;

    const notes = notesFor(question, language, citations);
    const text = wording[language].extracts;
    return {
      style: 'extracts',
      text,
      answered: true,
      knowledge: true,
      citations,
      cards: [],
      notes,
    };
  }
  return fixedReply(wording[language].nothing, { knowledge: true });
}

async function lookUp(
  task: Task,
  question: Question,
  documents: Map<string, Document>,
  original?: Question,
): Promise<Choice | undefined> {
  const found = await search(
    task,
    question.query.slice(0, MAX_QUERY),
    original?.query.slice(0, MAX_QUERY),
  );

  const read = async (hit: Hit): Promise<{ hit: Hit; document: Document }> => {
    let document = documents.get(hit.source_id);
    if (!document) {
      task.report({ type: 'step', step: { action: 'get_doc', detail: hit.title } });
      document = await readDocument(task.toolbox, hit.source_id, task.signal);
      documents.set(hit.source_id, document);
    }
    return { hit, document };
  };
  const ranked = rankSentences(
    question,
    await Promise.all(found.hits.slice(0, SOURCES_READ).map(read)),
  );
  const [best] = ranked;
  return best && isAnswerable(question, found, best) ? chooseQuotes(best, ranked) : undefined;
}

/** The last question that stood on its own, if it was one for the knowledge base. */
function subjectSoFar({ history }: Task): string | undefined {
  const turn = history.findLast(({ question }) => !isFollowUp(question));
  return turn?.reply.knowledge ? turn.question : undefined;
}
