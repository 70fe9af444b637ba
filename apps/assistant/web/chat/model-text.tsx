import { type Citation, MARKERS } from '@kb/agent/reply';
import { createContext, type ReactNode, use } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { useWords } from '../preferences.tsx';
import { ModelCell, ModelTable, nameColumns } from './model-table.tsx';

interface Sources {
  citations?: Citation[];
  onOpen?: (citation: Citation) => void;
}

/** A marker becomes a link to this address, which no model can know and so none can write. */
const MARKER_HREF = `#${crypto.getRandomValues(new Uint32Array(2)).join('')}-`;

const SourcesOfText = createContext<Sources>({});

function Anchor({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const { t } = useWords();
  const { citations = [], onOpen } = use(SourcesOfText);
  const number = href.startsWith(MARKER_HREF) ? Number(href.slice(MARKER_HREF.length)) : 0;
  const citation = citations[number - 1];
  if (citation) {
    return (
      <button
        className={`marker ${citation.verified ? '' : 'bad'}`}
        aria-label={t.citation.open(number)}
        disabled={!citation.title}
        onClick={() => onOpen?.(citation)}
      >
        {number}
      </button>
    );
  }
  // A link's words could hide where it leads, so its host is always shown.
  const host = /^https?:/i.test(href) && URL.parse(href)?.host;
  if (!host) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
      {children !== href && ` (${host})`}
    </a>
  );
}

const components: Components = {
  a: Anchor,
  img: ({ alt }) => alt,
  h1: 'h2',
  table: ModelTable,
  td: ModelCell,
};

/** A model's Markdown. HTML in it stays text, and no image is loaded. */
export function ModelText({ text, ...sources }: Sources & { text: string }): ReactNode {
  const linked = text.replace(MARKERS, sources.citations ? `[$1](${MARKER_HREF}$1)` : '');
  return (
    <div className="prose">
      <SourcesOfText value={sources}>
        <Markdown remarkPlugins={[remarkGfm]} rehypePlugins={[nameColumns]} components={components}>
          {linked}
        </Markdown>
      </SourcesOfText>
    </div>
  );
}
